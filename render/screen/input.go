package screen

import (
	"slices"
	"time"
	"unicode"

	"deflection/engine/geom"
	"deflection/render"
	"deflection/render/control"
	"deflection/render/replay"
	"deflection/render/shape"
)

// Input is what the user has done since the last update.
type Input struct {
	Keys    []Key // in order, with a held key's repeats
	Shift   bool
	Pointer geom.Vec // in pixels
	Pressed bool     // the mouse button went down
	Down    bool     // it is down
	Wheel   float64  // notches away from the user
}

// Key is a character as typed, or one of the constants.
type Key rune

// The keys that type nothing.
const (
	Left Key = -1 - iota
	Right
	Up
	Down
	PageUp
	PageDown
	Home
	End
	Enter
	Escape
	Backspace
	Delete
	Tab
)

// spot is a part of the screen that answers to the mouse. Any of its functions may be nil.
type spot struct {
	shape.Rect
	tip   string
	plain bool // it does not ask for a click
	press func()
	click func() // on release, unless it was dragged
	drag  func(by geom.Vec)
	wheel func(notches float64)
}

// grip is a spot that the mouse button went down on.
type grip struct {
	spot
	at      geom.Vec
	dragged bool
}

// add notes a spot, and reports whether the mouse is over it.
func (s *Screen) add(r shape.Rect, sp spot) (hovered bool) {
	sp.Rect = s.pen.Visible(r)
	s.spots = append(s.spots, sp)
	return sp.Contains(s.pointer) && s.grip == nil && !s.help && (s.menu == nil || s.menu.drawing)
}

// hovered returns the topmost spot under the mouse that is wanted, or the zero spot.
func (s *Screen) hovered(wanted func(spot) bool) spot {
	for _, sp := range slices.Backward(s.spots) {
		if sp.Contains(s.pointer) && wanted(sp) {
			return sp
		}
	}
	return spot{}
}

func (sp spot) takesButton() bool { return sp.press != nil || sp.click != nil }

// Pointing reports whether the mouse is over something to click.
func (s *Screen) Pointing() bool {
	sp := s.hovered(spot.takesButton)
	return sp.takesButton() && !sp.plain
}

// Update takes input and lets time pass. It reports whether the screen must be drawn again.
func (s *Screen) Update(in Input, elapsed time.Duration) (changed bool) {
	acted := len(in.Keys) > 0 || in.Pressed
	if acted {
		s.notice = ""
	}
	changed = s.mouse(in) || acted
	for _, key := range in.Keys {
		s.key(key, in.Shift)
	}
	if acted {
		s.spots = s.spots[:0] // they may belong to a menu that has closed
	}
	if s.waited += elapsed; !s.Busy() {
		s.waited = 0
	}
	return s.Advance(elapsed) || changed
}

func (s *Screen) mouse(in Input) (changed bool) {
	at := in.Pointer.Scale(1 / s.scale)
	changed, s.pointer = at != s.pointer || in.Wheel != 0, at
	if sp := s.hovered(func(sp spot) bool { return sp.wheel != nil }); in.Wheel != 0 && sp.wheel != nil {
		sp.wheel(in.Wheel)
	}
	const slack = 4 // points that a click may wander
	if g := s.grip; g != nil {
		if !in.Pressed && g.drag != nil && at != g.at && (g.dragged || at.DistanceTo(g.at) > slack) {
			g.drag(at.Sub(g.at))
			g.at, g.dragged = at, true
		}
		if !in.Down || in.Pressed {
			if s.grip, changed = nil, true; g.click != nil && !g.dragged {
				g.click()
			}
		}
	}
	if in.Pressed {
		if s.grip = (&grip{spot: s.hovered(spot.takesButton), at: at}); s.grip.press != nil {
			s.grip.press()
		}
	}
	return changed
}

func (s *Screen) key(key Key, shift bool) {
	switch {
	case s.menu != nil:
		s.menuKey(key)
	case s.help && (key == Escape || key == '?'):
		s.help = false
	case key < 0:
		s.moveKey(key, shift)
	default:
		s.characterKey(unicode.ToLower(rune(key)), shift)
	}
}

func (s *Screen) moveKey(key Key, shift bool) {
	stride := 1
	if shift {
		stride = 10
	}
	switch key {
	case Left:
		s.Step(-stride)
	case Right:
		s.Step(stride)
	case Up:
		s.Jump(-1, s.Breaks)
	case Down:
		s.Jump(1, s.Breaks)
	case PageUp:
		s.SkipRound(-1)
	case PageDown:
		s.SkipRound(1)
	case Home:
		s.scrub(0)
	case End:
		s.scrub(replay.End)
	case Escape:
		s.escape()
	default:
	}
}

// escape undoes the most pressing of a wait, an error and a pin.
func (s *Screen) escape() {
	switch {
	case s.Busy():
		s.Cancel()
	case s.Problem != nil:
		s.Problem = nil
	default:
		s.Pin(nil)
	}
}

// scrub pauses at a tick of the present round.
func (s *Screen) scrub(tick int) {
	s.Playing = false
	s.Seek(replay.Moment{Round: s.Goal().Round, Tick: tick})
}

var misses = control.Breaks{replay.Missed: true}

func (s *Screen) characterKey(char rune, shift bool) {
	switch char {
	case ' ':
		s.TogglePlay()
	case '+', '=':
		s.ChangeSpeed(1)
	case '-', '_':
		s.ChangeSpeed(-1)
	case 'm':
		if shift {
			s.Jump(-1, misses)
		} else {
			s.Jump(1, misses)
		}
	case '[', ']', '{', '}':
		s.ResizeWindow(map[rune]int{'[': -1, ']': 1, '{': -10, '}': 10}[char])
	case 'z':
		s.zoom(s.scene.View.Centre(), 0.5)
	case 'x':
		s.zoom(s.scene.View.Centre(), -0.5)
	case 'f':
		s.fit()
	case 'c':
		s.copyCommand()
	case '?':
		s.help = true
	}
	for _, p := range s.pickers() {
		if p.key == char {
			s.open(p)
		}
	}
	for layer := range render.LayerCount {
		s.Layers[layer] = s.Layers[layer] != (layer.Legend().Key == char)
	}
	for kind := range replay.MarkKinds {
		s.Breaks[kind] = s.Breaks[kind] != (breakKey(kind) == char)
	}
}

func breakKey(kind replay.MarkKind) rune { return '1' + rune(kind) }
