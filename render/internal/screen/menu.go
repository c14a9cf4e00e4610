package screen

import (
	"cmp"
	"slices"
	"strings"

	"deflection/internal/spec"
	"deflection/render/internal/control"
	"deflection/render/internal/shape"
)

// menu is an open picker: a line to type in, over the offers that match it.
type menu struct {
	picker
	all    []spec.Description
	typed  []rune
	caret  int
	row    int // the one that Enter takes
	under  shape.Rect
	scroll scroll
}

const menuRow, menuRows = 26, 18

func (s *Screen) open(p picker) {
	s.menu, s.help = &menu{picker: p, all: p.offers()}, false
	s.menu.row = max(slices.IndexFunc(s.menu.all, func(d spec.Description) bool { return s.menu.inUse(d) != "" }), 0)
}

// inUse returns the chosen text that an offer stands for, if there is one. Of several, each has its own offer.
func (m *menu) inUse(d spec.Description) string {
	for _, text := range m.chosen {
		if text == d.Name || m.key != 'a' && (strings.HasPrefix(text, d.Name+"(") || control.NamesFile(text, d.Name)) {
			return text
		}
	}
	return ""
}

// matches returns the offers whose names hold what is typed, those that start with it first.
func (m *menu) matches() []spec.Description {
	var first, rest []spec.Description
	for _, d := range m.all {
		switch name, typed := spec.Fold(d.Name), spec.Fold(string(m.typed)); {
		case name == typed:
			first = slices.Insert(first, 0, d)
		case m.key == 'n' && typed != "": // a seed is taken as typed
		case strings.HasPrefix(name, typed):
			first = append(first, d)
		case strings.Contains(name, typed):
			rest = append(rest, d)
		}
	}
	return append(first, rest...)
}

// complete writes an offer out with its parameters, to be edited.
func (m *menu) complete(d spec.Description) {
	text := m.inUse(d)
	if !strings.Contains(text, "(") {
		text = d.Signature()
	}
	m.typed = []rune(text)
	m.caret, m.row = len([]rune(strings.TrimSuffix(text, ")"))), 0
}

func (s *Screen) take(d spec.Description) {
	text := s.menu.inUse(d)
	if text == "" && slices.ContainsFunc(d.Params, func(p spec.Param) bool { return p.Default == "" }) {
		s.menu.complete(d)
		return
	}
	s.menu.pick(cmp.Or(text, d.Name))
	s.menu = nil
}

func (s *Screen) menuKey(key Key) {
	m, matches := s.menu, s.menu.matches()
	switch {
	case key == Escape:
		s.menu = nil
	case key == Enter && len(matches) > 0:
		s.take(matches[m.row])
	case key == Enter && strings.TrimSpace(string(m.typed)) != "":
		s.menu = nil
		m.pick(strings.TrimSpace(string(m.typed)))
	case key == Tab && len(matches) > 0:
		m.complete(matches[m.row])
	case key == Up:
		m.row = max(m.row-1, 0)
	case key == Down:
		m.row = max(min(m.row+1, len(matches)-1), 0)
	default:
		m.edit(key)
	}
	m.scroll.offset = min(max(m.scroll.offset, float64(m.row+1-menuRows)*menuRow), float64(m.row)*menuRow)
}

func (m *menu) edit(key Key) {
	switch {
	case key == Left:
		m.caret = max(m.caret-1, 0)
	case key == Right:
		m.caret = min(m.caret+1, len(m.typed))
	case key == Home:
		m.caret = 0
	case key == End:
		m.caret = len(m.typed)
	case key == Backspace && m.caret > 0:
		m.typed = slices.Delete(m.typed, m.caret-1, m.caret)
		m.caret--
		m.row = 0
	case key == Delete && m.caret < len(m.typed):
		m.typed, m.row = slices.Delete(m.typed, m.caret, m.caret+1), 0
	case key > 0:
		m.typed = slices.Insert(m.typed, m.caret, rune(key))
		m.caret++
		m.row = 0
	}
}

func (s *Screen) drawMenu() {
	m, matches := s.menu, s.menu.matches()
	s.modal(0.35, func() { s.menu = nil })

	width, keys := 880.0, "Enter picks   ·   Tab writes out the parameters, to edit them   ·   Esc closes"
	if m.key == 'n' {
		width, keys = 280, "Enter picks   ·   Esc closes"
	}
	r := shape.Rect{X: m.under.X, Y: m.under.Bottom() + 6, W: width, H: float64(min(len(matches), menuRows))*menuRow + 80}.Within(s.bounds.Inset(8, 8))
	s.card(r, s.theme.Rule)
	s.entry(r.CutTop(50).Inset(10, 10), m)
	s.pen.Text(r.CutBottom(30).Inset(pad+6, 0), keys, s.theme.Caption)
	s.scrolled(&m.scroll, r, func(column *shape.Rect) {
		for i, d := range matches {
			row, face := column.CutTop(menuRow), shape.Colour{}
			if i == m.row {
				face = s.theme.Rule
			}
			s.pressable(row.Inset(-4, 0), face, "", func() { s.take(d) })
			mark := row.CutLeft(16)
			if m.inUse(d) != "" {
				s.pen.Dot(mark.Centre(), 3, s.theme.Blue)
			}
			s.text(row.CutLeft(230).Inset(4, 0), d.Name, s.theme.Strong)
			s.text(row, d.Help, s.theme.Small)
		}
	})
}

// entry draws the line being typed, moved so that the caret shows.
func (s *Screen) entry(r shape.Rect, m *menu) {
	s.pen.Rounded(r, corner, 0, s.theme.Backdrop)
	s.pen.Rounded(r, corner, 1, s.theme.Blue.Alpha(0.6))
	r = r.Inset(10, 0)
	defer s.pen.Clip(r)()
	style := s.theme.Code.In(s.theme.Foreground)
	caret := s.pen.Width(string(m.typed[:m.caret]), style)
	if len(m.typed) == 0 {
		s.pen.Text(r.Inset(4, 0), m.hint, s.theme.Small.In(s.theme.Faint))
	}
	r.X, r.W = r.X-max(caret+2-r.W, 0), s.pen.Width(string(m.typed), style)
	s.pen.Text(r, string(m.typed), style)
	s.pen.Fill(shape.Rect{X: r.X + caret, Y: r.Y + 7, W: 1, H: r.H - 14}, s.theme.Foreground)
}
