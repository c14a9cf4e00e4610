package screen

import (
	"cmp"
	"slices"
	"unicode"

	"deflection/render/internal/control"
	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
)

// shortcut is a key, or a pair of keys that go opposite ways, with its line in the help.
type shortcut struct {
	keys       []Key
	name, help string
	// do gets −1 for the first key of a pair, and otherwise 1.
	do func(way int)
}

type keyGroup struct {
	title     string
	shortcuts []shortcut
}

var misses = control.Breaks{timeline.Missed: true}

// shortcuts lists the keys. Those of menus, layers and breakpoints have only their help here.
func (s *Screen) shortcuts(shift bool) []keyGroup {
	stride, missWay := 1, 1
	if shift {
		stride, missWay = 10, -1
	}
	return []keyGroup{{"Time", []shortcut{
		{[]Key{' '}, "Space", "Play or pause", func(int) { s.TogglePlay() }},
		{[]Key{Left, Right}, "←  →", "One tick; with Shift, ten", func(way int) { s.Step(way * stride) }},
		{[]Key{Up, Down}, "↑  ↓", "Previous or next event", func(way int) { s.Jump(way, s.Breaks) }},
		{[]Key{PageUp, PageDown}, "Page Up, Down", "Previous or next round", s.SkipRound},
		{[]Key{Home, End}, "Home, End", "Start or end of the round", func(way int) { s.scrub(max(way, 0) * timeline.End) }},
		{[]Key{'-', '+', '_', '='}, "−  +", "Slower or faster", s.ChangeSpeed},
		{name: "1 to 7", help: "Stop on a kind of event"},
	}}, {"Shots", []shortcut{
		{name: "Click", help: "Pin a bullet, a wave or a mark"},
		{[]Key{'m'}, "M", "Next miss; with Shift, the last", func(int) { s.Jump(missWay, misses) }},
		{[]Key{'q'}, "Q", "Draw the next ghost's prediction", func(int) { s.Selected = (s.Selected + 1) % (len(s.Ghosts()) + 1) }},
		{[]Key{Escape}, "Esc", "Unpin, or stop waiting", func(int) { s.escape() }},
	}}, {"Change, and replay to this moment", []shortcut{
		{name: "G", help: "The gun"},
		{[]Key{'[', ']', '{', '}'}, "[  ]", "Its window; with Shift, by ten", func(way int) { s.ResizeWindow(way * stride) }},
		{[]Key{',', '.'}, ",  .", "Its bullet power", func(way int) { s.setPower(s.presentPower() + float64(way)/10) }},
		{name: "A", help: "Add or remove a ghost gun"},
		{name: "R", help: "The target's mover"},
		{name: "O", help: "Open another scenario"},
		{name: "N", help: "The seed"},
		{name: "Drag a tank", help: "While paused: start from there"},
		{name: "Save a file", help: "Reload a script or a scenario"},
	}}, {"View", []shortcut{
		{[]Key{'x', 'z'}, "Wheel, Z, X", "Zoom in or out", func(way int) { s.zoom(s.scene.View.Centre(), float64(way)/2) }},
		{name: "Drag", help: "Pan"},
		{[]Key{'f'}, "F", "Reset the view, or fit the shot", func(int) { s.fit() }},
		{name: "Other letters", help: "Layers, as the legend lists them"},
	}}, {"Present", []shortcut{
		{[]Key{'9', '0'}, "9  0", "Smaller or larger text", s.resizeText},
		{[]Key{F11, 'j'}, "F11, J", "Full screen", func(int) { s.FullScreen = !s.FullScreen }},
		{[]Key{Tab}, "Tab", "Hide or show the panels", func(int) { s.hidden = !s.hidden }},
		{[]Key{'l'}, "L", "Light or dark", func(int) { s.Light = !s.Light }},
		{[]Key{'k'}, "K", "Save a picture", func(int) { s.savePicture() }},
		{[]Key{'c'}, "C", "Copy this moment's command", func(int) { s.copyCommand() }},
	}}}
}

func (s *Screen) key(key Key, in Input) {
	char := unicode.ToLower(rune(key))
	switch {
	case s.menu != nil:
		s.menuKey(key)
	case key == '?' || key == Escape && s.help:
		s.help = !s.help
	default:
		s.shortcut(cmp.Or(in.Latin[char], char), in.Shift)
	}
}

func (s *Screen) shortcut(char rune, shift bool) {
	for _, group := range s.shortcuts(shift || char == '{' || char == '}') { // some layouts type braces without Shift
		for _, c := range group.shortcuts {
			switch i := slices.Index(c.keys, Key(char)); {
			case i%2 == 0 && len(c.keys) > 1:
				c.do(-1)
			case i >= 0:
				c.do(1)
			}
		}
	}
	for _, p := range s.pickers() {
		if p.key == char {
			s.open(p)
		}
	}
	for layer := range field.LayerCount {
		s.Layers[layer] = s.Layers[layer] != (layer.Legend().Key == char)
	}
	for kind := range timeline.MarkKinds {
		s.Breaks[kind] = s.Breaks[kind] != (breakKey(kind) == char)
	}
}

func breakKey(kind timeline.MarkKind) rune { return '1' + rune(kind) }

// escape undoes the most pressing of a wait, an error, a pin and the full screen.
func (s *Screen) escape() {
	switch {
	case s.Busy():
		s.Cancel()
	case s.Problem != nil:
		s.Problem = nil
	case s.Pinned() == nil:
		s.FullScreen = false
	default:
		s.Pin(nil)
	}
}

// scrub pauses at a tick of the present round.
func (s *Screen) scrub(tick int) {
	s.Playing = false
	s.Seek(timeline.Moment{Round: s.Goal().Round, Tick: tick})
}
