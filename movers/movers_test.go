package movers_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/wave"
	"deflection/internal/dueltest"
)

func TestRunningStraightAndOrbitingReachTheirEscapeAngles(t *testing.T) {
	for mover, escape := range map[string]wave.Escape{"escape": wave.Classic, "orbit": wave.Orbit} {
		for _, power := range []float64{0.1, 1, 2, 3} {
			var reached []float64
			require.NoError(t, battle.Run(dueltest.OpenField(t, "head_on", power, 10000, 11000, mover), 1, battle.Observer{
				Shot: func(_ int, f *battle.Wave) { reached = append(reached, f.Interval().Middle()) },
			}))
			assert.InEpsilon(t, escape.Open(engine.BulletSpeed(power)), reached[0], 0.03, "%s at power %v", mover, power)
		}
	}
}

func TestARouteFollowsItsSteps(t *testing.T) {
	const route = "route(drive(100), turn(-90), speed(4), drive(-50), wait(5), arc(180, 60), go_to(10500, 10900), loop=false)"
	setup := dueltest.OpenField(t, "none", 1, 10000, 10400, route)
	setup.Rounds = 1
	passed := map[[2]int]bool{}
	var end engine.Body
	dueltest.Step(t, setup, func(b *battle.Battle) {
		end = b.State().Bots[1].Body
		passed[[2]int{int(math.Round(end.Pos.X/10) * 10), int(math.Round(end.Pos.Y/10) * 10)}] = true
	})
	for _, p := range [][2]int{{10100, 10400}, {10100, 10350}, {10160, 10410}, {10220, 10350}} {
		assert.True(t, passed[p], p)
	}
	assert.InDelta(t, 0, math.Hypot(end.Pos.X-10500, end.Pos.Y-10900)+math.Abs(end.Velocity), 0.01)
}

func TestStopAndGoIsAtRestWheneverItIsAimedAt(t *testing.T) {
	for _, power := range []float64{0.1, 1, 2, 3} {
		require.NoError(t, battle.Run(dueltest.OpenField(t, "head_on", power, 10000, 10400, "stop_and_go"), 1, battle.Observer{
			Shot: func(_ int, f *battle.Wave) {
				require.Zero(t, f.Target.Now().Velocity)
				require.True(t, f.Tick == 31 || f.Target.Ago(6).Velocity != 0)
			},
		}))
	}
}

func TestSurferDodgesSimpleGuns(t *testing.T) {
	for gun, most := range map[string]float64{"head_on": 0.01, "linear": 0.03, "circular": 0.03} {
		t.Run(gun, func(t *testing.T) {
			t.Parallel()
			result := dueltest.Untuned(t, gun, "surfer", 2)
			score := 100 - result.Damage/float64(result.Rounds)
			t.Logf("hit by %.3f%%, for a score of %.2f", 100*result.HitRate(), score)
			assert.Less(t, result.HitRate(), most)
			assert.Greater(t, score, 97.0)
			assert.Less(t, dueltest.Untuned(t, gun, "surfer(simple=false)", 2).HitRate(), most, "on statistics alone")
		})
	}
}

func TestAMoverLearnsNothingFromAHeadingThatMisses(t *testing.T) {
	var paths [2][]engine.Body
	for i, factor := range []float64{1.4, -1.5} {
		setup := dueltest.OpenField(t, fmt.Sprintf("escape_lead(factor=%v)", factor), 3, 10000, 10600, "surfer")
		setup.Rounds = 1
		dueltest.Step(t, setup, func(b *battle.Battle) {
			// Later shots may leave on other ticks, since the turret has other ways to go.
			if b.State().Tick < 46 {
				paths[i] = append(paths[i], b.State().Bots[1].Body)
			}
		})
	}
	assert.Equal(t, paths[0], paths[1])
}
