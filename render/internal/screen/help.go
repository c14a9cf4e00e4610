package screen

import (
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

const introduction = "A gun must aim where its target will be. Each shot spreads from the gun as a wave, and as that passes " +
	"the target, the green arc shows the headings that would have hit. Pin a shot to see the path that the gun " +
	"predicted (yellow) beside the one really taken (white)."

type helpSection struct {
	title string
	keys  [][2]string
}

var helpColumns = [2][]helpSection{{
	{"Time", [][2]string{
		{"Space", "Play or pause"},
		{"←  →", "One tick; with Shift, ten"},
		{"↑  ↓", "Previous or next event"},
		{"Page Up, Down", "Previous or next round"},
		{"Home, End", "Start or end of the round"},
		{"−  +", "Slower or faster"},
		{"1 to 7", "Stop on a kind of event"},
	}},
	{"Shots", [][2]string{
		{"Click", "Pin a bullet, a wave or a mark"},
		{"M", "Next miss; with Shift, the last"},
		{"Esc", "Unpin, or stop waiting"},
	}},
}, {
	{"Change, and replay to this moment", [][2]string{
		{"G", "The gun"},
		{"[  ]", "Its window; with Shift, by ten"},
		{"A", "Add or remove a ghost gun"},
		{"R", "The target's mover"},
		{"O", "Open another scenario"},
		{"Save a file", "Reload a script or a scenario"},
		{"C", "Copy the command for this moment"},
	}},
	{"View", [][2]string{
		{"Wheel, Z, X", "Zoom in or out"},
		{"Drag", "Pan"},
		{"F", "Fit the field, or the pinned shot"},
		{"Other letters", "Layers, as the legend lists them"},
	}},
}}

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
	for _, sections := range helpColumns {
		column := r.CutLeft(width)
		for _, section := range sections {
			column.CutTop(18)
			s.heading(&column, section.title)
			for _, key := range section.keys {
				row := column.CutTop(23)
				s.pen.Text(row.CutLeft(112), key[0], theme.Strong)
				s.pen.Text(row, key[1], theme.Body.In(theme.Muted))
			}
		}
	}
}
