// Package report shows the results of an experiment: as text, as CSV, and as a page of charts.
package report

import (
	"fmt"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// measure is how a metric is shown.
type measure struct {
	table.Style
	short, long string
}

var measures = map[experiment.Metric]measure{
	experiment.HitRate:         {table.Percent, "hit %", "hit rate, %"},
	experiment.Damage:          {table.Style{Scale: 1}, "damage", "bullet damage in a battle"},
	experiment.ChallengeScore:  {table.Style{Scale: 1, Decimals: 1}, "TC score", "Targeting Challenge score"},
	experiment.Score:           {table.Style{Scale: 1}, "score", "score in a battle"},
	experiment.ScoreShare:      {table.Percent, "share %", "share of the score, %"},
	experiment.Wins:            {table.Percent, "wins %", "rounds won, %"},
	experiment.FirstsShare:     {table.Percent, "firsts %", "share of the first places, %"},
	experiment.SurvivalShare:   {table.Percent, "survival %", "share of the survival score, %"},
	experiment.EnergyConserved: {table.Style{Scale: 1, Decimals: 1}, "conserved", "energy conserved in a round"},
}

// withUnit shows a bare value of the metric.
func (m measure) withUnit(x float64) string {
	if strings.HasSuffix(m.short, "%") {
		return m.Number(x) + "%"
	}
	return m.Number(x)
}

// figure shows one metric of a result.
func figure(r *experiment.Result, m experiment.Metric) string {
	switch {
	case r.IsMeasured(m):
		return measures[m].Estimate(r.Figure(m))
	case r.Battles == 0:
		return "unplayed"
	default:
		return "no shots"
	}
}

// difference shows how far a result lies from the baseline's, if both were measured.
func difference(r, baseline *experiment.Result, m experiment.Metric) string {
	if r.Difference == nil || !r.IsMeasured(m) || !baseline.IsMeasured(m) {
		return ""
	}
	return measures[m].Difference(*r.Difference)
}

// extent says how much was played, and with which changes to the scenario.
func extent(r *experiment.Results) string {
	text := fmt.Sprintf("%s of %s for each pair, seed %d", table.Count(r.Pairs[len(r.Pairs)-1].Battles, "battle"), table.Count(r.Rounds, "round"), r.Seed)
	if most := r.Pairs[0].Battles; most > r.Pairs[len(r.Pairs)-1].Battles { // the run stopped between two pairs
		text = fmt.Sprintf("up to %s of %s for each pair, seed %d", table.Count(most, "battle"), table.Count(r.Rounds, "round"), r.Seed)
	}
	if r.IsRecorded() {
		text = table.Count(len(r.Guns), "gun") + " on " + table.Count(len(r.Records), "record")
	}
	if r.Power != "" {
		text += ", power " + r.Power
	}
	if r.Shard.Count > 0 {
		text += ", shard " + r.Shard.String()
	}
	if !r.Complete {
		text += ", unfinished"
	}
	return text
}

func spanName(s experiment.Span) string {
	if s.LastRound == s.Round {
		return fmt.Sprint(s.Round)
	}
	return fmt.Sprint(s.Round, "-", s.LastRound)
}
