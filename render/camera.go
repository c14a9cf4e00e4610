package render

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/shape"
)

// Camera is the part of the field in view. The zero value shows all of it.
type Camera struct {
	doublings float64  // of the scale that fits the field
	pan       geom.Vec // from the field's centre to the view's
}

// Lens maps the field onto a view.
type Lens struct {
	View   shape.Rect
	arena  *engine.Arena
	centre geom.Vec
	scale  float64 // points to a unit of the field
}

func fit(arena *engine.Arena, view shape.Rect) float64 {
	const margin = 14
	return max(min((view.W-2*margin)/arena.Width, (view.H-2*margin)/arena.Height), 1e-6)
}

// Lens returns the camera's view of an arena.
func (c Camera) Lens(arena *engine.Arena, view shape.Rect) Lens {
	return Lens{view, arena, arena.Clamp(arena.Centre().Add(c.pan), 0), fit(arena, view) * math.Exp2(c.doublings)}
}

// Zoom doubles the scale so many times, and keeps what lies under a point of the lens where it is.
func (c *Camera) Zoom(l Lens, at geom.Vec, doublings float64) {
	const closest = 16 // points to a unit
	anchor := l.Field(at)
	c.doublings = geom.Clamp(c.doublings+doublings, 0, max(math.Log2(closest/fit(l.arena, l.View)), 0))
	if l = c.Lens(l.arena, l.View); c.doublings == 0 && doublings < 0 {
		*c = Camera{}
	} else {
		c.Drag(l, at.Sub(l.Point(anchor)))
	}
}

// Drag moves the picture by so many points.
func (c *Camera) Drag(l Lens, by geom.Vec) {
	c.pan = l.arena.Clamp(l.Field(l.View.Centre().Sub(by)), 0).Sub(l.arena.Centre())
}

// Point returns where a place on the field is drawn.
func (l Lens) Point(v geom.Vec) geom.Vec {
	return l.View.Centre().Add(geom.Vec{X: v.X - l.centre.X, Y: l.centre.Y - v.Y}.Scale(l.scale))
}

// Field is the inverse of Point.
func (l Lens) Field(p geom.Vec) geom.Vec {
	off := p.Sub(l.View.Centre()).Scale(1 / l.scale)
	return geom.Vec{X: l.centre.X + off.X, Y: l.centre.Y - off.Y}
}

// floor returns where the arena is drawn.
func (l Lens) floor() shape.Rect {
	return shape.Around(l.Point(l.arena.Centre()), l.arena.Width*l.scale, l.arena.Height*l.scale)
}

func (l Lens) arc(centre geom.Vec, radius, from, to float64) shape.Arc {
	return shape.Arc{Centre: l.Point(centre), Radius: radius * l.scale, From: from, To: to}
}
