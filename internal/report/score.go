package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"deflection/internal/experiment"
	"deflection/internal/record"
	"deflection/internal/table"
)

// WriteScoreText prints how guns did on records, as a table for a terminal.
func WriteScoreText(w io.Writer, r *record.Results) error {
	t := &table.Table{Columns: []table.Column{
		{Title: "gun"}, {Title: "hits"}, {Title: "hit %"}, {Title: "difference"}, {Title: "verdict", Left: true},
	}}
	for i, scored := range r.Records {
		t.Section(fmt.Sprintf("%s: %s at %s, %s in %s", scored.Record, scored.Shooter, scored.Target,
			Count(r.Pairs[i].Shots, "shot"), Count(scored.Rounds, "round")))
		for pair := i; pair < len(r.Pairs); pair += len(r.Records) {
			scoreRow(t, &r.Pairs[pair])
		}
	}
	for i := range r.Overall {
		if i == 0 {
			t.Section(fmt.Sprintf("all %d records, %s", len(r.Records), Count(r.Overall[0].Shots, "shot")))
		}
		scoreRow(t, &r.Overall[i])
	}
	intervals := "± is a 95% interval over rounds. Differences are from " + table.Printable(r.Baseline) + ", on the same shots."
	_, err := io.WriteString(w, t.String()+"\n"+table.Wrap(intervals)+table.Wrap(r.Note))
	return err
}

func scoreRow(t *table.Table, r *record.Result) {
	m := measures[experiment.HitRate]
	cells := []string{strconv.Itoa(r.Hits), m.over(r.Rounds, r.HitRate)}
	if r.Shots == 0 {
		cells[1] = noShots
	} else if r.Difference != nil {
		cells = append(cells, m.Difference(*r.Difference), string(r.Verdict))
	}
	t.Row("  "+r.Gun, cells...)
}

// WriteScoreCSV prints a row for each gun and record.
func WriteScoreCSV(w io.Writer, r *record.Results) error {
	rows := [][]string{slices.Concat([]string{"gun", "record", "rounds", "shots", "hits"},
		table.CSVTitles("hit_rate"), table.CSVTitles("difference"), []string{"verdict", "shooter", "target"})}
	for i, result := range r.Pairs {
		scored := r.Records[i%len(r.Records)]
		rows = append(rows, slices.Concat(
			[]string{table.CSVText(result.Gun), table.CSVText(result.Record), strconv.Itoa(result.Rounds), strconv.Itoa(result.Shots), strconv.Itoa(result.Hits)},
			table.CSVEstimate(result.HitRate), differenceCells(result.Difference, result.Verdict),
			[]string{table.CSVText(scored.Shooter), table.CSVText(scored.Target)},
		))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
