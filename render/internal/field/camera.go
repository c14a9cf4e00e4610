package field

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// Camera is the part of the field in view. The zero value shows all of it.
type Camera struct {
	doublings float64  // of the scale that fits the field
	pan       geom.Vec // from the field's centre to the view's
}

// Viewport maps the field onto a view.
type Viewport struct {
	View   shape.Rect
	arena  *engine.Arena
	centre geom.Vec
	scale  float64 // points to a unit of the field
}

// border is the least room between the walls and the sides of a view, in points.
const border = 14

func fit(arena *engine.Arena, view shape.Rect) float64 {
	return max(min((view.W-2*border)/arena.Width, (view.H-2*border)/arena.Height), 1e-6)
}

// Viewport returns the camera's view of an arena.
func (c Camera) Viewport(arena *engine.Arena, view shape.Rect) Viewport {
	return Viewport{view, arena, arena.Clamp(arena.Centre().Add(c.pan), 0), fit(arena, view) * math.Exp2(c.doublings)}
}

// Zoom doubles the scale so many times, and keeps what lies under a point of the viewport where it is.
func (c *Camera) Zoom(l Viewport, at geom.Vec, doublings float64) {
	const closest = 16 // points to a unit
	anchor := l.Field(at)
	c.doublings = geom.Clamp(c.doublings+doublings, 0, max(math.Log2(closest/fit(l.arena, l.View)), 0))
	l = c.Viewport(l.arena, l.View)
	if c.doublings == 0 && doublings < 0 {
		*c = Camera{}
	} else {
		c.Drag(l, at.Sub(l.Point(anchor)))
	}
}

// CloseUp returns the camera that fills a view with a shot: where it left from, and where its target went and
// was expected, by its gun and by a ghost.
func CloseUp(arena *engine.Arena, view shape.Rect, s *timeline.Shot, ghost Ghost) Camera {
	points := append(s.Aiming.Sketch.Predicted(), s.Origin, s.Origin.Project(s.Aims[0].Heading, s.Origin.DistanceTo(s.Met())))
	if ghost.Sketch != nil {
		points = append(points, ghost.Sketch.Predicted()...)
	}
	for _, body := range s.Path {
		points = append(points, body.Pos)
	}
	return around(arena, view, points)
}

// Vast reports whether an arena is too large to watch whole.
func Vast(arena *engine.Arena) bool { return max(arena.Width, arena.Height) > 2000 }

// Follow returns the camera that keeps the bots in view, with room for an escape cone whichever way they face.
func Follow(arena *engine.Arena, view shape.Rect, bots []engine.Bot) Camera {
	var centre geom.Vec
	for _, b := range bots {
		centre = centre.Add(b.Pos.Scale(1 / float64(len(bots))))
	}
	reach := 250.0
	for _, b := range bots {
		reach = max(reach, 2.1*b.Pos.DistanceTo(centre))
	}
	corner := geom.Vec{X: reach, Y: reach}
	return around(arena, view, []geom.Vec{centre.Sub(corner), centre.Add(corner)})
}

func around(arena *engine.Arena, view shape.Rect, points []geom.Vec) Camera {
	low, high := geom.Vec{X: arena.Width, Y: arena.Height}, geom.Vec{}
	for _, v := range points {
		v = arena.Clamp(v, 0)
		low, high = geom.Vec{X: min(low.X, v.X), Y: min(low.Y, v.Y)}, geom.Vec{X: max(high.X, v.X), Y: max(high.Y, v.Y)}
	}
	const margin = 8 * engine.HalfBot
	part := engine.Arena{Width: high.X - low.X + margin, Height: high.Y - low.Y + margin}
	scale := max(fit(&part, view), fit(arena, view))
	// Beside a wall the view stays on the field, rather than centre the points.
	slack := geom.Vec{X: max(arena.Width-(view.W-2*border)/scale, 0), Y: max(arena.Height-(view.H-2*border)/scale, 0)}.Scale(0.5)
	pan := low.Add(high).Scale(0.5).Sub(arena.Centre())
	return Camera{math.Log2(scale / fit(arena, view)), geom.Vec{X: geom.Clamp(pan.X, -slack.X, slack.X), Y: geom.Clamp(pan.Y, -slack.Y, slack.Y)}}
}

// Drag moves the picture by so many points.
func (c *Camera) Drag(l Viewport, by geom.Vec) {
	c.pan = l.arena.Clamp(l.Field(l.View.Centre().Sub(by)), 0).Sub(l.arena.Centre())
}

// Point returns where a place on the field is drawn.
func (l Viewport) Point(v geom.Vec) geom.Vec {
	return l.View.Centre().Add(geom.Vec{X: v.X - l.centre.X, Y: l.centre.Y - v.Y}.Scale(l.scale))
}

// Field is the inverse of Point.
func (l Viewport) Field(p geom.Vec) geom.Vec {
	off := p.Sub(l.View.Centre()).Scale(1 / l.scale)
	return geom.Vec{X: l.centre.X + off.X, Y: l.centre.Y - off.Y}
}

// floor returns where the arena is drawn.
func (l Viewport) floor() shape.Rect {
	return shape.Around(l.Point(l.arena.Centre()), l.arena.Width*l.scale, l.arena.Height*l.scale)
}

func (l Viewport) arc(centre geom.Vec, radius, from, to float64) shape.Arc {
	return shape.Arc{Centre: l.Point(centre), Radius: radius * l.scale, From: from, To: to}
}
