package screen

import (
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
)

// reading is one thing that a gun estimates of its target.
type reading struct {
	name, unit string
	most       float64 // that the rules allow
	actual     func(before, now engine.Body) float64
	estimated  func(e bot.Estimate) float64
}

var readings = [...]reading{
	{
		"velocity", "", engine.MaxSpeed,
		func(_, now engine.Body) float64 { return now.Velocity },
		func(e bot.Estimate) float64 { return e.Velocity },
	},
	{
		"turn", "°", engine.MaxBodyTurn / geom.Degree,
		func(before, now engine.Body) float64 { return geom.Degrees(geom.Wrap(now.Heading - before.Heading)) },
		func(e bot.Estimate) float64 { return geom.Degrees(e.Turn) },
	},
}

// estimate is a gun's, with how it is drawn.
type estimate struct {
	bot.Estimate
	colour shape.Colour
}

// motion charts the target's velocity and turn around the aim, with what the gun and the selected ghost make of them.
func (s *Screen) motion(r *shape.Rect) {
	owner, side := s.inView()
	past, when := s.Frame.Trails[1-owner], "now"
	var future []engine.Body
	if shot := s.Pinned(); shot != nil {
		past, when = shot.Past, "at the aim"
		future = shot.Path[1:]
	}
	var estimates []estimate
	if e := side.Sketch.Estimate; e.Window > 0 {
		estimates = append(estimates, estimate{e, s.theme.Yellow})
	}
	if ghost := s.ghost(); ghost.Sketch != nil && ghost.Sketch.Estimate.Window > 0 {
		estimates = append(estimates, estimate{ghost.Sketch.Estimate, ghost.Symbol.Colour})
	}
	s.pen.Text(s.heading(r, "Target's motion"), when, s.theme.Caption.Right())
	for _, reading := range readings {
		line, chart := r.CutTop(18), r.CutTop(math.Round(geom.Clamp((s.bounds.H-480)/8, 24, 40)))
		s.add(shape.Rect{X: line.X, Y: line.Y, W: line.W, H: line.H + chart.H}, hotspot{
			tip: "The target's " + reading.name + " on each tick; a turn to the right is plus. The gun reads the shaded ticks, and from " +
				"the upright line on it expects its own level one. A pinned shot also shows what the target went on to do.",
		})
		s.pen.Text(line.CutLeft(48), reading.name, s.theme.Small.In(s.theme.Faint))
		column := line.W / 3
		figure := func(name string, value float64, colour shape.Colour) {
			s.text(line.CutLeft(column), name+" "+number(value, 1)+reading.unit, s.theme.Small.In(colour))
		}
		figure("real", reading.actual(past[max(len(past)-2, 0)], past[len(past)-1]), s.theme.Foreground)
		for _, e := range estimates {
			name := "uses"
			if e.Window > 1 {
				name = "mean"
			}
			figure(name, reading.estimated(e.Estimate), e.colour)
		}
		s.chart(chart, reading, slices.Concat(past, future), len(past)-1, estimates)
		r.CutTop(2)
	}
}

// chart draws a reading of a path, with the tick of the aim at a fixed place.
func (s *Screen) chart(r shape.Rect, reading reading, path []engine.Body, aim int, estimates []estimate) {
	const before, after = 45, 35 // ticks
	s.pen.Rounded(r, 3, 0, s.theme.Floor)
	defer s.pen.Clip(r)()
	at := func(ticks int, value float64) geom.Vec {
		return geom.Vec{X: r.X + r.W*float64(before+ticks)/(before+after), Y: r.Centre().Y - (r.H/2-2)*value/reading.most}
	}
	now := at(0, 0)
	for _, e := range estimates {
		if e.Window > 1 {
			from := at(-min(e.Window, aim), 0)
			s.pen.Fill(shape.Rect{X: from.X, Y: r.Y, W: now.X - from.X, H: r.H}, e.colour.Alpha(0.14))
		}
	}
	s.pen.Fill(shape.Rect{X: r.X, Y: now.Y, W: r.W, H: 1}, s.theme.Raised)
	s.pen.Fill(shape.Rect{X: now.X, Y: r.Y, W: 1, H: r.H}, s.theme.Faint)
	point := func(i int) geom.Vec { return at(i-aim, reading.actual(path[max(i-1, 0)], path[i])) }
	for i := max(aim-before, 0); i < min(len(path)-1, aim+after); i++ {
		s.pen.Line(point(i), point(i+1), 1.2, s.theme.Muted)
	}
	for _, e := range slices.Backward(estimates) {
		value := reading.estimated(e.Estimate)
		s.pen.Line(at(0, value), at(after, value), 1.6, e.colour)
	}
	s.pen.Dot(point(aim), 2.5, s.theme.Foreground)
}
