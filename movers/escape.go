package movers

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// Escape makes the run that reaches the classic escape angle. With no shot in the air it orbits, and so
// it is at full speed on the right heading when one leaves.
var Escape = bot.Kind[bot.Mover]{
	Name: "escape", Help: "Runs straight, square to the bearing at fire time: the classic escape angle.",
	Bind: func(bot.Params) func() bot.Mover { return func() bot.Mover { return new(escape) } },
}

type escape struct{ orbit }

func (m *escape) Move(v *bot.View) bot.Drive {
	if len(v.Incoming) == 0 {
		return m.orbit.Move(v)
	}
	course := geom.Dir(v.Incoming[0].Bearing).Right().Scale(m.direction)
	return m.keepGoing(v, longStick.Follow(v.Arena, &v.Self.Now().Body, course, m.direction))
}
