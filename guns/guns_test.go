package guns_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/internal/dueltest"
)

func TestMeanGunsHitSteadyMotionWithEveryShot(t *testing.T) {
	for _, c := range []struct {
		why, gun, mover string
		x               float64
	}{
		{"a straight runner", "linear_mean", "route(drive(9000))", 9300},
		{"one that drives backward", "linear_mean", "route(drive(-9000))", 10700},
		{"a slow one", "linear_mean(window=20)", "route(speed(3), drive(9000))", 9700},
		{"a circler, which passes heading 0 on every lap", "circular_mean", "circle", 10000},
		{"a tight circler to the left", "circular_mean(window=20)", "circle(speed=4, turn=-7)", 10000},
		{"a circular mean of a backward runner", "circular_mean", "route(drive(-9000))", 10700},
	} {
		result := dueltest.Play(t, dueltest.OpenField(t, c.gun, 2, c.x, 10500, c.mover), 1)
		assert.GreaterOrEqual(t, result.Shots, 18, c.why)
		assert.Equal(t, result.Shots, result.Hits, c.why)
	}
}

func TestNoMeanReachesIntoTheLastRound(t *testing.T) {
	for _, gun := range []string{"linear_mean(window=200)", "circular_mean(window=200)"} {
		var headings [3][]float64
		require.NoError(t, battle.Run(dueltest.OpenField(t, gun, 2, 10000, 10400, "circle"), 1, battle.Observer{
			Shot: func(round int, f *battle.Wave) { headings[round] = append(headings[round], f.Heading) },
		}))
		require.NotEmpty(t, headings[1])
		assert.Equal(t, headings[1], headings[2], "rounds with the same start are aimed alike")
	}
}

func TestBestOfSettlesOnTheCircularGunAgainstACircler(t *testing.T) {
	setup := dueltest.OpenField(t, "best_of(head_on, linear, circular)", 1, 10000, 10400, "circle")
	setup.Rounds = 10
	assert.Greater(t, dueltest.Play(t, setup, 1).HitRate(), 0.98)
	dueltest.Step(t, setup, func(b *battle.Battle) {
		if b.Round() == 10 && b.State().Over() {
			ranks := b.Sides()[0].Ranking(nil)
			assert.Equal(t, [3]bool{false, false, true}, [3]bool{ranks[0].InUse, ranks[1].InUse, ranks[2].InUse})
		}
	})
}

func TestKnowingTheWallAheadHelpsAgainstAMoverThatMeetsIt(t *testing.T) {
	for _, c := range []struct{ mover, better, worse string }{
		{"orbit", "guess_factor(segments=[wall])", "guess_factor(segments=[reverse_wall])"},
		{"walls", "knn(escape=walls)", "knn(escape=classic)"},
	} {
		better, worse := dueltest.Untuned(t, c.better, c.mover, 2), dueltest.Untuned(t, c.worse, c.mover, 2)
		assert.Greater(t, better.HitRate(), worse.HitRate()+0.02, c.better)
	}
}
