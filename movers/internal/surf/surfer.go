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

// Cover implements [bot.Dodger]. It is by how much the bullet's shadows lower the cost of the best plan.
func (m *Surfer) Cover(b bot.Bullet) (saved float64) {
	p := &m.planner
	var room [planned][8]shadow
	var shadows [planned][]shadow
	for i, t := range p.threats {
		shadows[i] = appendShadows(room[i][:0], &t.Shot, b)
	}
	for i := range p.plans {
		gain := p.plans[0].cost - p.plans[i].cost
		for depth := range p.threats {
			s := &p.plans[i].stages[depth]
			for _, cast := range shadows[depth] {
				if cast.leads.Low < s.leads.High && cast.leads.High > s.leads.Low {
					both := wave.Interval{Low: max(cast.leads.Low, s.leads.Low), High: min(cast.leads.High, s.leads.High)}
					gain += float64(s.weight * cast.chance * s.threat.danger(both))
				}
			}
		}
		saved = max(saved, gain)
	}
	if saved > 0 {
		saved /= p.plans[0].stages[0].weight
	}
	return saved
}
