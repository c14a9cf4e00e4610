package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

// This file has the guns that aim along a path give that path again, so that their misses can be explained.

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

func (g *pattern) Predict(s *bot.Shot, path []engine.Body) ([]engine.Body, int) {
	then, since := *g, g.log.tick-s.Target.Tick()
	if since < 0 || len(g.log.stretches)-since < g.log.starts[len(g.log.starts)-1] {
		return path, 0
	}
	then.log.stretches = g.log.stretches[:len(g.log.stretches)-since]
	then.log.total -= since
	moves := then.match(s)
	if moves == nil {
		return path, 0
	}
	body, n := s.Target.Now().Body, 0
	path = append(path, body)
	playForward(s, moves, func(pos geom.Vec) {
		turn, velocity := moves[min(n, len(moves)-1)].lastMove()
		body = engine.Body{Pos: pos, Heading: body.Heading + turn, Velocity: velocity}
		path = append(path, body)
		n++
	})
	return path, 0
}
