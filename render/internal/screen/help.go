package screen

import (
	"slices"

	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

const introduction = "A gun must aim where its target will be. Each shot spreads from the gun as a wave, and as that passes " +
	"the target, the green arc shows the headings that would have hit. Pin a shot to see the path that the gun " +
	"predicted (yellow) beside the one really taken (white)."

func (s *Screen) drawHelp() {
	dismiss := func() { s.help = false }
	s.modal(0.7, dismiss)
	r := shape.Around(s.bounds.Centre(), 740, 470)
	s.card(r, theme.Rule)
	r = r.Inset(28, 22)
	title := r.CutTop(26)
	s.button(title.CutRight(56), "Close", "", dismiss)
	s.pen.Text(title, "Why did that shot miss?", theme.Title)
	r.CutTop(8)
	s.paragraph(&r, introduction, theme.Body.In(theme.Muted), 4)
	width := r.W / 2
	for groups := range slices.Chunk(s.shortcuts(false), 2) {
		column := r.CutLeft(width)
		for _, group := range groups {
			column.CutTop(18)
			s.heading(&column, group.title)
			for _, c := range group.shortcuts {
				row := column.CutTop(23)
				s.pen.Text(row.CutLeft(112), c.name, theme.Strong)
				s.pen.Text(row, c.help, theme.Body.In(theme.Muted))
			}
		}
	}
}
