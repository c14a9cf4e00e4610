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
		return func() bot.Mover { return &circle{drive: drive} }
	},
}

type circle struct {
	drive bot.Drive
	backOff
}

func (m *circle) StartRound(*bot.View) { m.backOff = backOff{} }

func (m *circle) Move(v *bot.View) bot.Drive {
	d := m.drive
	m.free(v, &d)
	return d
}
