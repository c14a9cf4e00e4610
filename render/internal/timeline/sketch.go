package timeline

import (
	"slices"
	"strings"

	"deflection/engine/bot"
	"deflection/engine/geom"
)

// Sketch is what one side's strategies painted at a moment.
type Sketch struct {
	Strokes  []Stroke
	Labels   []Label
	Values   []Value
	Estimate bot.Estimate // zero unless the gun expects a steady motion
	size     int          // in bytes, with the lines printed
}

// Value is a figure that a strategy shows.
type Value struct{ Name, Text string }

// Label is some words at a place on the field.
type Label struct {
	At   geom.Vec
	Text string
	Ink  bot.Ink
}

// Stroke is one call to a [bot.Canvas]. It is kept small, because strokes are most of a recorded round.
type Stroke struct {
	Kind   StrokeKind
	layer  bot.Layer
	colour bot.Colour
	fade   float32
	x, y   float32
	More   [3]float32 // a line's other end, or an arc's radius and headings
}

// StrokeKind is the canvas's method that was called.
type StrokeKind uint8

// The kinds of stroke.
const (
	LineStroke StrokeKind = iota
	ArcStroke
	DotStroke
	BoxStroke
)

// At returns the stroke's start or centre.
func (k Stroke) At() geom.Vec { return geom.Vec{X: float64(k.x), Y: float64(k.y)} }

// Ink returns how the stroke was drawn.
func (k Stroke) Ink() bot.Ink {
	return bot.Ink{Layer: k.layer, Colour: k.colour, Fade: float64(k.fade)}
}

// Predicted returns the centres of the boxes on the prediction layer.
func (s *Sketch) Predicted() (centres []geom.Vec) {
	for _, k := range s.Strokes {
		if k.Kind == BoxStroke && k.layer == bot.Prediction {
			centres = append(centres, k.At())
		}
	}
	return centres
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

// sideCanvas also has a canvas for each ghost.
type sideCanvas struct {
	canvas
	ghosts []canvas
}

func (c *sideCanvas) Ghost(i int) bot.Canvas { return &c.ghosts[i] }

// take returns a copy of the sketch so far, and clears the canvas.
func (c *canvas) take() *Sketch {
	s := &Sketch{Strokes: slices.Clone(c.Strokes), Labels: slices.Clone(c.Labels), Values: slices.Clone(c.Values), Estimate: c.Estimate}
	s.size = c.size + bytesOf(s.Strokes) + bytesOf(s.Labels) + bytesOf(s.Values)
	*c = canvas{Sketch{Strokes: c.Strokes[:0], Labels: c.Labels[:0], Values: c.Values[:0]}, c.printed[:0]}
	return s
}

func (c *canvas) add(kind StrokeKind, at geom.Vec, ink bot.Ink, more [3]float32) {
	if len(c.Strokes) < maxStrokes {
		c.Strokes = append(c.Strokes, Stroke{kind, ink.Layer, ink.Colour, float32(ink.Fade), float32(at.X), float32(at.Y), more})
	}
}

func (c *canvas) keep(text string) string {
	if len(text) > maxText {
		text = strings.ToValidUTF8(text[:maxText], "") + "…"
	}
	const overhead = 64
	c.size += len(text) + overhead
	return text
}

func (c *canvas) Line(from, to geom.Vec, ink bot.Ink) {
	c.add(LineStroke, from, ink, [3]float32{float32(to.X), float32(to.Y)})
}

func (c *canvas) Arc(centre geom.Vec, radius, from, to float64, ink bot.Ink) {
	c.add(ArcStroke, centre, ink, [3]float32{float32(radius), float32(from), float32(to)})
}

func (c *canvas) Dot(at geom.Vec, ink bot.Ink) { c.add(DotStroke, at, ink, [3]float32{}) }

func (c *canvas) Box(centre geom.Vec, ink bot.Ink) { c.add(BoxStroke, centre, ink, [3]float32{}) }

func (c *canvas) Label(at geom.Vec, text string, ink bot.Ink) {
	if len(c.Labels) < maxTexts {
		c.Labels = append(c.Labels, Label{at, c.keep(text), ink})
	}
}

func (c *canvas) Show(name, value string) {
	if len(c.Values) < maxTexts {
		c.Values = append(c.Values, Value{c.keep(name), c.keep(value)})
	}
}

func (c *canvas) ShowEstimate(e bot.Estimate) { c.Estimate = e }

func (c *canvas) Print(line string) {
	if len(c.printed) < maxTexts {
		c.printed = append(c.printed, c.keep(line))
	}
}
