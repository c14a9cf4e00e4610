package experiment

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/internal/stats"
)

func search(t *testing.T, s Search, merit func(p []int) int) []Trial {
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
		assert.Len(t, search(t, Search{Sizes: []int{5, 1, 6}, Start: []int{0, 0, 0}, Trials: trials}, func([]int) int { return 0 }), want)
	}
}

// Fewer than 1 point in 2,000 is this near the top, so 100 random trials would find one in 1 search of 20.
func TestALargeGridIsClimbed(t *testing.T) {
	found := 0
	for seed := range uint64(20) {
		trials := search(t, Search{Sizes: []int{40, 40, 40}, Start: []int{0, 0, 0}, Trials: 100, Seed: seed}, func(p []int) int {
			a, b, c := p[0]-31, p[1]-7, p[2]-22
			return -a*a - b*b - c*c
		})
		if trials[0].Merit >= -3 {
			found++
		}
	}
	assert.GreaterOrEqual(t, found, 12)
}

func TestOnlyFreshLuckDecides(t *testing.T) {
	tune := func(confirmed stats.Verdict) *Tuning {
		found, err := Tuner{
			Search: Search{Sizes: []int{10}, Start: []int{0}, Trials: 10}, Judge: Guns, Baseline: "0",
			Spec: func(p []int) (string, bool) { return strconv.Itoa(p[0]), p[0] != 9 },
			Hold: func(heat Heat, specs []string) (all []Standing, _ error) {
				for _, spec := range specs {
					x, _ := strconv.ParseFloat(spec, 64)
					if heat != Searching {
						x = -x
					}
					all = append(all, Standing{Spec: spec, Value: stats.Estimate{Mean: x}, Verdict: confirmed})
				}
				return all, nil
			},
		}.Run()
		require.NoError(t, err)
		return found
	}
	assert.Equal(t, "4", tune(stats.Better).Spec, "the finalists are 8 to 4, and the final prefers the least")
	assert.Equal(t, "0", tune(stats.Worse).Spec)
}
