package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"deflection/engine/record"
	"deflection/render/table"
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
	var out bytes.Buffer
	if err := t.Write(&out); err != nil {
		return err
	}
	out.WriteString("\n" + table.Wrap("± is a 95% interval over rounds. Differences are from "+table.Printable(r.Baseline)+", on the same shots."))
	out.WriteString(table.Wrap(r.Note))
	_, err := out.WriteTo(w)
	return err
}

func scoreRow(t *table.Table, r *record.Result) {
	cells := []string{strconv.Itoa(r.Hits), table.Percent.Estimate(r.HitRate)}
	switch {
	case r.Shots == 0:
		cells[1] = "no shots"
	case r.Rounds < 2:
		cells[1] = table.Percent.Number(r.HitRate.Mean) + " ±?"
	}
	if r.Difference != nil && r.Shots > 0 {
		cells = append(cells, table.Percent.Difference(*r.Difference), string(r.Verdict))
	}
	t.Row("  "+r.Gun, cells...)
}

// WriteScoreCSV prints a row for each gun and record.
func WriteScoreCSV(w io.Writer, r *record.Results) error {
	rows := [][]string{slices.Concat([]string{"gun", "record", "rounds", "shots", "hits"},
		table.CSVTitles("hit_rate"), table.CSVTitles("difference"), []string{"verdict", "shooter", "target"})}
	for i, result := range r.Pairs {
		scored, difference := r.Records[i%len(r.Records)], make([]string, 3)
		if result.Difference != nil {
			difference = table.CSVEstimate(*result.Difference)
		}
		rows = append(rows, slices.Concat(
			[]string{table.CSVText(result.Gun), table.CSVText(result.Record), strconv.Itoa(result.Rounds), strconv.Itoa(result.Shots), strconv.Itoa(result.Hits)},
			table.CSVEstimate(result.HitRate), difference,
			[]string{string(result.Verdict), table.CSVText(scored.Shooter), table.CSVText(scored.Target)},
		))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
