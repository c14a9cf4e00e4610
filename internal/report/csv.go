package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"deflection/internal/experiment"
	"deflection/internal/stats"
	"deflection/internal/table"
)

// WriteCSV prints a row for each pair or, by round, for each pair and round.
func WriteCSV(w io.Writer, r *experiment.Results, d Details) error {
	titles, rows := pairTitles(d), func(result *experiment.Result) [][]string { return [][]string{pairCells(result, d)} }
	if d.ByRound {
		titles, rows = append([]string{"round", "last_round", "shots", "hits"}, table.CSVTitles("hit_rate")...), roundCells
	}
	all := [][]string{slices.Concat([]string{"gun", "mover", "battles"}, titles, []string{"shooter", "target"})}
	bots := []string{table.CSVText(r.Bots[0]), table.CSVText(r.Bots[1])}
	for i := range r.Pairs {
		result := &r.Pairs[i]
		pair := []string{table.CSVText(result.Gun), table.CSVText(result.Mover), strconv.Itoa(result.Battles)}
		for _, cells := range rows(result) {
			all = append(all, slices.Concat(pair, cells, bots))
		}
	}
	return csv.NewWriter(w).WriteAll(all)
}

func pairTitles(d Details) []string {
	titles := []string{"shots", "hits"}
	for _, m := range experiment.Metrics {
		titles = append(titles, table.CSVTitles(string(m))...)
	}
	titles = append(append(titles, table.CSVTitles("difference")...), "verdict")
	if d.Extremes {
		titles = append(titles, "best_battle", "best_value", "best_command", "worst_battle", "worst_value", "worst_command")
	}
	return titles
}

func pairCells(r *experiment.Result, d Details) []string {
	cells := []string{strconv.Itoa(r.Shots), strconv.Itoa(r.Hits)}
	for _, m := range experiment.Metrics {
		cells = append(cells, table.CSVEstimate(r.Figure(m))...)
	}
	cells = append(cells, differenceCells(r.Difference, r.Verdict)...)
	if !d.Extremes {
		return cells
	}
	for _, e := range []experiment.Extreme{r.Best, r.Worst} {
		if e.Battle == 0 {
			cells = append(cells, "", "", "")
		} else {
			cells = append(cells, strconv.Itoa(e.Battle), table.CSVNumber(e.Value), table.CSVText(e.Command))
		}
	}
	return cells
}

// differenceCells are empty for the baseline, which has no difference.
func differenceCells(difference *stats.Estimate, verdict stats.Verdict) []string {
	if difference == nil {
		return make([]string, 4)
	}
	return append(table.CSVEstimate(*difference), string(verdict))
}

func roundCells(r *experiment.Result) (rows [][]string) {
	for _, s := range r.ByRound {
		counts := []string{strconv.Itoa(s.Round), strconv.Itoa(s.LastRound), strconv.Itoa(s.Shots), strconv.Itoa(s.Hits)}
		rows = append(rows, append(counts, table.CSVEstimate(s.HitRate)...))
	}
	return rows
}
