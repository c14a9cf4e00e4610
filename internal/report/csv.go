package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// WriteCSV prints a row for each pair or, by round, for each pair and round.
func WriteCSV(w io.Writer, r *experiment.Results, d Details) error {
	titles := pairTitles(r, d)
	if d.ByRound {
		titles = append([]string{"round", "last_round", "shots", "hits"}, table.CSVTitles("hit_rate")...)
	}
	first, second := r.Keys()
	all := [][]string{slices.Concat([]string{first, second, r.Unit() + "s"}, titles, []string{"shooter", "target"})}
	for pair := range r.Pairs {
		result := &r.Pairs[pair]
		gun, mover := r.Split(pair)
		units, bots := result.Battles, r.Bots
		if r.IsRecorded() {
			units, bots = result.Rounds, [2]string{r.Records[mover].Shooter, r.Records[mover].Target}
		}
		rows := [][]string{pairCells(r, result, d)}
		if d.ByRound {
			rows = roundCells(result)
		}
		labels := []string{table.CSVText(r.Guns[gun]), table.CSVText(r.Movers[mover]), strconv.Itoa(units)}
		for _, cells := range rows {
			all = append(all, slices.Concat(labels, cells, []string{table.CSVText(bots[0]), table.CSVText(bots[1])}))
		}
	}
	return csv.NewWriter(w).WriteAll(all)
}

func pairTitles(r *experiment.Results, d Details) []string {
	titles := []string{"shots", "hits"}
	for _, m := range r.Metrics() {
		titles = append(titles, table.CSVTitles(string(m))...)
	}
	titles = slices.Concat(titles, table.CSVTitles("difference"), []string{"verdict"})
	if d.Extremes {
		titles = append(titles, "best_"+r.Unit(), "best_value", "best_command", "worst_"+r.Unit(), "worst_value", "worst_command")
	}
	return titles
}

func pairCells(r *experiment.Results, result *experiment.Result, d Details) []string {
	cells := []string{strconv.Itoa(result.Shots), strconv.Itoa(result.Hits)}
	for _, m := range r.Metrics() {
		cells = append(cells, table.CSVEstimate(result.Figure(m))...)
	}
	if result.Difference == nil {
		cells = append(cells, "", "", "")
	} else {
		cells = append(cells, table.CSVEstimate(*result.Difference)...)
	}
	cells = append(cells, string(result.Verdict))
	if !d.Extremes {
		return cells
	}
	for _, e := range []experiment.Extreme{result.Best, result.Worst} {
		if e.Battle == 0 {
			cells = append(cells, "", "", "")
		} else {
			cells = append(cells, strconv.Itoa(max(e.Battle, e.Round)), table.CSVNumber(e.Value), table.CSVText(e.Command))
		}
	}
	return cells
}

func roundCells(r *experiment.Result) (rows [][]string) {
	for _, s := range r.ByRound {
		counts := []string{strconv.Itoa(s.Round), strconv.Itoa(s.LastRound), strconv.Itoa(s.Shots), strconv.Itoa(s.Hits)}
		rows = append(rows, append(counts, table.CSVEstimate(s.HitRate)...))
	}
	return rows
}
