package engine

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"deflection/engine/geom"
)

// Property tests draw the same cases on every run, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

func at(x, y, degrees float64) Body {
	return Body{Pos: geom.Vec{X: x, Y: y}, Heading: geom.Radians(degrees)}
}

// duel returns two bots 400 apart, facing each other with cool guns.
func duel() *State {
	s := NewState(DefaultArena(), []Body{at(200, 300, 90), at(600, 300, 270)})
	s.Bots[0].GunHeat, s.Bots[1].GunHeat = 0, 0
	return s
}

func TestNextVelocity(t *testing.T) {
	for _, c := range []struct{ velocity, ahead, cap, want float64 }{
		{0, 100, 8, 1}, {8, 100, 8, 8}, {8, 0, 8, 6}, {8, 100, 3, 6}, {8, 100, 99, 8}, {8, 20, 8, 8}, {8, 19, 8, 7.75},
		{-1, 100, 8, 0.5}, {-8, 100, 8, -6}, {1, -100, 8, -0.5}, {0, 0.25, 8, 0.25}, {0, -100, 8, -1}, {1, 0, 8, 0},
	} {
		assert.Equal(t, c.want, NextVelocity(c.velocity, c.ahead, c.cap), "%+v", c)
	}
}

func TestFiguresOutOfRangeCountAsInRobocode(t *testing.T) {
	assert.Equal(t, 5.0, NextVelocity(5, 100, -5), "a speed cap counts by its size")
	assert.Equal(t, 8.0, NextVelocity(8, 100, -20))
	assert.Equal(t, 11.0, BulletSpeed(5))
	assert.Equal(t, 19.7, BulletSpeed(0))
}

func TestRoundingMakesSomeReloadsATickLonger(t *testing.T) {
	for power, want := range map[float64]int{0.5: 12, 1: 13, 1.5: 14, 2: 14, 3: 16} {
		s, orders := duel(), []Orders{{Fire: power}, {}}
		for s.Step(orders); s.Bots[0].GunHeat > 0; {
			s.Step(orders)
		}
		assert.Equal(t, want, s.Tick, "power %v", power)
	}
}

func TestAHitMovesEnergyAndScores(t *testing.T) {
	s := duel()
	s.Bots[1].Energy = 10
	for s.Step([]Orders{{Fire: 3}, {}}); !s.Over(); {
		s.Step(make([]Orders, 2))
	}
	assert.Equal(t, 35, s.Tick, "382 at 11 a tick")
	assert.Equal(t, 106.0, s.Bots[0].Energy)
	assert.Equal(t, Score{Survival: 50, LastSurvivor: 10, BulletDamage: 10, BulletKill: 2}, s.Scores[0])
}

func TestAHotOrEmptyGunDoesNotFire(t *testing.T) {
	s := duel()
	s.Bots[0].GunHeat, s.Bots[1].Energy = 0.05, 0
	s.Step([]Orders{{Fire: 3}, {Fire: 3}})
	assert.Empty(t, s.Bullets)
}

func TestShufflingGivesNeitherSideAnEdge(t *testing.T) {
	s, firsts := duel(), map[int]int{}
	s.Shuffle(*rand.NewPCG(1, 2))
	const draws, things = 20_000, 8
	for range draws {
		order := []int{0, 1, 2, 3, 4, 5, 6, 7}
		s.shuffle(order)
		firsts[order[0]*things+order[things-1]]++
	}
	require.Len(t, firsts, things*(things-1))
	for _, n := range firsts {
		assert.InEpsilon(t, draws/len(firsts), n, 0.2)
	}
}

func TestEitherOfTwoLastShotsMayLandFirst(t *testing.T) {
	var refunds [2]int // only the bot whose bullet lands first lives to get energy back
	for seed := range uint64(400) {
		s := duel()
		s.Shuffle(*rand.NewPCG(seed, 0))
		s.Bots[0].Energy, s.Bots[1].Energy = 11, 11
		s.Bots[1].GunHeading += 0.02 // so that the bullets pass each other
		s.Bots[0].GunHeading += 0.02
		for s.Step([]Orders{{Fire: 3}, {Fire: 3}}); !s.Over(); {
			s.Step(make([]Orders, 2))
		}
		for i, b := range s.Bots {
			if b.Alive {
				refunds[i]++
			}
		}
	}
	assert.InDelta(t, 200, refunds[0], 30)
	assert.Equal(t, 400, refunds[0]+refunds[1])
}

// brawl draws a melee, and a source of wild orders for it.
func brawl(t *rapid.T) (*State, func() []Orders) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	arena := Arena{
		Width: float64(rapid.IntRange(MinSide, 1000).Draw(t, "width")), Height: float64(rapid.IntRange(MinSide, 1000).Draw(t, "height")),
		GunCooling: rapid.SampledFrom([]float64{0.1, 0.35, 5}).Draw(t, "cooling"), InactivityTicks: rapid.IntRange(0, 450).Draw(t, "quiet"),
	}
	starts := make([]Body, rapid.IntRange(MinBots, MaxBots).Draw(t, "bots"))
	for i := range starts {
		starts[i] = at(25+50*float64(i%4), 25+50*float64(i/4), 45*float64(random.IntN(8)))
	}
	s, orders := NewState(arena, starts), make([]Orders, len(starts))
	s.Shuffle(*rand.NewPCG(random.Uint64(), 0))
	wild := func() float64 { return []float64{0, 0.1, 3, 100, 1e300}[random.IntN(5)] * random.NormFloat64() }
	return s, func() []Orders {
		orders[random.IntN(len(orders))] = Orders{Drive: Drive{wild(), wild(), 8 + wild()}, GunTurn: wild(), Fire: wild()}
		return orders
	}
}

func TestInvariantsHoldUnderAnyOrders(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, orders := brawl(t)
		for before := s.Clone(); !s.Over(); before = s.Clone() {
			s.Step(orders())
			hold := func(ok bool, what string) {
				if !ok {
					t.Fatalf("tick %d: %s", s.Tick, what)
				}
			}
			hold(s.Tick < 50_000, "every round ends")
			for i, b := range s.Bots {
				was := before.Bots[i]
				hold(s.Arena.Inside(b.Pos, HalfBot-1e-9), "bots stay on the field")
				hold(b.Pos.DistanceTo(was.Pos) <= MaxSpeed+1e-9 && math.Abs(b.Velocity) <= MaxSpeed, "speed is limited")
				hold(math.Abs(geom.Wrap(b.Heading-was.Heading)) <= TurnRate(was.Velocity)+snapAngle, "turns are limited")
				hold(min(b.Heading, b.GunHeading) >= 0 && max(b.Heading, b.GunHeading) < geom.Tau, "headings lie in [0, 2π)")
				hold(b.Energy >= 0 && b.GunHeat >= 0, "energy and heat are never negative")
				hold(was.Alive || b.Body == was.Body && !b.Alive, "the dead stay put")
				hold(s.Scores[i].Total() >= before.Scores[i].Total(), "scores never fall")
			}
			for i, b := range s.Bullets {
				hold(!b.AtWall(&s.Arena) && (i == 0 || b.ID > s.Bullets[i-1].ID), "bullets are on the field, oldest first")
				for j, bot := range s.Bots {
					hold(j == b.Owner || !bot.Alive || !b.Touches(before.Bots[j].Pos), "no bullet passes through a bot")
				}
				for _, other := range s.Bullets[:i] {
					hold(other.Owner == b.Owner || !b.segment().Crosses(other.segment()), "no bullet passes through an enemy's")
				}
			}
		}
	})
}

func TestACloneSharesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, orders := brawl(t)
		for s.Tick < 60 && !s.Over() {
			s.Step(orders())
		}
		clone, next := s.Clone(), orders()
		for _, each := range []*State{s, clone} {
			for each.Tick < 120 && !each.Over() {
				each.Step(next)
			}
		}
		require.Equal(t, s.Bots, clone.Bots)
		require.Equal(t, s.Scores, clone.Scores)
	})
}

func TestABotThatFiresItsLastEnergyDoesNotDriveInThatTick(t *testing.T) {
	s := duel()
	s.Bots[0].Energy = 1
	s.Step([]Orders{{Drive: Drive{Ahead: 100, Turn: 0.1, MaxSpeed: MaxSpeed}, Fire: 3}, {}})
	assert.Equal(t, at(200, 300, 90), s.Bots[0].Body)
}

func TestADeathPutsOffTheDrain(t *testing.T) {
	s := NewState(Arena{Width: 800, Height: 600, GunCooling: 0.1, InactivityTicks: 5}, []Body{at(100, 100, 0), at(200, 100, 0), at(300, 100, 0)})
	s.Bots[2].Energy = 0
	for s.Tick < 12 {
		s.Step(make([]Orders, 3))
	}
	assert.False(t, s.Bots[2].Alive)
	assert.Equal(t, 99.9, s.Bots[0].Energy, "it was drained only on the tick that killed the other")
}
