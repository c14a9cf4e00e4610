// Package surf is the wave surfer. Its model of the enemy's gun gives each incoming wave a danger at every
// heading, less the shadows of its own bullets. It plans a path through the next waves, and follows that
// until something changes.
package surf

import (
	"deflection/engine"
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
	threats   threats
	planner   planner
	cover     cover
	direction float64
	bound     engine.Body // where its last order should have taken it
}

// New returns a surfer that has seen no bullet yet.
func New(o Options) *Surfer {
	return &Surfer{threats: threats{model: newModel(o), latest: -1}, planner: planner{driver: driver{distance: o.Distance}}}
}

// StartRound implements [bot.RoundStarter].
func (m *Surfer) StartRound(v *bot.View) {
	m.direction, m.planner.plans = 1, m.planner.plans[:0]
	m.cover.current = false
	m.threats.startRound(v)
}

// Witness implements [bot.Witness].
func (m *Surfer) Witness(s *bot.Shot, heading float64) { m.threats.witness(s, heading) }

// Move implements [bot.Mover].
func (m *Surfer) Move(v *bot.View) bot.Drive {
	const near, idleTicks = 150, 8
	p, self := &m.planner, v.Self.Now().Body
	p.view = v
	m.threats.update(v)
	if m.threats.changed || self != m.bound || self.Pos.Within(near, v.Enemy.Now().Pos) || len(p.plans) == 0 && v.Tick%idleTicks == 0 {
		p.threats, m.threats.changed = m.threats.next(v, p.threats[:0]), false
		p.replan()
		m.cover.current = false
	}
	d := m.order(v, &self)
	m.bound = self
	v.Arena.Move(&m.bound, d)
	return d
}

func (m *Surfer) order(v *bot.View, self *engine.Body) bot.Drive {
	p := &m.planner
	for i := range p.threats {
		if s := &p.plans[0].stages[i]; v.Tick < s.end {
			m.direction = v.Self.Direction(s.threat.Origin)
			return p.order(self, v.Tick, s.threat.Origin, s.leg)
		}
	}
	m.direction = p.roomiest(m.direction)
	return p.order(self, v.Tick, v.Enemy.Now().Pos, leg{direction: m.direction, change: never})
}
