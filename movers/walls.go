package movers

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// Walls laps the field clockwise. It brakes into each corner and turns on the spot.
var Walls = bot.Kind[bot.Mover]{
	Name: "walls", Help: "Laps the field along the walls, at full speed.",
	Bind: func(p bot.Params) func() bot.Mover {
		speed := speedParam(p)
		return func() bot.Mover { return &walls{speed: speed} }
	},
}

type walls struct {
	speed   float64
	quarter int // the course, in quarter turns from north
}

// wallGap keeps the bot's box just clear of the wall.
const wallGap = 2

func (m *walls) StartRound(v *bot.View) {
	m.quarter = int(math.Round(v.Self.Now().Heading / (math.Pi / 2)))
}

func (m *walls) Move(v *bot.View) bot.Drive {
	self := v.Self.Now()
	// The enemy, or a wall, ends a leg.
	if self.Velocity == 0 && (m.room(v) < 1e-6 || rams(v, self.Pos, self.Pos.Project(m.course(), 2))) {
		m.quarter++
	}
	turn := geom.Wrap(m.course() - self.Heading)
	if math.Abs(turn) > engine.TurnRate(self.Velocity) {
		return bot.Drive{Turn: turn}
	}
	return bot.Drive{Ahead: max(m.room(v), 0), Turn: turn, MaxSpeed: m.speed}
}

func (m *walls) course() float64 { return float64(float64(m.quarter%4) * (math.Pi / 2)) }

// room returns the distance left to the wall ahead.
func (m *walls) room(v *bot.View) float64 {
	pos := v.Self.Now().Pos
	return [4]float64{v.Arena.Height - pos.Y, v.Arena.Width - pos.X, pos.Y, pos.X}[m.quarter%4] - engine.HalfBot - wallGap
}
