package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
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
}

func (g *pattern) Members() []bot.Gun { return []bot.Gun{g.opening} }

func (g *pattern) StartRound(*bot.View) { g.log.startRound() }

func (g *pattern) Aim(v *bot.View, s bot.Shot) float64 {
	g.log.catchUp(s.Target)
	moves := g.match(&s)
	if moves == nil {
		return g.opening.Aim(v, s)
	}
	return s.Origin.BearingTo(playForward(&s, moves, nil))
}

// match returns what followed the most similar stretch, or nil if the log is too short.
func (g *pattern) match(s *bot.Shot) []stretch {
	if g.log.total < g.warmUp {
		return nil
	}
	flight := int(1.25*s.Distance/s.Speed) + 1
	return g.log.following(s.Target, flight)
}

// playForward returns where the target meets the shot if it makes the given moves, and then repeats the last.
func playForward(s *bot.Shot, moves []stretch, visit func(geom.Vec)) geom.Vec {
	pos, heading := s.Target.Now().Pos, s.Target.Now().Heading
	for n := 0; !s.Reaches(float64(n)*s.Speed, pos); n++ {
		turn, velocity := moves[min(n, len(moves)-1)].lastMove()
		heading += turn
		pos = s.Arena.Clamp(pos.Project(heading, velocity), engine.HalfBot)
		if visit != nil {
			visit(pos)
		}
	}
	return pos
}

func (g *pattern) Paint(v *bot.View, c bot.Canvas) {
	s := v.Shot()
	if moves := g.match(&s); moves != nil {
		paintPast(c, s.Target, spans[len(spans)-1])
		path := trail{c, s.Target.Now().Pos}
		path.end(playForward(&s, moves, path.extend))
	} else if painter, ok := g.opening.(bot.Painter); ok {
		painter.Paint(v, c)
	}
}
