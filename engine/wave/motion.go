package wave

import (
	"deflection/engine"
	"deflection/engine/geom"
)

// Motion is a steady way of moving: on each tick, Step turns by Turn and is then taken.
type Motion struct {
	Step geom.Vec
	Turn float64
}

// Steady returns the motion of a bot that keeps its velocity and rate of turn.
func Steady(heading, velocity, turn float64) Motion {
	return Motion{geom.Dir(heading).Scale(velocity), turn}
}

// Meet returns where a target that keeps this motion meets the shot: after the least n steps with n times
// the bullet's speed at least its distance, or at the first wall. visit, unless nil, is given each position.
func (m Motion) Meet(s *Shot, visit func(geom.Vec)) geom.Vec {
	pos, turn := s.Target.Now().Pos, geom.Dir(m.Turn)
	for flown := 0.0; !s.Reaches(flown, pos); flown += s.Speed {
		m.Step = m.Step.Rotate(turn)
		pos = pos.Add(m.Step)
		if !s.Arena.Inside(pos, engine.HalfBot) {
			return s.Arena.Clamp(pos, engine.HalfBot)
		}
		if visit != nil {
			visit(pos)
		}
	}
	return pos
}

// Reaches reports whether a bullet that has flown so far is as far out as pos.
func (s *Shot) Reaches(flown float64, pos geom.Vec) bool { return s.Origin.Within(flown, pos) }
