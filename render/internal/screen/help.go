package screen

import "deflection/render/internal/shape"

const introduction = "A gun must aim where its target will be. Each shot spreads from the gun as a wave, and as that passes " +
	"the target, the green arc shows the headings that would have hit. Pin a shot to see the path that the gun " +
	"predicted (yellow) beside the one really taken."

func (s *Screen) drawHelp() {
	dismiss := func() { s.help = false }
	s.modal(0.7, dismiss)
	r := shape.Around(s.bounds.Centre(), 1000, 480)
	s.card(r, s.theme.Rule)
	r = r.Inset(28, 22)
	title := r.CutTop(26)
	s.button(title.CutRight(56), "Close", "", dismiss)
	s.pen.Text(title, "Why did that shot miss?", s.theme.Title)
	r.CutTop(8)
	s.paragraph(&r, introduction, s.theme.Body.In(s.theme.Muted), 4)
	width := r.W / 3
	all := s.shortcuts(false)
	for _, groups := range [][]keyGroup{all[:2], all[2:3], all[3:]} {
		column := r.CutLeft(width)
		for _, group := range groups {
			column.CutTop(18)
			s.heading(&column, group.title)
			for _, c := range group.shortcuts {
				row := column.CutTop(23)
				s.pen.Text(row.CutLeft(100), c.name, s.theme.Strong)
				s.pen.Text(row, c.help, s.theme.Body.In(s.theme.Muted))
			}
		}
	}
}
