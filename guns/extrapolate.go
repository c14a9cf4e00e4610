package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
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
	path, _ := g.Predict(&s, nil)
	paintPath(c, path)
}

func (g extrapolator) Predict(s *bot.Shot, path []engine.Body) ([]engine.Body, int) {
	motion, e := g.model(s.Target, g.window), g.estimate(s.Target)
	body := engine.Body{Pos: s.Target.Now().Pos, Heading: e.Heading, Velocity: e.Velocity}
	path = append(path, body)
	visit := func(pos geom.Vec) {
		body.Pos, body.Heading = pos, body.Heading+e.Turn
		path = append(path, body)
	}
	if end := motion.Meet(s, visit); end != body.Pos {
		visit(end)
	}
	return path, e.Window
}

// estimate returns the model's motion as that of a bot, which faces the nearer way to the target's heading.
func (g extrapolator) estimate(target scan.History) bot.Estimate {
	motion := g.model(target, g.window)
	e := bot.Estimate{Heading: target.Now().Heading, Turn: motion.Turn, Window: max(g.window, 1)}
	if speed := motion.Step.Len(); speed > 0 {
		offset, way := geom.WrapHalf(motion.Step.Heading() - e.Heading)
		e.Heading, e.Velocity = e.Heading+offset, float64(way*speed)
	}
	return e
}
