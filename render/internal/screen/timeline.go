package screen

import (
	"fmt"
	"math"
	"strconv"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// laneNames is the width of the column of names before the timeline.
const laneNames = 66

// roundNumber returns the least of 1, 2, 5, 10, 20... that is at least x.
func roundNumber(x float64) int {
	for power := 1; ; power *= 10 {
		for _, digit := range [...]int{1, 2, 5} {
			if float64(digit*power) >= x {
				return digit * power
			}
		}
	}
}

// rounds draws the match as a row of cells, each of which is one round or, if there are very many, several.
func (s *Screen) rounds(r shape.Rect) {
	s.pen.Text(r.CutLeft(laneNames), "Round", s.theme.Caption)
	total := s.Stage.Rounds
	each := roundNumber(float64(total) * (s.pen.Width(strconv.Itoa(total), s.theme.Caption) + 5) / r.W)
	width := r.W / math.Ceil(float64(total)/float64(each))
	at := func() int { return min(max(int((s.pointer.X-r.X)/r.W*float64(total))+1, 1), total) }
	cells := r
	for first := 1; first <= total; first += each {
		cell := cells.CutLeft(width)
		face := s.theme.Panel.Mix(s.theme.Raised, 0.6)
		style := s.theme.Caption.Centred()
		if s.add(cell, hotspot{
			press: func() { s.Seek(timeline.Moment{Round: first}) },
			drag:  func(geom.Vec) { s.Seek(timeline.Moment{Round: at()}) },
		}) {
			face = s.theme.Hover
		}
		round := s.Goal().Round
		present := round >= first && round < first+each
		if present {
			face, style.Colour = s.theme.Panel.Mix(s.theme.Blue, 0.35), s.theme.Foreground
		}
		cell.W--
		s.pen.Rounded(cell, 3, 0, face)
		label := strconv.Itoa(first)
		if present || s.pen.Width(strconv.Itoa(total), style)+8 < width || first == 1 || (first/each)%5 == 0 {
			s.pen.Text(cell, label, style)
		}
	}
}

// timeline draws the round: a ruler, over a lane of marks for each bot of a duel or one for a whole melee.
func (s *Screen) timeline(r shape.Rect) {
	names := r.CutLeft(laneNames)
	names.CutRight(5)
	const rulerHeight = 19
	s.pen.Text(names.CutTop(rulerHeight), "Tick", s.theme.Caption)
	round, span := s.Round, r.Inset(5, 0)
	last := float64(max(round.Last, 1))
	x := func(tick int) float64 { return span.X + span.W*float64(tick)/last }
	follow := func(geom.Vec) { s.scrub(int(math.Round(geom.Clamp((s.pointer.X-span.X)/span.W, 0, 1) * last))) }
	s.add(r, hotspot{press: func() { follow(geom.Vec{}) }, drag: follow})
	ruler := r.CutTop(rulerHeight)
	s.pen.Rounded(r, 4, 0, s.theme.Backdrop)
	s.pen.Fill(shape.Rect{X: span.X, Y: r.Y, W: x(s.Frame.Tick) - span.X, H: r.H}, s.theme.Backdrop.Mix(s.theme.Blue, 0.07))
	step := roundNumber(last * 60 / span.W)
	for tick := 0; tick <= round.Last; tick += step {
		s.pen.Fill(shape.Rect{X: x(tick), Y: ruler.Bottom() - 10, W: 1, H: 10}, s.theme.Rule)
		label := shape.Rect{X: x(tick) + 6, Y: ruler.Y + 1, W: s.pen.Width(strconv.Itoa(tick), s.theme.Caption), H: ruler.H}
		if label.Right() < r.Right() && !label.Inset(-5, 0).Contains(geom.Vec{X: x(s.Frame.Tick), Y: label.Y}) {
			s.pen.Text(label, strconv.Itoa(tick), s.theme.Caption)
		}
	}
	lanes := max(len(s.Frame.Sides), 1)
	height := r.H / float64(lanes)
	for i := range s.Frame.Sides {
		s.text(names.CutTop(height), s.Stage.Cast[i].Name, s.theme.Caption.In(s.theme.BotColour(i)))
	}
	s.marks(func(m *timeline.Mark) geom.Vec {
		return geom.Vec{X: x(m.Tick), Y: r.Y + height*(float64(m.Bot%lanes)+0.5)}
	}, follow)
	head := geom.Vec{X: x(s.Frame.Tick), Y: r.Y}
	s.pen.Line(head, geom.Vec{X: head.X, Y: r.Bottom()}, 1.5, s.theme.Foreground)
	s.pen.Triangle(head.Add(geom.Vec{Y: 1}), head.Add(geom.Vec{X: -4, Y: -5}), head.Add(geom.Vec{X: 4, Y: -5}), s.theme.Foreground)
}

// marks draws the events of the round. Where those of one kind crowd a lane, the first stands for all.
func (s *Screen) marks(place func(*timeline.Mark) geom.Vec, drag func(geom.Vec)) {
	var drawn [2][timeline.MarkKinds]float64 // the x of the latest
	round, pinned := s.Round, s.Pinned()
	for i := range round.Marks {
		m := &round.Marks[i]
		at, symbol := place(m), s.theme.MarkSymbol(m.Kind)
		radius, height := 3.0, 11.0
		isPinned := m.Shot != nil && m.Shot == pinned
		if latest := &drawn[m.Bot%max(len(s.Frame.Sides), 1)][m.Kind]; at.X-*latest >= 2 {
			*latest = at.X
		} else if !isPinned {
			continue
		}
		at.Y -= 2
		if m.Kind == timeline.Fired { // shots have a row of their own, under what becomes of them
			at.Y += 7.5
			radius, height = 2, 6
		}
		area := shape.Around(at, 8, height)
		sp := hotspot{tip: s.describe(m), drag: drag, press: func() {
			if round == s.Round {
				s.Visit(m)
			}
		}}

		if s.add(area, sp) || isPinned {
			s.pen.Dot(at, radius+3.5, s.theme.Foreground.Alpha(0.3))
		} else if m.Tick > s.Frame.Tick {
			symbol.Colour = symbol.Colour.Mix(s.theme.Backdrop, 0.4)
		}
		symbol.Draw(&s.pen, at, radius)
	}
}

// describe says what happened at a mark.
func (s *Screen) describe(m *timeline.Mark) string {
	what := s.Stage.Cast[m.Bot].Name + " " + markNames[m.Kind].did
	switch m.Kind {
	case timeline.Switched:
		what += " " + m.Shot.AimedBy
	case timeline.RoundEnd:
		what = "the round ended"
	default:
	}
	return fmt.Sprintf("Tick %d: %s", m.Tick, what)
}
