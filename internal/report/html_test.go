package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/internal/experiment"
)

// invented returns results in which later pairs hit more often. It has only the given number of samples.
func invented(guns, movers []string, judge experiment.Role, samples int) *experiment.Results {
	grid := experiment.Grid{Rounds: 2, Guns: guns, Movers: movers}
	summary := experiment.NewSummary(grid, experiment.Plan{Battles: 100, Metric: experiment.HitRate, Judge: judge}, experiment.Shard{})
	for i := range samples {
		job := experiment.Job{Battle: 1 + i/grid.Pairs(), Pair: i % grid.Pairs()}
		shots, hits := max(100, 10*grid.Pairs()+10), 10*job.Pair+(job.Battle-1)%3+1
		sample := &experiment.Sample{Job: job, Digest: 1, SpanShots: []int{shots, 0}, SpanHits: []int{hits, 0}, Profile: new(experiment.Profile), Misses: new(experiment.Misses)}
		sample.Totals, sample.Profile.Aim[3] = experiment.Totals{Rounds: 2, Shots: shots, Hits: hits}, 1
		summary.Add(sample)
	}
	return summary.Results(experiment.Request{})
}

func TestSweepsAreFoundInTheNames(t *testing.T) {
	guns := []string{"g(w=8)", "g(w=2)", "g(w=auto)", "g(w=4)", "h(1)"}
	sets := sweepCurves(invented(guns, []string{"m"}, experiment.Guns, 15))
	require.Len(t, sets, 1)
	panel := sets[0].Panels[0]
	assert.Equal(t, "best at w 4: 32.0", panel.Note)
	var lines []string
	for _, p := range panel.Paths {
		lines = append(lines, p.Name+" "+p.Class)
	}
	assert.Equal(t, []string{"g(w=…) s0", "g(w=auto) s1 level", "h(1) s2 level"}, lines)

	sets = sweepCurves(invented([]string{"g"}, []string{"m(1)", "m(2)", "m(3)"}, experiment.Movers, 9))
	assert.Equal(t, "best at m 1: 2.0", sets[0].Panels[0].Note, "a mover is best where it is hit least")
}

func TestUnfinishedResultsMakeASoundPage(t *testing.T) {
	for _, judge := range experiment.Roles {
		for samples := 1; samples <= 9; samples++ {
			var page strings.Builder
			require.NoError(t, WriteHTML(&page, invented([]string{"g(1)", "g(2)"}, []string{"m(1)", "m(2)"}, judge, samples)))
			assert.NotRegexp(t, `NaN|Inf\b|ZgotmplZ`, page.String())
			assert.Contains(t, page.String(), "unfinished")
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const attack = `"><script>`
	r := invented([]string{attack + "1", attack + "2"}, []string{attack}, experiment.Guns, 4)
	r.Scenario, r.Description, r.Bots, r.Pairs[0].Best.Command = attack, attack, [2]string{attack, attack}, attack
	var page strings.Builder
	require.NoError(t, WriteHTML(&page, r))
	assert.NotContains(t, page.String(), "<script")
	assert.Contains(t, page.String(), "&lt;script&gt;")
}

func TestTicksAreRoundNumbers(t *testing.T) {
	var labels []string
	for _, tick := range newScale(-0.013, 0.031, 0, 100).widened().ticks() {
		labels = append(labels, tick.Label)
	}
	assert.Equal(t, []string{"-0.02", "-0.01", "0", "0.01", "0.02", "0.03", "0.04"}, labels)
}
