package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

// Motion is a steady way of moving: on each tick, Step turns by Turn and is then taken.
type Motion struct {
	Step geom.Vec
	Turn float64
}

// Meet returns where a target that keeps this motion meets the shot: after the least n steps with n times
// the bullet's speed at least its distance, or at the first wall. visit, unless nil, is given each position.
func (m Motion) Meet(s *bot.Shot, visit func(geom.Vec)) geom.Vec {
	pos, step, turn := s.Target.Now().Pos, m.Step, geom.Dir(m.Turn)
	for reach := 0.0; !reaches(s, reach, pos); reach += s.Speed {
		step = step.Rotate(turn)
		if pos = pos.Add(step); !s.Arena.Inside(pos, engine.HalfBot) {
			return s.Arena.Clamp(pos, engine.HalfBot)
		}
		if visit != nil {
			visit(pos)
		}
	}
	return pos
}

// reaches reports whether a bullet that has flown so far is as far out as pos.
func reaches(s *bot.Shot, flown float64, pos geom.Vec) bool {
	line := pos.Sub(s.Origin)
	return flown*flown >= line.Dot(line)
}

// model reads a motion from the last window ticks of a target.
type model func(target scan.History, window int) Motion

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
	path := trail{c, s.Target.Now().Pos}
	path.end(g.model(s.Target, g.window).Meet(&s, path.extend))
}
