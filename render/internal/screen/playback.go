package screen

import (
	"fmt"
	"math"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// playbackBar cuts the controls of time off the bottom of r.
func (s *Screen) playbackBar(whole *shape.Rect) {
	r := whole.CutBottom(math.Round(geom.Clamp(whole.H/4, 146, 162)))
	s.pen.Fill(r.CutTop(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Panel)
	r = r.Inset(pad, 7)
	s.buttons(r.CutTop(30))
	r.CutTop(7)
	s.rounds(r.CutTop(16))
	s.breakpoints(r.CutBottom(22))
	spare := max(r.H-56, 0) / 4
	r.CutTop(spare)
	r.CutBottom(4 + spare)
	s.timeline(r)
}

// icon is a row of signs, drawn for the forward direction: > is a triangle, | a bar and o a dot.
type icon string

func (i icon) draw(p *shape.Pen, centre geom.Vec, way float64, c shape.Colour) {
	widths, total := map[rune]float64{'>': 8, '|': 4, 'o': 7, ' ': 2}, 0.0
	for _, sign := range i {
		total += widths[sign]
	}
	x := -total / 2
	at := func(dx, y float64) geom.Vec { return centre.Add(geom.Vec{X: way * (x + dx), Y: y}) }
	for _, sign := range i {
		switch sign {
		case '>':
			p.Triangle(at(0.5, -4.5), at(7.5, 0), at(0.5, 4.5), c)
		case '|':
			p.Rounded(shape.Around(at(2, 0), 2, 11), 0, 0, c)
		case 'o':
			p.Dot(at(4, 0), 2.5, c)
		}
		x += widths[sign]
	}
}

func (s *Screen) buttons(r shape.Rect) {
	moves := [...]struct {
		icon          icon
		back, forward string
		move          func(way int)
	}{
		{">>|", "Back a round (Page Up)", "Next round (Page Down)", s.SkipRound},
		{">o", "Previous event (Up)", "Next event (Down)", func(way int) { s.Jump(way, s.Breaks) }},
		{"|>", "Back one tick (Left)", "Forward one tick (Right)", s.Step},
	}
	const width, playWidth = 30, 46
	group := r.CutLeft(2*float64(len(moves))*width + playWidth)
	s.pen.Rounded(group, corner, 0, s.theme.Raised)
	for _, m := range moves {
		back, forward := group.CutLeft(width), group.CutRight(width)
		s.pressable(back, s.theme.Raised, m.back, func() { m.move(-1) })
		s.pressable(forward, s.theme.Raised, m.forward, func() { m.move(1) })
		m.icon.draw(&s.pen, back.Centre(), -1, s.theme.Muted)
		m.icon.draw(&s.pen, forward.Centre(), 1, s.theme.Muted)
	}
	face, sign := s.theme.Blue, icon(" >")
	if s.add(group, hotspot{tip: "Play or pause (Space)", press: s.TogglePlay}) {
		face = face.Mix(s.theme.Foreground, 0.3)
	}
	if s.Playing {
		sign = "| |"
	}
	s.pen.Rounded(group.Inset(3, 0), corner, 0, face)
	sign.draw(&s.pen, group.Centre(), 1, s.theme.Backdrop)
	r.CutLeft(10)
	s.speed(r.CutLeft(128))
	r.CutLeft(10)
	if s.Frame.Sides != nil {
		s.button(r.CutLeft(80), "Next miss", "Go to the next miss and explain it (M; Shift+M goes back)", func() { s.Jump(1, misses) })
	}
	// The tick has a cell of its own, so that the words before it stand still.
	tick := r.CutRight(s.pen.Width(fmt.Sprint("tick ", s.Round.Last), s.theme.Title) + 1)
	s.pen.Text(tick, fmt.Sprint("tick ", s.Frame.Tick), s.theme.Title)
	r.CutRight(12)
	s.text(r, fmt.Sprintf("round %d of %d", s.Frame.Round, s.Stage.Rounds), s.theme.Body.In(s.theme.Muted).Right())
}

func (s *Screen) speed(r shape.Rect) {
	s.pen.Rounded(r, corner, 0, s.theme.Raised)
	s.button(r.CutLeft(26), "−", "Slower (−)", func() { s.ChangeSpeed(-1) })
	s.button(r.CutRight(26), "+", "Faster (+)", func() { s.ChangeSpeed(1) })
	text := fmt.Sprintf("%.0f ticks/s", s.Speed())
	if math.IsInf(s.Speed(), 1) {
		text = "top speed"
	}
	s.pen.Text(r, text, s.theme.Small.Centred())
}

// markNames says what each kind of event is called, when it stops play, and what a bot did.
var markNames = [timeline.MarkKinds]struct{ name, when, did string }{
	timeline.Fired:    {"shot", "the gun fires", "fired"},
	timeline.Hit:      {"hit", "one of its bullets hits", "scored a hit"},
	timeline.Missed:   {"miss", "one of its shots has missed", "missed"},
	timeline.HitWall:  {"wall hit", "a bot drives into a wall", "drove into a wall"},
	timeline.Rammed:   {"ram", "a bot rams another", "rammed"},
	timeline.Switched: {"gun change", "another virtual gun takes over", "changed to"},
	timeline.RoundEnd: {"round end", "a round ends", ""},
}

// breakpoints is also the legend of the timeline.
func (s *Screen) breakpoints(r shape.Rect) {
	s.pen.Text(r.CutLeft(laneNames), "Stop on", s.theme.Caption)
	for kind := range timeline.MarkKinds {
		names := markNames[kind]
		style := s.theme.Small
		edge := s.theme.Rule
		chip, face := r.CutLeft(s.pen.Width(names.name, style)+35), s.theme.Panel
		if s.Breaks[kind] {
			style.Colour = s.theme.Foreground
			face = s.theme.Panel.Mix(s.theme.Blue, 0.25)
			edge = s.theme.Blue
		}
		s.pressable(chip, face, fmt.Sprintf("Pause when %s (%c)", names.when, breakKey(kind)), func() { s.Breaks[kind] = !s.Breaks[kind] })
		s.pen.Rounded(chip, corner, 1, edge)
		chip.CutLeft(5)
		s.theme.MarkSymbol(kind).Draw(&s.pen, chip.CutLeft(18).Centre(), 3.6)
		s.pen.Text(chip, names.name, style)
		r.CutLeft(6)
	}
}
