package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
)

// Pattern expects the target to do what it did after the most similar stretch of its past.
var Pattern = bot.Kind[bot.Gun]{
	Name: "pattern", Help: "Finds the stretch of the target's past most like the latest, and plays what followed it forward.",
	Bind: func(p bot.Params) func() bot.Gun {
		opening := p.Gun("until", "linear_mean", "The gun to use while the log is too short.")
		memory := p.Int("memory", 4000, 200, 100_000, "Ticks that the log keeps.")
		warmUp := p.Int("warm_up", 100, 0, 100_000, "Ticks of the battle to log before matching.")
		return func() bot.Gun {
			return &pattern{opening: opening.New(), warmUp: warmUp, log: moveLog{limit: memory}}
		}
	},
}

type pattern struct {
	opening bot.Gun
	warmUp  int
	log     moveLog
	path    []engine.Body // scratch for Aim
}

func (g *pattern) Members() []bot.Gun { return []bot.Gun{g.opening} }

func (g *pattern) StartRound(*bot.View) { g.log.startRound() }

func (g *pattern) Aim(v *bot.View, s bot.Shot) float64 {
	g.log.catchUp(s.Target)
	moves := g.match(&s)
	if moves == nil {
		return g.opening.Aim(v, s)
	}
	g.path = playForward(&s, moves, g.path[:0])
	return s.Origin.BearingTo(g.path[len(g.path)-1].Pos)
}

// match returns what followed the most similar stretch, or nil if the log is too short.
func (g *pattern) match(s *bot.Shot) []stretch {
	if g.log.total < g.warmUp {
		return nil
	}
	flight := int(1.25*s.Distance/s.Speed) + 1
	return g.log.following(s.Target, flight)
}

// playForward appends the target's path until it meets the shot, if it makes the given moves and then repeats the last.
func playForward(s *bot.Shot, moves []stretch, path []engine.Body) []engine.Body {
	body := s.Target.Now().Body
	path = append(path, body)
	for n := 0; !s.Reaches(float64(n)*s.Speed, body.Pos); n++ {
		turn, velocity := moves[min(n, len(moves)-1)].lastMove()
		body.Heading, body.Velocity = body.Heading+turn, velocity
		body.Pos = s.Arena.Clamp(body.Pos.Project(body.Heading, velocity), engine.HalfBot)
		path = append(path, body)
	}
	return path
}

// Predict matches again, in the log as it was when the shot was aimed.
func (g *pattern) Predict(s *bot.Shot, path []engine.Body) ([]engine.Body, int) {
	then, since := *g, g.log.tick-s.Target.Tick()
	if since < 0 || len(g.log.stretches)-since < g.log.starts[len(g.log.starts)-1] {
		return path, 0
	}
	then.log.stretches = g.log.stretches[:len(g.log.stretches)-since]
	then.log.total -= since
	if moves := then.match(s); moves != nil {
		path = playForward(s, moves, path)
	}
	return path, 0
}

func (g *pattern) Paint(v *bot.View, c bot.Canvas) {
	s := v.Shot()
	if moves := g.match(&s); moves != nil {
		paintPast(c, s.Target, spans[len(spans)-1])
		paintPath(c, playForward(&s, moves, nil))
	} else if painter, ok := g.opening.(bot.Painter); ok {
		painter.Paint(v, c)
	}
}
