// Package surf is the wave surfer. Its memory of the enemy's bullets gives each incoming wave a danger
// at every heading; it rides out each of its options in thought, and takes the least dangerous.
package surf

import (
	"cmp"
	"math"
	"slices"

	"deflection/engine/bot"
	"deflection/engine/wave"
)

// Options are the parameters of the surfer mover, which documents them.
type Options struct {
	Escape               wave.Escape
	Walls, ReverseWalls  []float64
	Both, PreciseSegment bool
	Simple               bool
	Distance             float64
}

// Surfer is a mover.
type Surfer struct {
	memory    memory
	rider     rider
	direction float64
	dangers   [2]danger // of the next two waves
	rides     [3]ride   // the latest options
	chosen    int       // among rides; −1 with no wave to surf
}

// New returns a surfer that has seen no bullet yet.
func New(o Options) *Surfer {
	return &Surfer{memory: newMemory(o), rider: rider{distance: o.Distance}}
}

// StartRound implements [bot.RoundStarter].
func (m *Surfer) StartRound(*bot.View) { m.direction = 1 }

// Witness implements [bot.Witness].
func (m *Surfer) Witness(s *bot.Shot, heading float64) {
	m.memory.learn(s, heading)
	m.dangers[0].known, m.dangers[1].known = false, false
}

// Move implements [bot.Mover].
func (m *Surfer) Move(v *bot.View) bot.Drive {
	m.rider.view = v
	waves := m.nextWaves(v)
	self := v.Self.Now().Body
	if len(waves) == 0 {
		m.chosen = -1
		m.direction = m.rider.roomiest(self, m.direction)
		return m.rider.order(&self, v.Enemy.Now().Pos, option{direction: m.direction})
	}
	for i, o := range options(m.direction) {
		m.rides[i] = m.rider.ride(self, v.Tick, o, &waves[0])
	}
	// The second wave can only add danger, so it is ridden for the options that may still win.
	order := [3]int{0, 1, 2}
	slices.SortStableFunc(order[:], func(a, b int) int { return cmp.Compare(m.rides[a].danger, m.rides[b].danger) })
	least := math.Inf(1)
	for _, i := range order {
		r := &m.rides[i]
		if len(waves) > 1 && r.danger < least {
			r.danger += m.rider.leastAfter(r, &waves[1])
		}
		if r.danger < least {
			least, m.chosen = r.danger, i
		}
	}
	best := m.rides[m.chosen].option
	m.direction = best.direction
	return m.rider.order(&self, waves[0].shot.Origin, best)
}

// horizon is the most ticks ahead that the surfer thinks, which is time enough to get anywhere on a wave.
const horizon = 100

// nextWaves returns the dangers of the first two waves that will arrive, and works out those that are new.
func (m *Surfer) nextWaves(v *bot.View) []danger {
	pos := v.Self.Now().Pos
	var next [2]*bot.Shot
	soonest := [2]float64{math.Inf(1), math.Inf(1)}
	for _, s := range v.Incoming {
		switch ticks := (s.Origin.DistanceTo(pos) - s.Radius(v.Tick)) / s.Speed; {
		case ticks < 0: // it is past the centre, and there is no dodging it any more
		case ticks > horizon:
		case ticks < soonest[0]:
			next, soonest = [2]*bot.Shot{s, next[0]}, [2]float64{ticks, soonest[0]}
		case ticks < soonest[1]:
			next[1], soonest[1] = s, ticks
		}
	}
	for i, s := range next {
		if s == nil {
			return m.dangers[:i]
		}
		if i == 0 && m.dangers[1].isOf(s) {
			m.dangers[0], m.dangers[1] = m.dangers[1], m.dangers[0]
		}
		if !m.dangers[i].isOf(s) {
			m.memory.assess(s, &m.dangers[i])
		}
	}
	return m.dangers[:]
}
