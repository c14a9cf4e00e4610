package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// Weave is the target that mean guns are made for: its heading and speed keep changing, and its course does not.
var Weave = bot.Kind[bot.Mover]{
	Name: "weave", Help: "Zigzags at changing speeds to one random point after another.",
	Bind: func(p bot.Params) func() bot.Mover {
		period := p.Int("period", 5, 1, 10_000, "Ticks between changes of side and speed.")
		angle := geom.Radians(p.Float("angle", 30, 0, 80, "Degrees that it steers off its course."))
		return func() bot.Mover { return &weave{period: period, angle: angle} }
	},
}

type weave struct {
	period int
	angle  float64

	goal  geom.Vec
	speed float64
	backOff
}

const (
	leastLeg = 350
	arrival  = 60 // a goal this near has been reached
)

func (m *weave) StartRound(v *bot.View) { m.goal, m.backOff = waypoint(v, leastLeg), backOff{} }

func (m *weave) Move(v *bot.View) bot.Drive {
	self := &v.Self.Now().Body
	if self.Pos.DistanceTo(m.goal) < arrival {
		m.goal = waypoint(v, leastLeg)
	}
	if v.Tick%m.period == 0 {
		m.speed = between(v, 3, engine.MaxSpeed)
	}
	side := float64(2*(v.Tick/m.period%2) - 1)
	d := steer.Forward(self, self.Pos.BearingTo(m.goal))
	// The angle is added after the turn is wrapped, so that a bot with its goal behind it keeps turning one way.
	d.Turn += float64(side * m.angle)
	d.MaxSpeed = m.speed
	if m.free(v, &d) {
		m.goal = waypoint(v, leastLeg)
	}
	return d
}

func (m *weave) Paint(_ *bot.View, c bot.Canvas) { paintGoal(c, m.goal) }
