package guns_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/internal/dueltest"
)

func onlyThorough(t *testing.T) {
	t.Helper()
	if !*dueltest.Thorough {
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
			winner, loser := dueltest.Untuned(t, c.winner, c.mover, few).HitRate(), dueltest.Untuned(t, c.loser, c.mover, few).HitRate()
			t.Logf("against %s: %.2f%% and %.2f%%", c.mover, 100*winner, 100*loser)
			assert.Greater(t, winner, loser+0.02)
		})
	}
}

func TestPatternLearnsALoopThatMeansCannot(t *testing.T) {
	assert.Greater(t, dueltest.Untuned(t, "pattern", "route", 4).HitRate(), 0.9)
	for _, gun := range []string{"linear_mean", "circular_mean", "linear_mean(window=auto)", "circular_mean(window=auto)"} {
		assert.Less(t, dueltest.Untuned(t, gun, "route", 4).HitRate(), 0.5)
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
					windows, rough[fixed] = append(windows, fixed), dueltest.Play(t, dueltest.Challenge(t, fixed, mover), 8).HitRate()
				}
				slices.SortStableFunc(windows, func(a, b string) int { return cmp.Compare(rough[b], rough[a]) })
				comesNearTheBest(t, gun+"(window=auto)", windows[:8], mover)
			})
		}
	}
}

func TestBestOfComesNearItsBestMember(t *testing.T) {
	onlyThorough(t)
	movers := dueltest.Movers()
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
		if rate := dueltest.Untuned(t, rival, mover, 0).HitRate(); rate > bestRate {
			best, bestRate = rival, rate
		}
	}
	share := dueltest.Untuned(t, gun, mover, 0).HitRate() / bestRate
	t.Logf("%.1f%% of %s, which hits %.2f%%", 100*share, best, 100*bestRate)
	assert.GreaterOrEqual(t, share, 0.95)
}
