package movers

import "deflection/engine/bot"

// Oscillate drives back and forth, square to the enemy.
var Oscillate = bot.Kind[bot.Mover]{
	Name: "oscillate", Help: "Drives back and forth, square to the enemy.",
	Bind: func(p bot.Params) func() bot.Mover {
		period := p.Int("period", 20, 1, 10_000, "Ticks between reversals.")
		speed := speedParam(p)
		return func() bot.Mover { return &oscillate{period: period, speed: speed} }
	},
}

type oscillate struct {
	period int
	speed  float64
	orbit
}

func (m *oscillate) StartRound(v *bot.View) {
	m.orbit.StartRound(v)
	m.direction = 1
}

func (m *oscillate) Move(v *bot.View) bot.Drive {
	if v.Tick > 0 && v.Tick%m.period == 0 {
		m.direction = -m.direction
	}
	d := circleEnemy(v, m.direction, square, shortStick)
	d.MaxSpeed = m.speed
	return m.keepGoing(v, d)
}
