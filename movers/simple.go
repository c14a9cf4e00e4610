// Package movers holds the built-in movers, one idea a file.
package movers

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/steer"
)

// moveFunc is a mover without memory.
type moveFunc func(v *bot.View) bot.Drive

func (f moveFunc) Move(v *bot.View) bot.Drive { return f(v) }

func stateless(f moveFunc) func() bot.Mover { return bot.Stateless[bot.Mover](f) }

func speedParam(p bot.Params) float64 {
	return p.Float("speed", engine.MaxSpeed, 0, engine.MaxSpeed, "The speed cap.")
}

// Still does not move.
var Still = bot.Kind[bot.Mover]{
	Name: "still", Help: "Does not move.",
	Bind: func(bot.Params) func() bot.Mover {
		return stateless(func(*bot.View) bot.Drive { return bot.Drive{} })
	},
}

// Ram drives at the enemy.
var Ram = bot.Kind[bot.Mover]{
	Name: "ram", Help: "Drives at the enemy.",
	Bind: func(bot.Params) func() bot.Mover {
		return stateless(func(v *bot.View) bot.Drive {
			self := &v.Self.Now().Body
			d := steer.Along(self, v.Bearing())
			// A bot cannot turn on the tick after a ram, so it waits until it faces the enemy again.
			if self.Velocity == 0 && math.Abs(d.Turn) > math.Pi/4 {
				d.Ahead = 0
			}
			return d
		})
	},
}
