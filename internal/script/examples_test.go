package script_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

type shotLog struct {
	fates    []string
	headings []float64
	hits     int
}

func shotsOf(t *testing.T, source, gun, mover string, rounds int) (log shotLog) {
	t.Helper()
	require.NoError(t, battle.Run(mustDuel(t, source, gun, mover, rounds), 1, battle.Observer{Shot: func(round int, f *battle.Wave) {
		log.fates, log.headings = append(log.fates, fmt.Sprint(round, f.Tick, f.Outcome)), append(log.headings, f.Heading)
		if f.Outcome == wave.Hit {
			log.hits++
		}
	}}))
	require.NotEmpty(t, log.fates)
	return log
}

func (l shotLog) rate() float64 { return float64(l.hits) / float64(len(l.fates)) }

func TestScriptedMeansHitTheSameShotsAsTheBuiltInOnes(t *testing.T) {
	for _, name := range []string{"linear_mean", "circular_mean"} {
		path := "../../scenarios/script/examples/" + name + ".star"
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Less(t, strings.Count(string(text), "\n"), 40)
		assert.NotRegexp(t, `\.(mean|meet)\(`, string(text), "it does its own averaging and prediction")

		for i, mover := range []string{"weave", "circle", "oscillate", "walls", "random_orbit", "stop_and_go", "random_walk", "ram"} {
			window, source := fmt.Sprint("window=", []int{10, 1, 37}[i%3]), []string{"challenge", "duel"}[i%2]
			want := shotsOf(t, source, name+"("+window+")", mover, 4)
			got := shotsOf(t, source, call(path, window), mover, 4)
			require.Equal(t, want.fates, got.fates, "%s against %s", name, mover)
			for n, heading := range want.headings {
				require.InDelta(t, 0, geom.Wrap(got.headings[n]-heading), 1e-9)
			}
		}
	}
}

func TestHelpersAimAsTheBuiltInGunDoesToTheBit(t *testing.T) {
	path := write(t, `
def aim(view, shot):
    turn, velocity = shot.target.mean(10)
    return shot.origin.bearing_to(shot.meet(shot.target.heading, velocity, turn))`)
	assert.Equal(t, shotsOf(t, "duel", "circular_mean", "weave", 5), shotsOf(t, "duel", path, "weave", 5))
}

func TestScriptLearnsAloneAndInsideBestOf(t *testing.T) {
	headOn := shotsOf(t, "challenge", "head_on", "orbit", 10).rate()
	for _, gun := range []string{"../../scenarios/script/examples/guess_factor.star", `best_of(head_on, "../../scenarios/script/examples/guess_factor.star")`} {
		assert.Greater(t, shotsOf(t, "challenge", gun, "orbit", 10).rate(), headOn+0.2, gun)
	}
}

func TestScriptedKNNHitsAboutAsOftenAsTheBuiltInOne(t *testing.T) {
	builtIn := shotsOf(t, "challenge", "knn", "stop_and_go", 20).rate()
	assert.Greater(t, shotsOf(t, "challenge", "../../scenarios/script/examples/knn.star", "stop_and_go", 20).rate(), 0.9*builtIn)
}

func TestScriptedSurferDodges(t *testing.T) {
	surfed := shotsOf(t, "challenge", "head_on", "../../scenarios/script/examples/surfer.star", 4).rate()
	assert.Less(t, surfed, 0.05)
	assert.Less(t, 3*surfed, shotsOf(t, "challenge", "head_on", "random_orbit", 4).rate())
}
