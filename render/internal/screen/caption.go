package screen

import (
	"fmt"

	"deflection/render/internal/shape"
)

// question cuts the scenario's question, if it has one, off the top of the field.
func (s *Screen) question(whole *shape.Rect) {
	if s.Stage.Question == "" {
		return
	}
	style := s.theme.Strong.Centred()
	lines := s.pen.Wrap(s.Stage.Question, style, whole.W-2*pad, 2)
	r := whole.CutTop(float64(len(lines))*style.Leading() + 8)
	s.pen.Fill(r, s.theme.Backdrop)
	r.CutTop(8)
	r = r.Inset(pad, 0)
	s.pen.Lines(&r, lines, style)
}

// caption stands in for the hidden panels, at the bottom of r: the inspected shot, the hit rates and the moment.
func (s *Screen) caption(whole *shape.Rect) {
	r := whole.CutBottom(74)
	s.pen.Fill(r.CutTop(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Panel)
	r = r.Inset(pad, 6)
	line := r.CutBottom(22)
	moment := fmt.Sprintf("round %d, tick %d", s.Frame.Round, s.Frame.Tick)
	s.button(line.CutRight(60), "Panels", "Show the panels again (Tab)", func() { s.hidden = false })
	line.CutRight(10)
	s.text(line.CutRight(124), moment, s.theme.Small.Right())
	if s.notice != "" {
		s.paragraph(&r, s.notice, s.theme.Body.In(s.theme.Green), 2)
	} else if shot := s.Inspected(); shot != nil {
		s.paragraph(&r, fmt.Sprintf("Shot %d. %s", shot.Number, shot.Aims[0].Why), s.theme.Body, 2)
	}
	if s.Frame.Sides == nil {
		return
	}
	rates := s.hitRates(s.Studied)
	if s.Selected > 0 && s.Selected < len(rates) {
		rates[1] = rates[s.Selected]
	}
	rates = rates[:min(len(rates), 2)]
	width := line.W / float64(len(rates))
	for _, gun := range rates {
		gun.symbol.Draw(&s.pen, line.CutLeft(10).Centre(), 3.8)
		line.CutLeft(6)
		s.word(&line, percent(gun.hits, s.Frame.Sides[s.Studied].Stats.Shots), s.theme.Strong, 6)
		s.text(line.CutLeft(min(s.pen.Width(gun.name, s.theme.Small), width-76)), gun.name, s.theme.Small)
		line.CutLeft(18)
	}
}
