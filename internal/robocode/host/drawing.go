package host

import (
	"math"

	"deflection/engine/bot"
	"deflection/engine/geom"
)

// drawing is what a robot painted in its latest turn.
type drawing []stroke

type stroke struct {
	kind   byte
	ink    bot.Ink
	at, to geom.Vec
	radius float64
	text   string
}

// The kinds of stroke, as the host's Sketch numbers them.
const (
	noMoreStrokes = iota
	lineStroke
	circleStroke
	textStroke
)

func readDrawing(r *reader, d drawing) drawing {
	for kind := r.byte(); kind != noMoreStrokes; kind = r.byte() {
		s := stroke{kind: kind, ink: inkOf(uint32(r.int())), at: geom.Vec{X: r.float(), Y: r.float()}}
		switch kind {
		case lineStroke:
			s.to = geom.Vec{X: r.float(), Y: r.float()}
		case circleStroke:
			s.radius = r.float()
		case textStroke:
			s.text = r.text()
		}
		if s.at.Len()+s.to.Len()+math.Abs(s.radius) < 1e7 { // and so is not NaN
			d = append(d, s)
		}
	}
	return d
}

func (d drawing) paint(c bot.Canvas) {
	const dotRadius = 3
	for _, s := range d {
		switch {
		case s.kind == lineStroke:
			c.Line(s.at, s.to, s.ink)
		case s.kind == textStroke:
			c.Label(s.at, s.text, s.ink)
		case s.radius > dotRadius:
			c.Arc(s.at, s.radius, 0, geom.Tau, s.ink)
		case s.radius >= 0:
			c.Dot(s.at, s.ink)
		}
	}
}

// palette has the red, green and blue of what robots mean by each colour, at full brightness.
var palette = []struct {
	colour bot.Colour
	rgb    [3]float64
}{
	{bot.White, [3]float64{1, 1, 1}},
	{bot.Red, [3]float64{1, 0, 0}},
	{bot.Orange, [3]float64{1, 0.65, 0}},
	{bot.Yellow, [3]float64{1, 1, 0}},
	{bot.Green, [3]float64{0, 1, 0}},
	{bot.Blue, [3]float64{0, 0.5, 1}},
	{bot.Pink, [3]float64{1, 0.3, 0.9}},
}

// inkOf returns the nearest ink to one of Java's colours. Robots paint on black, so a dark one is faint.
func inkOf(argb uint32) bot.Ink {
	channel := func(shift int) float64 { return float64(argb>>shift&0xff) / 0xff }
	rgb := [3]float64{channel(16), channel(8), channel(0)}
	brightness := max(rgb[0], rgb[1], rgb[2], 0.01)
	ink, nearest := bot.Ink{Fade: 1 - float64(channel(24)*max(brightness, 0.3))}, math.Inf(1)
	for _, entry := range palette {
		distance := 0.0
		for i, x := range entry.rgb {
			distance += math.Abs(x - max(rgb[i], 0.01)/brightness)
		}
		if distance < nearest {
			ink.Colour, nearest = entry.colour, distance
		}
	}
	return ink
}
