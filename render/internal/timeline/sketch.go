package timeline

import (
	"slices"
	"strings"

	"deflection/engine/bot"
	"deflection/engine/geom"
)

// Sketch is what one side's strategies painted at a moment.
type Sketch struct {
	strokes []stroke
	labels  []label
	Values  []Value
	size    int // in bytes, with the lines printed
}

// Value is a figure that a strategy shows.
type Value struct{ Name, Text string }

// stroke is kept small, because strokes are most of a round.
type stroke struct {
	kind   strokeKind
	layer  bot.Layer
	colour bot.Colour
	fade   float32
	x, y   float32
	more   [3]float32 // a line's other end, or an arc's radius and headings
}

type strokeKind uint8

const (
	lineStroke strokeKind = iota
	arcStroke
	dotStroke
	boxStroke
)

type label struct {
	at   geom.Vec
	text string
	ink  bot.Ink
}

// Paint draws the sketch again.
func (s *Sketch) Paint(c Surface) {
	for _, k := range s.strokes {
		at, ink := geom.Vec{X: float64(k.x), Y: float64(k.y)}, bot.Ink{Layer: k.layer, Colour: k.colour, Fade: float64(k.fade)}
		switch k.kind {
		case lineStroke:
			c.Line(at, geom.Vec{X: float64(k.more[0]), Y: float64(k.more[1])}, ink)
		case arcStroke:
			c.Arc(at, float64(k.more[0]), float64(k.more[1]), float64(k.more[2]), ink)
		case dotStroke:
			c.Dot(at, ink)
		case boxStroke:
			c.Box(at, ink)
		}
	}
	for _, l := range s.labels {
		c.Label(l.at, l.text, l.ink)
	}
}

// Predicted returns the centres of the boxes on the prediction layer.
func (s *Sketch) Predicted() (centres []geom.Vec) {
	for _, k := range s.strokes {
		if k.kind == boxStroke && k.layer == bot.Prediction {
			centres = append(centres, geom.Vec{X: float64(k.x), Y: float64(k.y)})
		}
	}
	return centres
}

// Surface is the part of a [bot.Canvas] that lies on the field.
type Surface interface {
	Line(from, to geom.Vec, ink bot.Ink)
	Arc(centre geom.Vec, radius, from, to float64, ink bot.Ink)
	Dot(at geom.Vec, ink bot.Ink)
	Box(centre geom.Vec, ink bot.Ink)
	Label(at geom.Vec, text string, ink bot.Ink)
}

// The limits on what one side paints in one tick. The rest is dropped.
const (
	maxStrokes = 5000
	maxTexts   = 200 // of labels, of values and of printed lines
	maxText    = 300 // bytes in each
)

// canvas is the [bot.Canvas] that makes sketches.
type canvas struct {
	Sketch
	printed []string
}

// take returns a copy of the sketch so far, and clears the canvas.
func (e *canvas) take() *Sketch {
	s := &Sketch{strokes: slices.Clone(e.strokes), labels: slices.Clone(e.labels), Values: slices.Clone(e.Values)}
	s.size = e.size + bytesOf(s.strokes) + bytesOf(s.labels) + bytesOf(s.Values)
	*e = canvas{Sketch{strokes: e.strokes[:0], labels: e.labels[:0], Values: e.Values[:0]}, e.printed[:0]}
	return s
}

func (e *canvas) add(kind strokeKind, at geom.Vec, ink bot.Ink, more [3]float32) {
	if len(e.strokes) < maxStrokes {
		e.strokes = append(e.strokes, stroke{kind, ink.Layer, ink.Colour, float32(ink.Fade), float32(at.X), float32(at.Y), more})
	}
}

func (e *canvas) keep(text string) string {
	if len(text) > maxText {
		text = strings.ToValidUTF8(text[:maxText], "") + "…"
	}
	const overhead = 64
	e.size += len(text) + overhead
	return text
}

func (e *canvas) Line(from, to geom.Vec, ink bot.Ink) {
	e.add(lineStroke, from, ink, [3]float32{float32(to.X), float32(to.Y)})
}

func (e *canvas) Arc(centre geom.Vec, radius, from, to float64, ink bot.Ink) {
	e.add(arcStroke, centre, ink, [3]float32{float32(radius), float32(from), float32(to)})
}

func (e *canvas) Dot(at geom.Vec, ink bot.Ink) { e.add(dotStroke, at, ink, [3]float32{}) }

func (e *canvas) Box(centre geom.Vec, ink bot.Ink) { e.add(boxStroke, centre, ink, [3]float32{}) }

func (e *canvas) Label(at geom.Vec, text string, ink bot.Ink) {
	if len(e.labels) < maxTexts {
		e.labels = append(e.labels, label{at, e.keep(text), ink})
	}
}

func (e *canvas) Show(name, value string) {
	if len(e.Values) < maxTexts {
		e.Values = append(e.Values, Value{e.keep(name), e.keep(value)})
	}
}

func (e *canvas) Print(line string) {
	if len(e.printed) < maxTexts {
		e.printed = append(e.printed, e.keep(line))
	}
}
