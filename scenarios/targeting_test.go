package scenarios

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/guns"
)

// openField has a still shooter in the middle, and a target due north of it that heads east.
const openField = `
rounds = 2
arena = {width = 20000, height = 20000}
bot = [
  {x = 10000, y = 10000, heading = 0, gun = %q, power = %v},
  {x = %v, y = %v, heading = 90, mover = %q},
]`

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
		result := play(t, written(t, openField, c.gun, 2, c.x, 10500, c.mover), 1)
		assert.GreaterOrEqual(t, result.shots, 18, c.why)
		assert.Equal(t, result.shots, result.hits, c.why)
	}
}

func TestNoMeanReachesIntoTheLastRound(t *testing.T) {
	for _, gun := range []string{"linear_mean(window=200)", "circular_mean(window=200)"} {
		var headings [3][]float64
		require.NoError(t, battle.Run(written(t, openField, gun, 2, 10000, 10400, "circle"), 1, battle.Observer{
			Shot: func(round int, f *battle.Wave) { headings[round] = append(headings[round], f.Heading) },
		}))
		require.NotEmpty(t, headings[1])
		assert.Equal(t, headings[1], headings[2], "rounds with the same start are aimed alike")
	}
}

func TestRunningStraightAndOrbitingReachTheirEscapeAngles(t *testing.T) {
	for mover, escape := range map[string]wave.Escape{"escape": wave.Classic, "orbit": wave.Orbit} {
		for _, power := range []float64{0.1, 1, 2, 3} {
			var reached []float64
			require.NoError(t, battle.Run(written(t, openField, "head_on", power, 10000, 11000, mover), 1, battle.Observer{
				Shot: func(_ int, f *battle.Wave) { reached = append(reached, f.Interval().Middle()) },
			}))
			assert.InEpsilon(t, escape.Open(engine.BulletSpeed(power)), reached[0], 0.03, "%s at power %v", mover, power)
		}
	}
}

func TestWavesAgreeWithTheirBullets(t *testing.T) {
	_, movers := entries()
	for i, mover := range movers {
		const duel = "rounds = 12\narena = {gun_cooling = %v}\nbot = [{gun = 'circular', mover = %q, power = 'auto'}, {gun = 'linear', mover = %q, power = 1}]"
		setup, counted := written(t, duel, []float64{0.1, 0.45, 3}[i%3], mover, movers[(i+5)%len(movers)]), 0
		stepThrough(t, setup, func(b *battle.Battle) {
			for owner, side := range b.Sides() {
				for _, f := range side.Closed {
					if f.Counts() && f.Outcome != wave.Intercepted {
						counted++
						require.Equal(t, f.Outcome == wave.Hit, f.Hits(f.Heading), "%s: round %d, shot of tick %d", mover, b.Round(), f.Tick)
					}
				}
				for _, bullet := range b.State().Bullets {
					for _, f := range side.Waves {
						if bullet.Owner == owner && bullet.ID == f.BulletID && math.Abs(f.Origin.DistanceTo(bullet.Pos)-f.Radius(b.State().Tick)) > 1e-9 {
							t.Fatalf("%s: a bullet is off its wave's circle", mover)
						}
					}
				}
			}
		})
		assert.Greater(t, counted, 100)
	}
}

// spy is a head-on gun that notes its calls.
type spy struct {
	aims    []bot.Shot
	learned []int
}

func (g *spy) Aim(_ *bot.View, s bot.Shot) float64 {
	g.aims = append(g.aims, s)
	return s.Bearing
}

func (g *spy) Learn(w *bot.Wave) { g.learned = append(g.learned, w.ID) }

func TestAShotIsAimedTwoTicksAheadFromTheNextPosition(t *testing.T) {
	g, setup := new(spy), written(t, "rounds = 1\nbot = [{mover = 'circle', x = 200, y = 300, heading = 0, power = 2}, {x = 600, y = 300}]")
	setup.Bots[0].Gun.New = bot.Stateless[bot.Gun](g)
	var fired []int
	stepThrough(t, setup, func(b *battle.Battle) {
		for _, f := range b.Sides()[0].Waves {
			if f.Tick == b.State().Tick {
				aimed := g.aims[len(g.aims)-1]
				assert.Equal(t, aimed, f.Shot)
				assert.Equal(t, f.Tick-2, aimed.Target.Tick())
				assert.InDelta(t, aimed.Bearing, f.Heading, 1e-12)
				fired = append(fired, f.Tick)
			}
		}
	})
	assert.Equal(t, []int{31, 45, 59}, fired[:3], "it fires as soon as it is cool")
	assert.InDelta(t, 3*len(fired), len(g.aims), 3, "three aims a shot")
	assert.Equal(t, []int{0, 1, 2}, g.learned[:3])
}

func TestABotWithoutEnergyFiresAndCountsNothing(t *testing.T) {
	setup := written(t, openField, "head_on", 3, 10000, 10600, "orbit")
	setup.Rounds = 1
	assert.Equal(t, 34, play(t, setup, 1).shots, "33 at power 3, and one with what is left")
}

func TestAMoverLearnsNothingFromAHeadingThatMisses(t *testing.T) {
	var paths [2][]engine.Body
	for i, factor := range []float64{1.4, -1.5} {
		setup := written(t, openField, fmt.Sprintf("escape_lead(factor=%v)", factor), 3, 10000, 10600, "surfer")
		setup.Rounds = 1
		stepThrough(t, setup, func(b *battle.Battle) {
			// Later shots may leave on other ticks, since the turret has other ways to go.
			if b.State().Tick < 46 {
				paths[i] = append(paths[i], b.State().Bots[1].Body)
			}
		})
	}
	assert.Equal(t, paths[0], paths[1])
}

func TestTwoGunsMeetTheSameMovementInEveryRound(t *testing.T) {
	var starts [2][]engine.Body
	for i, gun := range []string{"head_on", "guess_factor"} {
		stepThrough(t, challenge(t, gun, "random_orbit"), func(b *battle.Battle) {
			if b.State().Tick == 100 {
				starts[i] = append(starts[i], b.State().Bots[1].Body)
			}
		})
	}
	require.Len(t, starts[0], 35)
	assert.Equal(t, starts[0], starts[1])
}

func TestBestOfSettlesOnTheCircularGunAgainstACircler(t *testing.T) {
	setup := written(t, openField, "best_of(head_on, linear, circular)", 1, 10000, 10400, "circle")
	setup.Rounds = 10
	assert.Greater(t, play(t, setup, 1).rate(), 0.98)
	stepThrough(t, setup, func(b *battle.Battle) {
		if b.Round() == 10 && b.State().Over() {
			ranks := b.Sides()[0].Ranking(nil)
			assert.Equal(t, [3]bool{false, false, true}, [3]bool{ranks[0].InUse, ranks[1].InUse, ranks[2].InUse})
		}
	})
}

func TestAGhostScoresAsTheSameGunFiringWould(t *testing.T) {
	for _, cooling := range []float64{0.1, 2} {
		setup := challenge(t, "best_of(linear, guess_factor)", "random_orbit")
		setup.Rounds, setup.Arena.GunCooling, setup.Bots[0].Ghosts = 5, cooling, []bot.Recipe[bot.Gun]{setup.Bots[0].Gun}
		require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
			require.Equal(t, f.Outcome == wave.Hit, f.GhostOutcome(0) == wave.Hit)
		}}))
	}
}

func TestAutoPowerSparesEnergy(t *testing.T) {
	var far, near, last float64
	for distance, first := range map[float64]*float64{900: &far, 100: &near} {
		setup := written(t, openField, "head_on", 1, 10000, 10000+distance, "still")
		setup.Bots[0].Power = guns.AutoPower{}
		require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
			if f.ID == 0 {
				*first = f.Power
			} else if distance == 100 {
				last = f.Power
			}
		}}))
	}
	assert.Equal(t, [3]float64{1, 3, 1}, [3]float64{far, near, last}, "six hits of 16 leave 4, which power 1 takes")

	setup := written(t, openField, "escape_lead", 1, 10000, 10100, "still")
	setup.Bots[0].Power = guns.AutoPower{}
	assert.Greater(t, play(t, setup, 1).shots, 2*55, "a bot that always misses fires less and less")
}

func TestARouteFollowsItsSteps(t *testing.T) {
	const route = "route(drive(100), turn(-90), speed(4), drive(-50), wait(5), arc(180, 60), go_to(10500, 10900), loop=false)"
	setup := written(t, openField, "none", 1, 10000, 10400, route)
	setup.Rounds = 1
	passed := map[[2]int]bool{}
	var end engine.Body
	stepThrough(t, setup, func(b *battle.Battle) {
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
		require.NoError(t, battle.Run(written(t, openField, "head_on", power, 10000, 10400, "stop_and_go"), 1, battle.Observer{
			Shot: func(_ int, f *battle.Wave) {
				require.Zero(t, f.Target.Now().Velocity)
				require.True(t, f.Tick == 31 || f.Target.Ago(6).Velocity != 0)
			},
		}))
	}
}
