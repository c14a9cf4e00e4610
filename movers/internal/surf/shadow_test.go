package surf

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// meetings plays two bullets in the engine several times, and returns the share in which they met.
func meetings(bullets [2]bot.Bullet) (share float64) {
	const tries = 16
	for try := range uint64(tries) {
		s := engine.NewState(engine.DefaultArena(), []engine.Body{{Pos: bullets[0].Origin}, {Pos: bullets[1].Origin}})
		s.Shuffle(*rand.NewPCG(try, 1))
		for s.Tick < 50 {
			var orders [2]engine.Orders
			for i, b := range bullets {
				if b.Tick == s.Tick+1 {
					s.Bots[i].GunHeat, s.Bots[i].GunHeading = 0, b.Heading
					orders[i].Fire = b.Power
				}
			}
			s.Step(orders[:])
			if slices.ContainsFunc(s.Events, func(e engine.Event) bool { return e.Kind == engine.BulletIntercepted }) {
				share += 1.0 / tries
			}
		}
	}
	return share
}

func TestShadowsAreWhereTheEngineHasBulletsMeet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shoot := func(origin geom.Vec, bearing float64) bot.Bullet {
		power := 0.1 + 2.9*random.Float64()
		s := &bot.Shot{Tick: 1 + random.IntN(12), Origin: origin, Power: power, Speed: engine.BulletSpeed(power), Bearing: bearing, Direction: 1}
		return bot.Bullet{Shot: s, Heading: bearing + 0.15 + 0.3*random.Float64()}
	}
	counts := map[float64]int{}
	for range 400 {
		own, theirs := shoot(geom.Vec{X: 150, Y: 300}, geom.Radians(90)), shoot(geom.Vec{X: 650, Y: 300}, geom.Radians(270))
		shadows := appendShadows(nil, theirs.Shot, own)
		require.NotEmpty(t, shadows)
		near := shadows[random.IntN(len(shadows))].leads
		lead, chance := near.Middle()+near.HalfWidth()*(6*random.Float64()-3), 0.0
		for _, s := range shadows {
			if s.leads.Contains(lead) {
				chance += s.chance
			}
		}
		theirs.Heading = theirs.HeadingAt(lead)
		met := meetings([2]bot.Bullet{own, theirs})
		if chance == 0.5 {
			require.InDelta(t, 0.5, met, 0.49)
		} else {
			require.Equal(t, chance, met)
		}
		counts[chance]++
	}
	assert.Greater(t, min(counts[0], counts[0.5], counts[1]), 30)
}

func TestAShadowGoesWithABulletThatEndsBeforeCastingIt(t *testing.T) {
	own := []bot.Bullet{{Shot: &bot.Shot{Tick: 1, Speed: 15}, Heading: 0.3}}
	for ended, lasts := range map[int]bool{5: false, 30: true} {
		wave := threat{shadedBy: -1}
		wave.Shot = bot.Shot{Tick: 1, Origin: geom.Vec{Y: 500}, Speed: 15, Bearing: geom.Radians(180), Direction: 1}
		require.True(t, wave.shade(1, own))
		require.False(t, wave.shade(2, own))
		wave.shade(ended, nil)
		assert.Equal(t, lasts, len(wave.shadows) > 0)
	}
}
