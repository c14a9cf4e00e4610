// Package shape turns lines, boxes, arcs and text into the two things that a [Canvas] can draw: quads
// with a smooth outline, and glyphs. The window and the pictures differ only in their canvas.
//
// Here x points right and y down. Headings are still clockwise from the top.
package shape

import (
	"image"
	"image/color"
	"math"

	"deflection/engine/geom"
)

// Canvas is a surface of pixels. Each call draws over the ones before it.
type Canvas interface {
	// Clip limits the calls that follow to a rectangle.
	Clip(r image.Rectangle)
	// Quad must not keep q.
	Quad(q *Quad)
	// Glyph paints through a mask whose bounds are relative to at. A mask never changes.
	Glyph(mask *image.Alpha, at image.Point, c Colour)
}

// Colour is not premultiplied.
type Colour color.NRGBA

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Colour { return Colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Alpha returns the colour with that share of its opacity.
func (c Colour) Alpha(share float64) Colour {
	c.A = uint8(float64(c.A)*geom.Clamp(share, 0, 1) + 0.5)
	return c
}

// Mix returns the colour that share of the way to another.
func (c Colour) Mix(to Colour, share float64) Colour {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return Colour{mix(c.R, to.R), mix(c.G, to.G), mix(c.B, to.B), mix(c.A, to.A)}
}

// Quad is a convex patch of pixels, through which a rounded box shows.
type Quad struct {
	Corners [4]Corner // in order around the patch
	Half    geom.Vec  // the box's half size; zero fills the whole patch
	Round   float64   // the radius of the box's corners
	Stroke  float64   // the width of its outline; zero fills it
	Colour  Colour
}

// Corner is a point of the canvas, and the same point as seen from the centre of the box.
type Corner struct{ At, Local geom.Vec }

// Flat reports whether the whole patch is filled.
func (q *Quad) Flat() bool { return q.Half == geom.Vec{} }

// Cover returns how much of the pixel at a local point the box covers. The window's shader does the same.
func (q *Quad) Cover(local geom.Vec) float64 {
	x, y := math.Abs(local.X)-q.Half.X+q.Round, math.Abs(local.Y)-q.Half.Y+q.Round
	distance := geom.Vec{X: max(x, 0), Y: max(y, 0)}.Len() + min(max(x, y), 0) - q.Round
	if q.Stroke > 0 {
		distance = max(distance, -distance-q.Stroke)
	}
	return geom.Clamp(0.5-distance, 0, 1)
}
