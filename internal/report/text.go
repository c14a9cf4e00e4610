package report

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// Details are the parts of the results that are shown only on request.
type Details struct {
	Full     bool // every metric and interval, in place of the grid
	ByRound  bool
	Extremes bool // each pair's best and worst sample
}

// WriteText prints the results for a terminal.
func WriteText(w io.Writer, r *experiment.Results, d Details) error {
	var out bytes.Buffer
	say := func(line string) { out.WriteString(table.Hang(table.Printable(line), "")) }
	say(title(r))
	notes := []string{fmt.Sprintf("Intervals are of 95%%, over %ss.", r.Unit())}
	var key []string
	switch {
	case !d.Full:
		g := newGrid(r)
		say(g.heading())
		fmt.Fprint(&out, "\n", &g.Table)
		notes, key = append(notes, g.notes()...), g.key
		if len(r.Records) > 1 {
			for _, played := range groups(r)[:len(r.Records)] {
				key = append(key, played.title)
			}
		}
	case r.IsRecorded():
		fmt.Fprint(&out, "\n", comparisonTable(r))
	default:
		fmt.Fprint(&out, "\n", scoreTable(r), "\n", comparisonTable(r))
		if r.Metric == experiment.HitRate || r.Metric == experiment.ChallengeScore {
			notes = append(notes, "TC score is bullet damage in a round.")
		}
	}
	if len(r.Exceptions) > 0 {
		notes = append(notes, "A * marks figures of battles in which a robot threw.")
	}
	if d.ByRound {
		fmt.Fprint(&out, "\n", roundTable(r))
	}
	if bytes.Contains(out.Bytes(), []byte("±?")) {
		notes = append(notes, fmt.Sprintf("±? marks a figure that too few %ss measured.", r.Unit()))
	}
	out.WriteString("\n")
	for _, line := range key {
		out.WriteString(table.Wrap(table.Printable(line)))
	}
	say(strings.Join(slices.Concat(notes, caveats(r), r.Caveats), " "))
	if r.Note != "" {
		say(r.Note)
	}
	out.WriteString(Exceptions(r.Exceptions))
	if d.Extremes {
		writeExtremes(&out, r)
	}
	_, err := out.WriteTo(w)
	return err
}

func title(r *experiment.Results) string {
	if r.IsRecorded() {
		return extent(r)
	}
	return r.Scenario + ": " + extent(r)
}

// heading says what the grid's figures are.
func (g *grid) heading() string {
	text := measures[g.Metric].long
	text = strings.ToUpper(text[:1]) + text[1:]
	if len(g.Overall) > 0 {
		return text
	}
	if g.IsRecorded() {
		return groups(g.Results)[0].title
	}
	_, opponents := g.Sides(g.Judge)
	return text + ", against " + opponents[0]
}

// notes explains what the grid shows.
func (g *grid) notes() (notes []string) {
	_, opponent := nouns(g.Results, g.Judge)
	if len(g.Overall) > 0 {
		notes = append(notes, fmt.Sprintf("Overall, each %s weighs the same.", opponent))
	}
	if g.partial {
		notes = append(notes, fmt.Sprintf("--full has each %s, for which there is no room here.", opponent))
	}
	return notes
}

func caveats(r *experiment.Results) []string {
	own, _ := nouns(r, r.Judge)
	switch {
	case r.IsRecorded():
		return []string{"Differences are from " + r.Baseline + ", on the same shots."}
	case r.Judge == experiment.Movers:
		return []string{fmt.Sprintf("The figures are the first bot's, so each %s is better where they are lower.", own)}
	default:
		return nil
	}
}

// grouped returns a table with a section for each group, and a row of cells for each of its results.
func grouped(title string, groups []group, columns []string, cells func(group, *experiment.Result) []string) *table.Table {
	t := table.New(append([]string{title}, columns...)...)
	for _, g := range groups {
		t.Row(g.title)
		for i, result := range g.results {
			if result.Battles > 0 {
				t.Row("  "+g.names[i], cells(g, result)...)
			}
		}
	}
	return t
}

func scoreTable(r *experiment.Results) *table.Table {
	metrics := []experiment.Metric{experiment.Damage, experiment.Score, experiment.ScoreShare, experiment.Wins}
	metrics = slices.DeleteFunc(metrics, func(m experiment.Metric) bool { return m == r.Metric }) // the other table has it
	var columns []string
	for _, m := range metrics {
		columns = append(columns, measures[m].short)
	}
	judged, _ := nouns(r, r.Judge)
	return grouped(judged, groups(r), columns, func(_ group, result *experiment.Result) (cells []string) {
		for _, m := range metrics {
			cells = append(cells, figure(result, m))
		}
		return cells
	})
}

// comparisonTable shows the judged metric beside its difference, after a second figure.
func comparisonTable(r *experiment.Results) *table.Table {
	other := experiment.HitRate
	if r.Metric == experiment.HitRate {
		other = experiment.ChallengeScore
	}
	columns := []string{measures[other].short, measures[r.Metric].short, "vs first", "verdict"}
	second := func(result *experiment.Result) string { return figure(result, other) }
	if r.IsRecorded() {
		columns[0], columns[2] = "hits", "difference"
		second = func(result *experiment.Result) string { return strconv.Itoa(result.Hits) }
	}
	if judged, _ := r.Sides(r.Judge); len(judged) == 1 {
		columns = columns[:2]
	}
	judged, _ := nouns(r, r.Judge)
	t := grouped(judged, groups(r), columns, func(g group, result *experiment.Result) []string {
		cells := []string{second(result), star(result) + figure(result, r.Metric), difference(result, g.baseline(), r.Metric), string(result.Verdict)}
		return cells[:len(columns)]
	})
	t.WordsLast = len(columns) > 2
	return t
}

func roundTable(r *experiment.Results) *table.Table {
	var columns []string
	for _, span := range r.Pairs[0].ByStretch {
		columns = append(columns, spanName(span))
	}
	_, opponents := r.Sides(r.Judge)
	return grouped("hit % in rounds", groups(r)[:len(opponents)], columns, func(_ group, result *experiment.Result) (cells []string) {
		for _, span := range result.ByStretch {
			if span.Shots == 0 {
				cells = append(cells, "-")
			} else {
				cells = append(cells, table.Percent.Number(span.HitRate.Mean))
			}
		}
		return cells
	})
}

// writeExtremes leaves each command on one line, however long, so that it can be pasted.
func writeExtremes(out *bytes.Buffer, r *experiment.Results) {
	m := measures[r.Metric]
	write := func(which string, e experiment.Extreme) {
		fmt.Fprintf(out, "  %s: %s %d, %s %s\n    %s\n", which, r.Unit(), max(e.Battle, e.Round),
			strings.TrimSuffix(m.short, " %"), m.withUnit(e.Value), table.Printable(e.Command))
	}
	for pair, result := range r.Pairs {
		if result.Best.Battle > 0 {
			out.WriteString("\n" + table.Wrap(table.Printable(r.Label(pair))))
			write("best", result.Best)
			write("worst", result.Worst)
		}
	}
}
