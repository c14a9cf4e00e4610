package movers

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// Circle keeps a constant speed and rate of turn.
var Circle = bot.Kind[bot.Mover]{
	Name: "circle", Help: "Keeps a constant speed and rate of turn.",
	Bind: func(p bot.Params) func() bot.Mover {
		speed := speedParam(p)
		turn := p.Float("turn", 4, -10, 10, "Degrees a tick, clockwise. The rules allow 10 less 0.75 times the speed.")
		drive := bot.Drive{Ahead: steer.Far, Turn: geom.Radians(turn), MaxSpeed: speed}
		return stateless(func(*bot.View) bot.Drive { return drive })
	},
}
