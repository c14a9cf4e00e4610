package scenarios

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

var thorough = flag.Bool("thorough", false, "also run the tests that take minutes")

// unseen plays the Targeting Challenge on a seed that nothing was tuned on: 200 battles, or a few in a quick run.
func unseen(t *testing.T, gun, mover string, few int) totals {
	t.Helper()
	setup := challenge(t, gun, mover)
	setup.Seed = 20270102
	if *thorough {
		return play(t, setup, 200)
	}
	return play(t, setup, few)
}

func onlyThorough(t *testing.T) {
	t.Helper()
	if !*thorough {
		t.Skip("takes minutes; run with -thorough")
	}
}

func TestTheRightGunWins(t *testing.T) {
	for _, c := range []struct{ mover, winner, loser string }{
		{"weave", "linear_mean", "linear"},
		{"weave", "circular_mean", "circular"},
		{"stop_and_go", "pattern", "linear_mean"},
		{"stop_and_go", "pattern", "circular_mean"},
		{"random_orbit", "guess_factor", "linear_mean"},
		{"random_orbit", "guess_factor", "circular_mean"},
		{"random_orbit", "guess_factor", "linear_mean(window=auto)"},
		{"random_orbit", "guess_factor", "circular_mean(window=auto)"},
		{"random_orbit", "knn", "guess_factor"},
		{"random_orbit", "ace", "best_of"},
		{"oscillate", "linear_mean(window=auto)", "linear_mean"},
	} {
		t.Run(c.winner+">"+c.loser, func(t *testing.T) {
			t.Parallel()
			few := 6
			if c.mover == "weave" {
				few = 40 // these guns are close, and cheap
			}
			winner, loser := unseen(t, c.winner, c.mover, few).rate(), unseen(t, c.loser, c.mover, few).rate()
			t.Logf("against %s: %.2f%% and %.2f%%", c.mover, 100*winner, 100*loser)
			assert.Greater(t, winner, loser+0.02)
		})
	}
}

func TestPatternLearnsALoopThatMeansCannot(t *testing.T) {
	assert.Greater(t, unseen(t, "pattern", "route", 4).rate(), 0.9)
	for _, gun := range []string{"linear_mean", "circular_mean", "linear_mean(window=auto)", "circular_mean(window=auto)"} {
		assert.Less(t, unseen(t, gun, "route", 4).rate(), 0.5)
	}
}

func TestSurferDodgesSimpleGuns(t *testing.T) {
	for gun, most := range map[string]float64{"head_on": 0.01, "linear": 0.03, "circular": 0.03} {
		t.Run(gun, func(t *testing.T) {
			t.Parallel()
			result := unseen(t, gun, "surfer", 2)
			score := 100 - result.damage/float64(result.rounds)
			t.Logf("hit by %.3f%%, for a score of %.2f", 100*result.rate(), score)
			assert.Less(t, result.rate(), most)
			assert.Greater(t, score, 97.0)
			assert.Less(t, unseen(t, gun, "surfer(simple=false)", 2).rate(), most, "on statistics alone")
		})
	}
}

func TestAutoWindowComesNearTheBestFixedOne(t *testing.T) {
	onlyThorough(t)
	for _, gun := range []string{"linear_mean", "circular_mean"} {
		for _, mover := range []string{"weave", "circle", "oscillate", "walls", "random_orbit"} {
			t.Run(gun+"/"+mover, func(t *testing.T) {
				t.Parallel()
				// A few battles pick the likeliest windows, and all 200 then decide among those.
				var windows []string
				rough := map[string]float64{}
				for window := 1; window <= 100; window++ {
					fixed := fmt.Sprintf("%s(window=%d)", gun, window)
					windows, rough[fixed] = append(windows, fixed), play(t, challenge(t, fixed, mover), 8).rate()
				}
				slices.SortStableFunc(windows, func(a, b string) int { return cmp.Compare(rough[b], rough[a]) })
				comesNearTheBest(t, gun+"(window=auto)", windows[:8], mover)
			})
		}
	}
}

func TestBestOfComesNearItsBestMember(t *testing.T) {
	onlyThorough(t)
	_, movers := entries()
	for _, mover := range slices.DeleteFunc(movers, func(m string) bool { return m == "surfer" }) {
		t.Run(mover, func(t *testing.T) {
			t.Parallel()
			comesNearTheBest(t, "best_of", []string{"head_on", "linear", "circular", "linear_mean", "circular_mean", "pattern", "guess_factor"}, mover)
		})
	}
}

func comesNearTheBest(t *testing.T, gun string, rivals []string, mover string) {
	t.Helper()
	best, bestRate := "", 0.0
	for _, rival := range rivals {
		if rate := unseen(t, rival, mover, 0).rate(); rate > bestRate {
			best, bestRate = rival, rate
		}
	}
	share := unseen(t, gun, mover, 0).rate() / bestRate
	t.Logf("%.1f%% of %s, which hits %.2f%%", 100*share, best, 100*bestRate)
	assert.GreaterOrEqual(t, share, 0.95)
}
