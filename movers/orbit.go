package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

var (
	// shortStick grazes the walls, and can clip a corner at full speed.
	shortStick = steer.Stick{Length: 120, Margin: engine.HalfBot}
	// longStick clears them.
	longStick = steer.Stick{Length: 160, Margin: engine.HalfBot + 4}

	// Leans for [steer.Tangent]: none, which keeps square to the enemy, and a little away from it.
	square  = geom.Dir(0)
	leanOut = geom.Dir(0.2)
)

// circleEnemy drives around the enemy, clockwise for direction 1, with wall smoothing.
func circleEnemy(v *bot.View, direction float64, lean geom.Vec, stick steer.Stick) bot.Drive {
	self := &v.Self.Now().Body
	return stick.Follow(v.Arena, self, steer.Tangent(self.Pos, v.Enemy.Now().Pos, direction, lean), direction)
}

// leanToward returns the lean that takes an orbit toward a distance from the enemy.
func leanToward(v *bot.View, distance float64) geom.Vec {
	line := v.Enemy.Now().Pos.Sub(v.Self.Now().Pos)
	return geom.Vec{X: leanOut.X * geom.Sign(float64(distance*distance)-line.Dot(line)), Y: leanOut.Y}
}

// facing returns the direction in which the bot would circle the enemy if it drove forward.
func facing(v *bot.View) float64 {
	self := v.Self.Now()
	return geom.Sign(self.Pos.Sub(v.Enemy.Now().Pos).Cross(geom.Dir(self.Heading)))
}

func distanceParam(p bot.Params) float64 {
	return p.Float("distance", 400, 0, engine.MaxSide, "The distance from the enemy that it leans toward.")
}

// Orbit circles the enemy at full speed.
var Orbit = bot.Kind[bot.Mover]{
	Name: "orbit", Help: "Circles the enemy at full speed, with wall smoothing.",
	Bind: func(bot.Params) func() bot.Mover { return func() bot.Mover { return new(orbit) } },
}

type orbit struct {
	direction float64 // 1 is clockwise
	backOff
}

func (m *orbit) StartRound(v *bot.View) {
	*m = orbit{direction: facing(v), backOff: backOff{patience: turnPatience}}
}

func (m *orbit) Move(v *bot.View) bot.Drive {
	return m.keepGoing(v, circleEnemy(v, m.direction, square, longStick))
}

// keepGoing passes an order on, and turns the orbit around if the bot has to back off.
func (m *orbit) keepGoing(v *bot.View, d bot.Drive) bot.Drive {
	if m.free(v, &d) {
		m.direction = -m.direction
	}
	return d
}
