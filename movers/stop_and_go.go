package movers

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// StopAndGo is at rest whenever the enemy aims, so a gun that extrapolates the present fires at where it was.
var StopAndGo = bot.Kind[bot.Mover]{
	Name: "stop_and_go", Help: "Dashes on each enemy shot, and is at rest before the next.",
	Bind: func(p bot.Params) func() bot.Mover {
		dash := p.Float("dash", 48, 1, 1000, "The longest dash; it is shorter if the enemy reloads sooner.")
		distance := distanceParam(p)
		return func() bot.Mover { return &stopAndGo{dash: dash, distance: distance} }
	},
}

type stopAndGo struct {
	dash, distance float64

	left float64 // of the present dash
	orbit
}

func (m *stopAndGo) StartRound(v *bot.View) {
	m.orbit.StartRound(v)
	m.left = 0
}

func (m *stopAndGo) Move(v *bot.View) bot.Drive {
	self := v.Self.Now()
	m.left = max(m.left-math.Abs(self.Velocity), 0)
	if n := len(v.Incoming); n > 0 && v.Incoming[n-1].Tick == v.Tick {
		// The enemy aims its next shot with what it sees two ticks before that leaves.
		reload := engine.GunHeat(v.Incoming[n-1].Power) / v.Arena.GunCooling
		m.left = min(m.dash, dashIn(int(reload+0.5)-2))
		course := steer.Tangent(self.Pos, v.Enemy.Now().Pos, m.direction, square)
		if !v.Arena.Inside(self.Pos.Add(course.Unit().Scale(m.left)), engine.HalfBot) {
			m.direction = -m.direction
		}
	}
	d := circleEnemy(v, m.direction, leanToward(v, m.distance), shortStick)
	d.Ahead = m.left * geom.Sign(d.Ahead)
	return m.keepGoing(v, d)
}

// dashIn returns how far a bot gets from rest, if it must be at rest again on the last of so many ticks.
func dashIn(ticks int) (distance float64) {
	for tick := 1; tick < ticks; tick++ {
		distance += float64(min(tick, 2*(ticks-tick), engine.MaxSpeed))
	}
	return max(distance, 1)
}
