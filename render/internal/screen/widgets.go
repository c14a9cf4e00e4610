package screen

import (
	"fmt"
	"math"
	"strings"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
)

const (
	pad    = 14 // inside a panel
	corner = 6  // the radius of a button's corners
)

// text draws a line, and offers all of it as a tip if it had to be shortened.
func (s *Screen) text(r shape.Rect, text string, style shape.Style) {
	if !s.pen.Text(r, text, style) {
		s.add(r, hotspot{tip: text})
	}
}

// word draws a line at the left of r, and cuts it and a gap off.
func (s *Screen) word(r *shape.Rect, text string, style shape.Style, gap float64) {
	s.text(r.CutLeft(min(s.pen.Width(text, style), r.W)), text, style)
	r.CutLeft(gap)
}

// paragraph draws wrapped text at the top of r, and cuts it off.
func (s *Screen) paragraph(r *shape.Rect, text string, style shape.Style, mostLines int) {
	s.pen.Lines(r, s.pen.Wrap(text, style, r.W, mostLines), style)
}

// heading starts a section of a panel, and returns the rest of its line.
func (s *Screen) heading(r *shape.Rect, text string) shape.Rect {
	line := r.CutTop(22)
	s.word(&line, strings.ToUpper(text), s.theme.Heading, 8)
	return line
}

// divide draws a rule across a panel, between two sections.
func (s *Screen) divide(r *shape.Rect, gap float64) {
	r.CutTop(gap)
	s.pen.Fill(r.CutTop(1).Inset(-pad, 0), s.theme.Raised)
	r.CutTop(gap - 2)
}

// pressable draws the face of a button.
func (s *Screen) pressable(r shape.Rect, face shape.Colour, tip string, press func()) {
	if s.add(r, hotspot{tip: tip, press: press}) {
		face = s.theme.Hover
	}
	s.pen.Rounded(r, corner, 0, face)
}

func (s *Screen) button(r shape.Rect, label, tip string, press func()) {
	s.pressable(r, s.theme.Raised, tip, press)
	s.pen.Text(r, label, s.theme.Small.In(s.theme.Foreground).Centred())
}

// keycap draws the key for something at the right of r, and cuts it off.
func (s *Screen) keycap(r *shape.Rect, key rune) {
	face := shape.Around(r.CutRight(17).Centre(), 17, 15)
	s.pen.Rounded(face, 4, 1, s.theme.Rule)
	s.pen.Text(face, strings.ToUpper(string(key)), s.theme.Caption.Centred())
}

// card draws the ground of something that floats over the screen, and shields what it covers from the mouse.
func (s *Screen) card(r shape.Rect, edge shape.Colour) {
	s.pen.Rounded(r, 8, 0, s.theme.Panel.Mix(s.theme.Raised, 0.45))
	s.pen.Rounded(r, 8, 1, edge)
	s.add(r, hotspot{plain: true, press: func() {}, wheel: func(float64) {}})
}

// modal takes the mouse from all that has been drawn. A click outside what is drawn next dismisses that.
func (s *Screen) modal(dim float64, dismiss func()) {
	s.pen.Fill(s.bounds, s.theme.Backdrop.Alpha(dim))
	s.hotspots, s.covered = s.hotspots[:0], false
	s.add(s.bounds, hotspot{plain: true, press: dismiss})
}

func (s *Screen) tooltip() {
	sp := s.hovered(func(sp hotspot) bool { return sp.tip != "" })
	if sp.tip == "" || s.held != nil {
		return
	}
	style, width := s.theme.Small.In(s.theme.Foreground), 0.0
	lines := s.pen.Wrap(sp.tip, style, 320, 24)
	for _, line := range lines {
		width = max(width, min(s.pen.Width(line, style), 320))
	}
	r := shape.Around(s.pointer, math.Ceil(width)+20, float64(len(lines))*style.Leading()+12)
	switch view := s.scene.View; { // a side panel's tips go over the field, and leave its other lines in view
	case sp.Y < view.Y || s.menu != nil:
		r.Y = sp.Bottom() + 6
	case sp.X > view.Right() && sp.Y < s.bounds.Bottom()-60:
		r.X = view.Right() - 6 - r.W
	case sp.Right() < view.X && sp.Y < view.Bottom():
		r.X = view.X + 6
	default:
		r.Y = sp.Y - 6 - r.H
	}
	r = r.Within(s.bounds.Inset(6, 6))
	s.pen.Rounded(r, corner, 0, s.theme.Hover)
	r = r.Inset(9, 6)
	s.pen.Lines(&r, lines, style)
}

// scroll is how far a list has been moved.
type scroll struct{ offset, most float64 }

// scrolled has draw cut its content off the top of a column, and lets the wheel or a bar move that
// through r if it is too long.
func (s *Screen) scrolled(state *scroll, r shape.Rect, draw func(column *shape.Rect)) {
	defer s.pen.Clip(r)()
	move := func(by float64) { state.offset = geom.Clamp(state.offset+by, 0, state.most) }
	s.add(r, hotspot{wheel: func(notches float64) { move(-40 * notches) }})
	column := r.Inset(pad, 0)
	column.Y -= state.offset
	draw(&column)
	state.most = max(column.Y+state.offset-r.Bottom(), 0)
	if state.most == 0 && state.offset == 0 {
		return
	}
	state.most = max(state.most, state.offset) // content that shrinks does not move under the reader
	share := r.H / (r.H + state.most)
	track := r.CutRight(10)
	s.add(track, hotspot{press: func() {}, drag: func(by geom.Vec) { move(by.Y / share) }})
	s.pen.Rounded(shape.Rect{X: track.X + 3, Y: r.Y + state.offset*share + 2, W: 4, H: r.H*share - 4}, 2, 0, s.theme.Rule.Mix(s.theme.Faint, 0.4))
}

// signed formats a number with its sign, and never as minus zero.
func signed(x float64, decimals int) string {
	text := fmt.Sprintf("%+.*f", decimals, x)
	if strings.Trim(text[1:], "0.") == "" {
		return text[1:]
	}
	return strings.Replace(text, "-", "−", 1)
}

func degrees(radians float64) string { return signed(geom.Degrees(radians), 1) + "°" }

func percent(part, whole int) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

// number is signed, without the plus.
func number(x float64, decimals int) string { return strings.TrimPrefix(signed(x, decimals), "+") }
