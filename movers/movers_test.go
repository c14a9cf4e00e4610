package movers_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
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

// path returns a mover's body after each tick of one round, in which nothing hits it.
func path(t *testing.T, setup *battle.Setup) (bodies []engine.Body) {
	t.Helper()
	setup.Rounds = 1
	dueltest.Step(t, setup, func(b *battle.Battle) { bodies = append(bodies, b.State().Bots[1].Body) })
	return bodies
}

func openPath(t *testing.T, mover string) []engine.Body {
	t.Helper()
	return path(t, dueltest.OpenField(t, "none", 1, 10000, 10400, mover))
}

func TestRandomOrbitKeepsItsDistance(t *testing.T) {
	for _, distance := range []float64{200, 700} {
		end := openPath(t, fmt.Sprintf("random_orbit(reverse=0, distance=%v)", distance))[400]
		assert.InDelta(t, distance, end.Pos.DistanceTo(geom.Vec{X: 10000, Y: 10000}), 20)
	}
}

func TestOscillateReversesEveryPeriod(t *testing.T) {
	bodies := openPath(t, "oscillate(period=15)")
	for turn := 1; turn <= 20; turn++ {
		assert.Equal(t, float64(8*(2*(turn%2)-1)), bodies[15*turn].Velocity)
		assert.Equal(t, 6.0, math.Abs(bodies[15*turn+1].Velocity), "it brakes on the next tick")
	}
}

func TestWeaveSwingsAboutASteadyCourse(t *testing.T) {
	bodies := openPath(t, "weave(period=10, angle=20)")
	for tick := 100; tick < 300; tick += 10 {
		swing := geom.Degrees(geom.Wrap(bodies[tick+10].Heading - bodies[tick].Heading))
		assert.InDelta(t, float64(40*(2*(tick/10%2)-1)), swing, 2, tick)
	}
}

func TestWallsLapsClockwise(t *testing.T) {
	bodies := path(t, dueltest.Parse(t, "bot = [{x = 400, y = 300}, {x = 100, y = 100, heading = 0, mover = 'walls'}]"))
	var corners [][2]float64
	for _, b := range bodies[1:] {
		if b.Velocity == 0 {
			corners = append(corners, [2]float64{math.Round(b.Pos.X), math.Round(b.Pos.Y)})
		}
	}
	assert.Equal(t, [][2]float64{{100, 580}, {780, 580}, {780, 20}, {20, 20}, {20, 580}}, slices.Compact(corners)[:5])
}

// A round between good bots is won by a few points of energy, which is what one wall costs at full speed.
func TestSurferLosesHardlyAnyEnergyToWalls(t *testing.T) {
	t.Parallel()
	const rounds = 15
	for _, mover := range []string{"surfer", "surfer(distance=1000)"} {
		var lost, energy float64
		setup := dueltest.Parse(t, "rounds = %d\nbot = [{gun = 'circular', mover = 'random_orbit'}, {mover = %q}]", rounds, mover)
		dueltest.Step(t, setup, func(b *battle.Battle) {
			s := b.State()
			if slices.Contains(s.Events, engine.Event{Kind: engine.HitWall, Bot: 1}) {
				lost += energy - s.Bots[1].Energy
			}
			energy = s.Bots[1].Energy
		})
		assert.Less(t, lost/rounds, 0.5, mover)
	}
}
