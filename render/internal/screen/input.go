package screen

import (
	"slices"
	"time"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
)

// Input is what the user has done since the last update.
type Input struct {
	Keys    []Key         // in order, with a held key's repeats
	Latin   map[rune]rune // for letters of another alphabet, the Latin ones that stand for them as shortcuts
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
	F11
)

// hotspot is a part of the screen that answers to the mouse. Any of its functions may be nil.
type hotspot struct {
	shape.Rect
	tip   string
	plain bool // it does not ask for a click
	press func()
	click func() // on release, unless it was dragged
	drag  func(by geom.Vec)
	drop  func() // on release, if it was
	wheel func(notches float64)
}

// held is a hotspot that the mouse button went down on.
type held struct {
	hotspot
	at      geom.Vec
	dragged bool
}

// add notes a hotspot, and reports whether the mouse is over it.
func (s *Screen) add(r shape.Rect, sp hotspot) (hovered bool) {
	sp.Rect = s.pen.Visible(r)
	s.hotspots = append(s.hotspots, sp)
	return sp.Contains(s.pointer) && s.held == nil && !s.covered
}

// hovered returns the topmost hotspot under the mouse that is wanted, or the zero hotspot.
func (s *Screen) hovered(wanted func(hotspot) bool) hotspot {
	for _, sp := range slices.Backward(s.hotspots) {
		if sp.Contains(s.pointer) && wanted(sp) {
			return sp
		}
	}
	return hotspot{}
}

func (sp hotspot) takesButton() bool { return sp.press != nil || sp.click != nil }

// Pointing reports whether the mouse is over something to click.
func (s *Screen) Pointing() bool {
	sp := s.hovered(hotspot.takesButton)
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
		s.key(key, in)
	}
	if acted {
		s.hotspots = s.hotspots[:0] // they may belong to a menu that has closed
	}
	s.waited += elapsed
	if !s.Busy() {
		s.waited = 0
	}
	return s.Advance(elapsed) || changed
}

func (s *Screen) mouse(in Input) (changed bool) {
	at := in.Pointer.Scale(1 / s.scale)
	changed, s.pointer = at != s.pointer || in.Wheel != 0, at
	if sp := s.hovered(func(sp hotspot) bool { return sp.wheel != nil }); in.Wheel != 0 && sp.wheel != nil {
		sp.wheel(in.Wheel)
	}
	const slack = 4 // points that a click may wander
	if g := s.held; g != nil {
		if !in.Pressed && g.drag != nil && at != g.at && (g.dragged || at.DistanceTo(g.at) > slack) {
			g.drag(at.Sub(g.at))
			g.at, g.dragged = at, true
		}
		if !in.Down || in.Pressed {
			s.held, changed = nil, true
			if g.click != nil && !g.dragged {
				g.click()
			}
			if g.drop != nil && g.dragged {
				g.drop()
			}
		}
	}
	if in.Pressed {
		s.held = &held{hotspot: s.hovered(hotspot.takesButton), at: at}
		if s.held.press != nil {
			s.held.press()
		}
	}
	return changed
}
