package tune

import (
	"fmt"
	"slices"
	"testing"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/guns"
	"deflection/internal/experiment"
	"deflection/internal/spec"
	"deflection/movers"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runSearch(t *testing.T, s search, merit func(p []int) int) []trial {
	t.Helper()
	seen := map[string]bool{}
	s.Try = func(points [][]int) (merits []float64, _ error) {
		for _, p := range points {
			assert.False(t, seen[fmt.Sprint(p)], "tried twice")
			seen[fmt.Sprint(p)], merits = true, append(merits, float64(merit(p)))
		}
		return merits, nil
	}
	trials, err := s.Run()
	require.NoError(t, err)
	return trials
}

func TestASmallGridIsTriedWhole(t *testing.T) {
	for trials, want := range map[int]int{1: 1, 29: 29, 30: 30, 100: 30} {
		assert.Len(t, runSearch(t, search{Sizes: []int{5, 1, 6}, Start: []int{0, 0, 0}, Trials: trials}, func([]int) int { return 0 }), want)
	}
}

// Fewer than 1 point in 2,000 is this near the top, so 100 random trials would find one in 1 search of 20.
func TestALargeGridIsClimbed(t *testing.T) {
	found := 0
	for seed := range uint64(20) {
		trials := runSearch(t, search{Sizes: []int{40, 40, 40}, Start: []int{0, 0, 0}, Trials: 100, Seed: seed}, func(p []int) int {
			a, b, c := p[0]-31, p[1]-7, p[2]-22
			return -a*a - b*b - c*c
		})
		if trials[0].Merit >= -3 {
			found++
		}
	}
	assert.GreaterOrEqual(t, found, 12)
}

type gunFunc func(s bot.Shot) float64

func (f gunFunc) Aim(_ *bot.View, s bot.Shot) float64 { return f(s) }

// shifting is a testbed on which each stage favours another candidate: that one hits a still target.
type shifting struct {
	Live
	favours [3][]string
}

func (b shifting) stage(s Stage, candidates []experiment.Entry) (experiment.Source, experiment.Plan, string) {
	candidates = slices.Clone(candidates)
	for i, c := range candidates {
		miss := 1.0
		if slices.Contains(b.favours[s], c.Label) {
			miss = 0
		}
		candidates[i].Gun.New = bot.Stateless[bot.Gun](gunFunc(func(s bot.Shot) float64 { return s.Bearing + miss }))
	}
	return b.Live.stage(s, candidates)
}

func TestOnlyFreshBattlesDecide(t *testing.T) {
	still := battle.Entrant{Power: guns.FixedPower(3)}
	still.Mover.New, still.Gun.New = movers.Still.Bind(nil), bot.Stateless[bot.Gun](bot.Unarmed{})
	duels := experiment.Duels{Setup: battle.Setup{Arena: engine.DefaultArena(), Rounds: 1}, Targets: []experiment.Entry{{Entrant: still}}}
	subject, err := spec.Parse("range(10)")
	require.NoError(t, err)
	bind := func(v spec.Value) (entry experiment.Entry, _ []spec.Param, err error) {
		return experiment.Entry{Label: v.String(), Entrant: still}, nil, nil
	}
	for _, confirmed := range []string{"4", "0"} {
		bed := shifting{Live{Duels: duels, Plan: experiment.Plan{Battles: 2}}, [3][]string{{"4", "5", "6", "7", "8"}, {"4", "9"}, {confirmed}}}
		tuner, err := New(Problem{subject, bind, bed}, nil, 10)
		require.NoError(t, err)
		tuner.Runner.Workers = 1
		found, err := tuner.Run(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "4", found.Confirmation[1].Spec, "9 was no finalist")
		assert.Equal(t, confirmed, found.Spec)
	}
}
