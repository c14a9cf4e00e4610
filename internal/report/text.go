// Package report shows the results of a batch: as text, as CSV, and as a page of charts.
package report

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/stats"
	"deflection/internal/table"
)

// Details are the parts of the results that are shown only on request.
type Details struct {
	ByRound  bool
	Extremes bool // each pair's best and worst battle
}

// measure is how a metric is shown.
type measure struct {
	table.Style
	short, long string
}

var measures = map[experiment.Metric]measure{
	experiment.HitRate:        {table.Percent, "hit %", "hit rate, %"},
	experiment.Damage:         {table.Style{Scale: 1}, "damage", "bullet damage in a battle"},
	experiment.ChallengeScore: {table.Style{Scale: 1, Decimals: 1}, "TC score", "Targeting Challenge score"},
	experiment.Score:          {table.Style{Scale: 1}, "score", "score in a battle"},
	experiment.ScoreShare:     {table.Percent, "share %", "share of the score, %"},
	experiment.Wins:           {table.Percent, "wins %", "rounds won, %"},
}

// group is how each judged strategy did against one opponent, or against all.
type group struct {
	opponent string
	names    []string
	results  []*experiment.Result
}

// groups returns one group for each opponent, and last the overall one, if there is one.
func groups(r *experiment.Results) (all []group) {
	judged, opponents := r.Sides(r.Judge)
	for j, opponent := range opponents {
		g := group{opponent: opponent, names: judged}
		for i := range judged {
			g.results = append(g.results, &r.Pairs[r.Pair(r.Judge, i, j)])
		}
		all = append(all, g)
	}
	if len(r.Overall) > 0 {
		_, opponent := roleNames(r.Judge)
		g := group{opponent: fmt.Sprintf("all %d %ss", len(opponents), opponent), names: judged}
		for i := range r.Overall {
			g.results = append(g.results, &r.Overall[i])
		}
		all = append(all, g)
	}
	return all
}

func roleNames(judge experiment.Role) (judged, opponent string) {
	if judge == experiment.Movers {
		return "mover", "gun"
	}
	return "gun", "mover"
}

// extent says how much was played.
func extent(r *experiment.Results) string {
	text := fmt.Sprintf("%s of %s for each pair, seed %d", Count(r.Pairs[len(r.Pairs)-1].Battles, "battle"), Count(r.Rounds, "round"), r.Seed)
	if r.Shard.Count > 0 {
		text += ", shard " + r.Shard.String()
	}
	if !r.Complete {
		text += ", unfinished"
	}
	return text
}

// Count returns a number with its noun.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// WriteText prints the results as tables for a terminal.
func WriteText(w io.Writer, r *experiment.Results, d Details) error {
	var out bytes.Buffer
	out.WriteString(table.Wrap(table.Printable(r.Scenario + ": " + extent(r))))
	tables := []*table.Table{scoreTable(r), comparisonTable(r)}
	if d.ByRound {
		tables = append(tables, roundTable(r))
	}
	for _, t := range tables {
		out.WriteString("\n" + t.String())
	}
	out.WriteString("\n± is a 95% interval over battles. TC score is bullet damage in a round.\n")
	if r.Judge == experiment.Movers {
		out.WriteString("The figures are the shooter's, so a mover is better where they are lower.\n")
	}
	if d.Extremes {
		writeExtremes(&out, r)
	}
	_, err := out.WriteTo(w)
	return err
}

// grouped returns a table with a section for each group, and a row of cells for each of its results.
func grouped(judge experiment.Role, groups []group, columns []table.Column, cells func(*experiment.Result) []string) *table.Table {
	judged, _ := roleNames(judge)
	t := &table.Table{Columns: append([]table.Column{{Title: judged}}, columns...)}
	for _, g := range groups {
		t.Section("against " + g.opponent)
		for i, result := range g.results {
			if result.Battles > 0 {
				t.Row("  "+g.names[i], cells(result)...)
			}
		}
	}
	return t
}

// figure shows one metric of a result.
func figure(r *experiment.Result, m experiment.Metric) string {
	if !isMeasured(r, m) {
		return noShots
	}
	return measures[m].over(r.Battles, r.Figure(m))
}

// noShots stands for the hit rate of a gun that has not fired.
const noShots = "no shots"

func isMeasured(r *experiment.Result, m experiment.Metric) bool {
	return m != experiment.HitRate || r.Shots > 0
}

// over shows an estimate from a number of battles or rounds. One alone has no interval.
func (m measure) over(units int, e stats.Estimate) string {
	if units < 2 {
		e.Low = math.Inf(-1)
	}
	return m.Estimate(e)
}

func scoreTable(r *experiment.Results) *table.Table {
	metrics := []experiment.Metric{experiment.Damage, experiment.Score, experiment.ScoreShare, experiment.Wins}
	var columns []table.Column
	for _, m := range metrics {
		columns = append(columns, table.Column{Title: measures[m].short})
	}
	return grouped(r.Judge, groups(r), columns, func(result *experiment.Result) (cells []string) {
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
	columns := []table.Column{{Title: measures[other].short}, {Title: measures[r.Metric].short}}
	if judged, _ := r.Sides(r.Judge); len(judged) > 1 {
		columns = append(columns, table.Column{Title: "vs first"}, table.Column{Title: "verdict", Left: true})
	}
	return grouped(r.Judge, groups(r), columns, func(result *experiment.Result) []string {
		cells := []string{figure(result, other), figure(result, r.Metric)}
		switch {
		case result.Difference == nil:
		case isMeasured(result, r.Metric):
			cells = append(cells, measures[r.Metric].Difference(*result.Difference), string(result.Verdict))
		default:
			cells = append(cells, "", string(result.Verdict))
		}
		return cells
	})
}

func roundTable(r *experiment.Results) *table.Table {
	var columns []table.Column
	for _, span := range r.Pairs[0].ByStretch {
		columns = append(columns, table.Column{Title: spanName(span)})
	}
	_, opponents := r.Sides(r.Judge)
	t := grouped(r.Judge, groups(r)[:len(opponents)], columns, func(result *experiment.Result) (cells []string) {
		for _, span := range result.ByStretch {
			if span.Shots == 0 {
				cells = append(cells, "-")
			} else {
				cells = append(cells, table.Percent.Number(span.HitRate.Mean))
			}
		}
		return cells
	})
	t.Columns[0].Title = "hit % in rounds"
	return t
}

func spanName(s experiment.Span) string {
	if s.LastRound == s.Round {
		return fmt.Sprint(s.Round)
	}
	return fmt.Sprint(s.Round, "-", s.LastRound)
}

// writeExtremes leaves each command on one line, however long, so that it can be pasted.
func writeExtremes(out *bytes.Buffer, r *experiment.Results) {
	m := measures[r.Metric]
	for _, result := range r.Pairs {
		if result.Best.Battle == 0 {
			continue
		}
		out.WriteString("\n" + table.Wrap(table.Printable(result.Gun+" against "+result.Mover)))
		for i, e := range []experiment.Extreme{result.Best, result.Worst} {
			fmt.Fprintf(out, "  %s: battle %d, %s %s\n    %s\n", [...]string{"best", "worst"}[i], e.Battle,
				strings.TrimSuffix(m.short, " %"), m.Number(e.Value)+unitOf(r.Metric), table.Printable(e.Command))
		}
	}
}

func unitOf(m experiment.Metric) string {
	if m.IsFraction() {
		return "%"
	}
	return ""
}
