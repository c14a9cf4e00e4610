package guns

import (
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// EscapeLead fires at a fixed guess factor.
var EscapeLead = bot.Kind[bot.Gun]{
	Name: "escape_lead", Help: "Leads by a share of the escape angle, the way that the target is circling.",
	Bind: func(p bot.Params) func() bot.Gun {
		return bot.Stateless[bot.Gun](escapeLead{
			bot.EscapeParam(p, wave.Classic, "The escape angle to lead by."),
			p.Float("factor", 1, -1.5, 1.5, "The share of that angle; negative leads the other way."),
		})
	},
}

type escapeLead struct {
	escape wave.Escape
	factor float64
}

func (g escapeLead) Aim(_ *bot.View, s bot.Shot) float64 {
	return s.HeadingAt(s.Cone(g.escape).Lead(g.factor))
}
