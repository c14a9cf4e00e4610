package report

import (
	"fmt"
	"slices"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/miss"
	"deflection/internal/table"
)

// missTables is where the candidates missed against one opponent, or against all.
type missTables struct {
	Title, Note string
	Tables      []heatTable
}

type heatTable struct {
	Title   string
	Columns []string
	Rows    []heatRow
}

// whereItMisses returns the tables against all opponents, and then those against each.
func whereItMisses(r *experiment.Results) (sets []missTables) {
	all := groups(r)
	shown, note := drawnCandidates(r)
	for _, g := range slices.Concat(all[len(all)-1:], all[:min(len(all)-1, maxPanels)]) {
		measured := slices.DeleteFunc(slices.Clone(shown), func(i int) bool { return g.results[i].Breakdown == nil })
		if len(measured) == 0 {
			continue
		}
		set := missTables{Title: g.title, Note: note}
		for split := range experiment.Splits {
			set.Tables = append(set.Tables, bandTable(g, measured, split))
		}
		set.Tables = append(set.Tables, causeTable(g, measured))
		sets = append(sets, set)
	}
	return sets
}

func bandTable(g group, candidates []int, split int) heatTable {
	edges := experiment.Splits[split].Cuts
	t := heatTable{Title: "Hit % by " + experiment.Splits[split].Name, Columns: []string{fmt.Sprint("under ", edges[0])}}
	for i := range len(edges) - 1 {
		t.Columns = append(t.Columns, fmt.Sprint(edges[i], " to ", edges[i+1]))
	}
	t.Columns = append(t.Columns, fmt.Sprint(edges[len(edges)-1], " or more"))
	for _, i := range candidates {
		row := heatRow{Name: g.names[i]}
		for _, band := range g.results[i].Breakdown.Bands[split] {
			cell := heatCell{Mean: "-"}
			if band.Shots > 0 {
				cell.Mean, cell.Interval, _ = strings.Cut(table.Percent.Estimate(band.HitRate), " ")
				cell.Count, cell.Heat = table.Count(band.Shots, "shot"), int(100*band.HitRate.Mean)
			}
			row.Cells = append(row.Cells, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// causeTable has a column for each cause that occurred.
func causeTable(g group, candidates []int) heatTable {
	t := heatTable{Title: "Misses by cause"}
	var causes []miss.Cause
	for cause := range miss.Causes {
		if slices.ContainsFunc(candidates, func(i int) bool { return g.results[i].Breakdown.Causes[cause] > 0 }) {
			causes, t.Columns = append(causes, cause), append(t.Columns, cause.String())
		}
	}
	for _, i := range candidates {
		counts, misses := &g.results[i].Breakdown.Causes, 0
		for _, n := range counts {
			misses += n
		}
		row := heatRow{Name: g.names[i]}
		for _, cause := range causes {
			share := float64(counts[cause]) / float64(max(misses, 1))
			row.Cells = append(row.Cells, heatCell{Mean: fmt.Sprint(counts[cause]), Count: table.Percent.Number(share) + "%", Heat: int(100 * share)})
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
