package guns

import (
	"deflection/engine/bot"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// model reads a motion from the last window ticks of a target.
type model func(target scan.History, window int) wave.Motion

// extrapolator is a gun that expects a model's motion to go on.
type extrapolator struct {
	model  model
	window int
}

func (g extrapolator) Aim(_ *bot.View, s bot.Shot) float64 {
	return s.Origin.BearingTo(g.model(s.Target, g.window).Meet(&s, nil))
}

func (g extrapolator) Paint(v *bot.View, c bot.Canvas) {
	s := v.Shot()
	paintPast(c, s.Target, g.window)
	if chart, ok := c.(bot.EstimateCanvas); ok {
		chart.ShowEstimate(g.estimate(s.Target))
	}
	path := trail{c, s.Target.Now().Pos}
	path.end(g.model(s.Target, g.window).Meet(&s, path.extend))
}
