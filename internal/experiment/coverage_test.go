package experiment_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/stat"

	"deflection/internal/experiment"
	"deflection/internal/stats"
	"deflection/scenarios"
)

var thorough = flag.Bool("thorough", false, "check the intervals of the whole Targeting Challenge, which takes minutes")

// pool is real battles to draw batches from, so the long-run figures are known exactly: they are the pool's.
type pool struct {
	grid    experiment.Grid
	battles [][]*experiment.Sample // each has a sample for every pair
}

func playPool(t *testing.T, choice scenarios.Choice, battles int) pool {
	t.Helper()
	choice.Source, choice.Seed = scenarios.DefaultBatch, new(uint64(20270102)) // not one that the method was fitted on
	s, err := choice.Scenario(scenarios.Builtin())
	require.NoError(t, err)
	duels, _, err := choice.Batch(s)
	require.NoError(t, err)
	p := pool{duels.Grid(), make([][]*experiment.Sample, battles)}
	runner := experiment.Runner{Workers: runtime.NumCPU(), Each: func(s *experiment.Sample) {
		p.battles[s.Battle-1] = append(p.battles[s.Battle-1], s)
	}}
	require.NoError(t, runner.Run(t.Context(), duels, experiment.NewSummary(p.grid, planFor(battles), experiment.Shard{})))
	return p
}

func planFor(battles int) experiment.Plan {
	plan := experiment.DefaultPlan()
	plan.Battles = battles
	return plan
}

// intervals returns all those of a batch, by name. pick chooses each of its battles.
func (p pool) intervals(plan experiment.Plan, pick func(i int) int) map[string]stats.Estimate {
	summary := experiment.NewSummary(p.grid, plan, experiment.Shard{})
	for i := 0; !summary.Complete(); i++ {
		for _, sample := range p.battles[pick(i)] {
			summary.Add(sample)
		}
	}
	results := summary.Results(experiment.Request{})
	all := map[string]stats.Estimate{}
	for _, r := range slices.Concat(results.Pairs, results.Overall) {
		name := fmt.Sprintf("%s against %s: ", r.Gun, r.Mover)
		for _, m := range experiment.Metrics {
			all[name+string(m)] = r.Figure(m)
		}
		if r.Difference != nil {
			all[name+"difference"] = *r.Difference
		}
	}
	return all
}

// check draws many batches. Each interval must hold the long-run figure in the least share of them. It
// returns the median excess: an interval's width over what would do for a normal figure of known spread.
func (p pool) check(t *testing.T, plan experiment.Plan, least float64) (excess float64) {
	t.Helper()
	const batches = 3000
	whole := plan
	whole.Battles, whole.Precision = len(p.battles), 0
	want := p.intervals(whole, func(i int) int { return i })

	random := rand.New(rand.NewPCG(1, 2))
	drawn := map[string][]stats.Estimate{}
	for range batches {
		for name, e := range p.intervals(plan, func(int) int { return random.IntN(len(p.battles)) }) {
			drawn[name] = append(drawn[name], e)
		}
	}
	var coverages, excesses []float64
	for _, name := range slices.Sorted(maps.Keys(want)) {
		var means []float64
		var covered, width float64
		for _, e := range drawn[name] {
			means = append(means, e.Mean)
			width += e.High - e.Low
			if e.Low <= want[name].Mean && want[name].Mean <= e.High {
				covered++
			}
		}
		coverage := covered / batches
		assert.GreaterOrEqual(t, coverage, least, name)
		coverages = append(coverages, coverage)
		excesses = append(excesses, width/batches/math.Max(2*1.96*stat.StdDev(means, nil), 1e-9))
	}
	slices.Sort(excesses)
	excess = excesses[len(excesses)/2]
	t.Logf("%d intervals cover %.3f at least and %.3f on average; the median excess is %.2f",
		len(want), slices.Min(coverages), stat.Mean(coverages, nil), excess)
	return excess
}

// Against weave these guns win nearly every round, so 20 battles often hold no loss at all.
func TestIntervalsCoverRareBadRounds(t *testing.T) {
	p := playPool(t, scenarios.Choice{Guns: []string{"linear", "linear_mean"}, Movers: []string{"weave"}}, 300)
	p.check(t, experiment.DefaultPlan(), 0.92)
}

// Battles of three rounds are far from normal. Student's interval alone falls below these floors.
func TestIntervalsCoverShortBattles(t *testing.T) {
	choice := scenarios.Choice{Guns: []string{"head_on", "circular"}, Movers: []string{"walls", "random_orbit"}, Rounds: new(3)}
	p := playPool(t, choice, 400)
	t.Run("of 20", func(t *testing.T) { assert.Less(t, p.check(t, planFor(20), 0.9), 1.15, "Student's own excess is 1.05") })
	t.Run("of 3", func(t *testing.T) { p.check(t, planFor(3), 0.87) })
	t.Run("to a precision", func(t *testing.T) {
		plan := planFor(experiment.MaxBattles)
		plan.Precision = 0.03
		p.check(t, plan, 0.92)
	})
}

func TestIntervalsCoverThePlainBatch(t *testing.T) {
	if !*thorough {
		t.Skip("takes minutes; run with -thorough")
	}
	p := playPool(t, scenarios.Choice{}, 600)
	assert.Less(t, p.check(t, experiment.DefaultPlan(), 0.92), 1.1, "Student's own excess is 1.05")
}
