package screen

import (
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
	"deflection/render/internal/timeline"
)

// rightPanel is about one shot, and the side that fired it. In a melee it lists the bots.
func (s *Screen) rightPanel(r shape.Rect) {
	s.pen.Fill(r.CutLeft(1), theme.Rule)
	s.pen.Fill(r, theme.Panel)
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
		s.divide(column, 8)
		s.profile(column, geom.Clamp((r.H-480)/4, 32, 72), owner, shot)
		s.divide(column, 8)
		s.guns(column, owner, shot)
		s.values(column, shot)

		column.CutTop(8)
	})
}

// values lists what the strategies show: as a pinned shot was aimed, and now.
func (s *Screen) values(r *shape.Rect, shot *timeline.Shot) {
	list := func(title string, owner int, values []timeline.Value) {
		if len(values) == 0 {
			return
		}
		s.divide(r, 8)
		s.text(s.heading(r, title), s.Stage.Cast[owner].Name, theme.Caption.In(theme.BotColour(owner)).Right())
		for _, v := range values {
			line := r.CutTop(18)
			s.text(line.CutLeft(min(s.pen.Width(v.Name, theme.Small)+10, line.W/2)), v.Name, theme.Small)
			s.text(line, v.Text, theme.Small.In(theme.Bright).Right())
		}
	}
	if s.Pinned() != nil {
		list("Values at the aim", shot.Owner, shot.Sketch.Values)
	}
	for i, side := range s.Frame.Sides {
		list("Values now", i, side.Sketch.Values)
	}
}
