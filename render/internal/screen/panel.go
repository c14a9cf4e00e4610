package screen

import (
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// rightPanel is about one shot, and the side that fired it. In a melee it lists the bots.
func (s *Screen) rightPanel(r shape.Rect) {
	s.pen.Fill(r.CutLeft(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Panel)
	s.scrolled(&s.scrolls.right, r, func(column *shape.Rect) {
		column.CutTop(8)
		if s.Frame.Sides == nil {
			for i := range s.Frame.Bots {
				s.bot(column, i)
			}
			return
		}
		shot, owner := s.Inspected(), s.Studied
		if shot != nil {
			owner = shot.Owner
		}
		s.inspector(column, shot)
		s.divide(column, 4)
		s.guns(column, owner, shot)
		s.divide(column, 6)
		s.motion(column)
		s.divide(column, 6)
		s.profile(column, geom.Clamp((r.H-560)/4, 28, 64), owner, shot)
		s.values(column, shot)

		column.CutTop(8)
	})
}

// values lists what the strategies show: as a pinned shot was aimed, and now.
func (s *Screen) values(r *shape.Rect, shot *timeline.Shot) {
	list := func(title, owner string, colour shape.Colour, values []timeline.Value) {
		if len(values) == 0 {
			return
		}
		s.divide(r, 8)
		s.text(s.heading(r, title), owner, s.theme.Caption.In(colour).Right())
		for _, v := range values {
			line := r.CutTop(18)
			s.text(line.CutLeft(min(s.pen.Width(v.Name, s.theme.Small)+10, line.W/2)), v.Name, s.theme.Small)
			s.text(line, v.Text, s.theme.Small.In(s.theme.Foreground).Right())
		}
	}
	title := "Values now"
	if s.Pinned() != nil {
		title = "Values at the aim"
		list(title, s.Stage.Cast[shot.Owner].Name, s.theme.BotColour(shot.Owner), shot.Aiming.Sketch.Values)
	}
	if ghost := s.ghost(); ghost.Sketch != nil {
		list(title, ghost.Name, ghost.Symbol.Colour, ghost.Sketch.Values)
	}
	for i, side := range s.Frame.Sides {
		list("Values now", s.Stage.Cast[i].Name, s.theme.BotColour(i), side.Sketch.Values)
	}
}
