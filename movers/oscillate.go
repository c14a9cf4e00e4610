package movers

import (
	"deflection/engine/bot"
)

// Oscillate drives back and forth, square to the enemy.
var Oscillate = bot.Kind[bot.Mover]{
	Name: "oscillate", Help: "Drives back and forth, square to the enemy.",
	Bind: func(p bot.Params) func() bot.Mover {
		period := p.Int("period", 20, 1, 10_000, "Ticks between reversals.")
		speed := speedParam(p)
		return stateless(func(v *bot.View) bot.Drive {
			d := circleEnemy(v, float64(1-2*(v.Tick/period%2)), square, shortStick)
			d.MaxSpeed = speed
			return d
		})
	},
}
