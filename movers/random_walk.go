package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// RandomWalk drives to one random point after another.
var RandomWalk = bot.Kind[bot.Mover]{
	Name: "random_walk", Help: "Drives to one random point after another, at random speeds.",
	Bind: func(p bot.Params) func() bot.Mover {
		slowest := p.Float("min_speed", 3, 1, engine.MaxSpeed, "The lowest speed cap that it draws.")
		return func() bot.Mover { return &randomWalk{slowest: slowest} }
	},
}

type randomWalk struct {
	slowest float64

	goal  geom.Vec
	speed float64
	backOff
}

func (m *randomWalk) StartRound(v *bot.View) {
	m.backOff = backOff{}
	m.chooseLeg(v)
}

func (m *randomWalk) chooseLeg(v *bot.View) {
	m.goal, m.speed = waypoint(v, 0), between(v, m.slowest, engine.MaxSpeed)
}

func (m *randomWalk) Move(v *bot.View) bot.Drive {
	self := &v.Self.Now().Body
	if self.Pos.DistanceTo(m.goal) < engine.HalfBot {
		m.chooseLeg(v)
	}
	d := steer.To(self, m.goal)
	d.MaxSpeed = m.speed
	if m.free(v, &d) {
		m.chooseLeg(v)
	}
	return d
}

func (m *randomWalk) Paint(_ *bot.View, c bot.Canvas) { paintGoal(c, m.goal) }
