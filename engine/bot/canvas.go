package bot

import "deflection/engine/geom"

// Canvas is what a [Painter] draws on, in the field's coordinates.
type Canvas interface {
	Line(from, to geom.Vec, ink Ink)
	// Arc runs clockwise from one heading to another; a full turn makes a circle.
	Arc(centre geom.Vec, radius, from, to float64, ink Ink)
	Dot(at geom.Vec, ink Ink)
	// Box outlines a bot's box.
	Box(centre geom.Vec, ink Ink)
	Label(at geom.Vec, text string, ink Ink)
	// Show lists a named value beside the field, and in the inspector for the shot being aimed.
	Show(name, value string)
	// Print adds a line to the log, under the present tick.
	Print(line string)
}

// EstimateCanvas is a canvas that also takes a gun's estimate, to show beside the target's real motion.
type EstimateCanvas interface {
	Canvas
	ShowEstimate(e Estimate)
}

// Estimate is the steady motion that a gun expects of its target.
type Estimate struct {
	Heading, Velocity float64
	Turn              float64 // in a tick
	Window            int     // how many ticks were averaged; 1 for the present one alone
}

// Log is a canvas that takes printed lines, and ignores all else.
type Log func(line string)

// Print implements [Canvas], as do the methods below.
func (l Log) Print(line string) { l(line) }

//revive:disable:exported
func (Log) Line(_, _ geom.Vec, _ Ink)              {}
func (Log) Arc(_ geom.Vec, _, _, _ float64, _ Ink) {}
func (Log) Dot(geom.Vec, Ink)                      {}
func (Log) Box(geom.Vec, Ink)                      {}
func (Log) Label(geom.Vec, string, Ink)            {}
func (Log) Show(_, _ string)                       {}

//revive:enable:exported

// Ink says how to draw. The zero value is the painting bot's own colour, on the Sketch layer.
type Ink struct {
	Layer  Layer
	Colour Colour
	Fade   float64 // from 0, solid, to 1, invisible
}

// Layer is a part of the picture that users turn on and off.
type Layer uint8

// The layers that strategies paint on.
const (
	Sketch     Layer = iota // anything else
	Past                    // the stretch of history that a gun reads
	Prediction              // where a gun expects its target to go
	Dodge                   // a mover's options and dangers
)

// Colour is one of a palette that colour-blind people can tell apart.
type Colour uint8

// The colours. Own is the layer's usual colour for the painting bot.
const (
	Own Colour = iota
	Blue
	Orange
	Green
	Yellow
	Pink
	Red
	White
)

// ColourNames returns the names that users type, in the order of the constants.
func ColourNames() []string {
	return []string{"own", "blue", "orange", "green", "yellow", "pink", "red", "white"}
}
