package battle_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/dueltest"
)

func TestWavesAgreeWithTheirBullets(t *testing.T) {
	movers := dueltest.Movers()
	for i, mover := range movers {
		const duel = "rounds = 12\narena = {gun_cooling = %v}\nbot = [{gun = 'circular', mover = %q, power = 'auto'}, {gun = 'linear', mover = %q, power = 1}]"
		setup, counted := dueltest.Parse(t, duel, []float64{0.1, 0.45, 3}[i%3], mover, movers[(i+5)%len(movers)]), 0
		dueltest.Step(t, setup, func(b *battle.Battle) {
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
	g, setup := new(spy), dueltest.Parse(t, "rounds = 1\nbot = [{mover = 'circle', x = 200, y = 300, heading = 0, power = 2}, {x = 600, y = 300}]")
	setup.Bots[0].Gun.New = bot.Stateless[bot.Gun](g)
	var fired []int
	dueltest.Step(t, setup, func(b *battle.Battle) {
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
	setup := dueltest.OpenField(t, "head_on", 3, 10000, 10600, "orbit")
	setup.Rounds = 1
	assert.Equal(t, 34, dueltest.Play(t, setup, 1).Shots, "33 at power 3, and one with what is left")
}

func TestTwoGunsMeetTheSameMovementInEveryRound(t *testing.T) {
	var starts [2][]engine.Body
	for i, gun := range []string{"head_on", "guess_factor"} {
		dueltest.Step(t, dueltest.Challenge(t, gun, "random_orbit"), func(b *battle.Battle) {
			if b.State().Tick == 100 {
				starts[i] = append(starts[i], b.State().Bots[1].Body)
			}
		})
	}
	require.Len(t, starts[0], 35)
	assert.Equal(t, starts[0], starts[1])
}

func TestAGhostScoresAsTheSameGunFiringWould(t *testing.T) {
	for _, cooling := range []float64{0.1, 2} {
		setup := dueltest.Challenge(t, "best_of(linear, guess_factor)", "random_orbit")
		setup.Rounds, setup.Arena.GunCooling, setup.Bots[0].Ghosts = 5, cooling, []bot.Recipe[bot.Gun]{setup.Bots[0].Gun}
		require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
			require.Equal(t, f.Outcome == wave.Hit, f.GhostOutcome(0) == wave.Hit)
		}}))
	}
}
