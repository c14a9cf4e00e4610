// Package surf is the wave surfer. Its memory of the enemy's bullets gives each incoming wave a danger
// at every heading; it predicts where each of its options leads, and takes the least dangerous.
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
	memory      memory
	predictor   predictor
	direction   float64
	dangers     [2]danger     // of the next two waves
	predictions [3]prediction // the latest options
	chosen      int           // among predictions; −1 with no wave to surf
}

// New returns a surfer that has seen no bullet yet.
func New(o Options) *Surfer {
	return &Surfer{memory: newMemory(o), predictor: predictor{distance: o.Distance}}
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
	m.predictor.view = v
	waves := m.nextWaves(v)
	self := v.Self.Now().Body
	if len(waves) == 0 {
		m.chosen = -1
		m.direction = m.predictor.roomiest(self, m.direction)
		return m.predictor.order(&self, v.Enemy.Now().Pos, option{direction: m.direction})
	}
	for i, o := range options(m.direction) {
		m.predictions[i] = m.predictor.predict(self, v.Tick, o, &waves[0])
	}
	// The second wave can only add danger, so it is predicted only for the options that may still win.
	order := [3]int{0, 1, 2}
	slices.SortStableFunc(order[:], func(a, b int) int { return cmp.Compare(m.predictions[a].danger, m.predictions[b].danger) })
	least := math.Inf(1)
	for _, i := range order {
		r := &m.predictions[i]
		if len(waves) > 1 && r.danger < least {
			r.danger += m.predictor.leastAfter(r, &waves[1])
		}
		if r.danger < least {
			least, m.chosen = r.danger, i
		}
	}
	best := m.predictions[m.chosen].option
	m.direction = best.direction
	return m.predictor.order(&self, waves[0].shot.Origin, best)
}

// horizon is the most ticks ahead that the surfer looks, which is time enough to get anywhere on a wave.
const horizon = 100

// nextWaves returns the dangers of the first two waves that will arrive, and works out those that are new.
func (m *Surfer) nextWaves(v *bot.View) []danger {
	pos := v.Self.Now().Pos
	var next [2]*bot.Shot
	soonest := [2]float64{math.Inf(1), math.Inf(1)}
	for _, s := range v.Incoming {
		ticks := (s.Origin.DistanceTo(pos) - s.Radius(v.Tick)) / s.Speed
		switch {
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
