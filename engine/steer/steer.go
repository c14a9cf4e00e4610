// Package steer turns an intention, such as a course or an orbit, into one tick's [engine.Drive].
package steer

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

// Far is a distance ahead at which a bot does not brake yet.
const Far = 100

// Forward drives at full speed, nose first, and turns toward a heading.
func Forward(b *engine.Body, heading float64) engine.Drive {
	return engine.Drive{Ahead: Far, Turn: geom.Wrap(heading - b.Heading), MaxSpeed: engine.MaxSpeed}
}

// Along drives at full speed toward a heading, backward if that takes the smaller turn.
func Along(b *engine.Body, heading float64) engine.Drive {
	turn, way := geom.WrapHalf(heading - b.Heading)
	return engine.Drive{Ahead: float64(way * Far), Turn: turn, MaxSpeed: engine.MaxSpeed}
}

// To drives to a point and stops there, backward if that takes the smaller turn.
func To(b *engine.Body, p geom.Vec) engine.Drive {
	d := Along(b, b.Pos.BearingTo(p))
	// Only the part of the way that lies ahead is driven, so a near point is not circled for ever.
	d.Ahead = math.Copysign(b.Pos.DistanceTo(p)*geom.Cos(d.Turn), d.Ahead)
	return d
}

// Tangent returns the course that circles a centre: clockwise for direction 1, and the other way
// for −1. lean is Dir of the angle by which the course points away from the centre.
func Tangent(pos, centre geom.Vec, direction float64, lean geom.Vec) geom.Vec {
	out := pos.Sub(centre)
	return out.Right().Scale(direction * lean.Y).Add(out.Scale(lean.X))
}

// Stick is wall smoothing: a point Length ahead along the course, the tip, must stay clear of the walls.
type Stick struct {
	Length float64
	Margin float64 // the least distance from the tip to a wall
}

// Smooth turns a course, of any length, as little as it takes for the stick to be clear: clockwise for direction 1,
// and the other way for −1.
func (s Stick) Smooth(a *engine.Arena, pos, course geom.Vec, direction float64) geom.Vec {
	const walls, slack = 4, 1e-9
	tip := pos.Add(course.Unit().Scale(s.Length))
	for range walls {
		var outward geom.Vec
		var gap float64
		switch {
		case tip.X < s.Margin-slack:
			outward, gap = geom.Vec{X: -1}, pos.X
		case tip.X > a.Width-s.Margin+slack:
			outward, gap = geom.Vec{X: 1}, a.Width-pos.X
		case tip.Y < s.Margin-slack:
			outward, gap = geom.Vec{Y: -1}, pos.Y
		case tip.Y > a.Height-s.Margin+slack:
			outward, gap = geom.Vec{Y: 1}, a.Height-pos.Y
		default:
			return course
		}
		cos := geom.Clamp((gap-s.Margin)*(1/s.Length), -1, 1)
		course = outward.Rotate(geom.Vec{X: direction * math.Sqrt(1-float64(cos*cos)), Y: cos})
		tip = pos.Add(course.Scale(s.Length))
	}
	return course
}

// Follow drives along a course after smoothing it.
func (s Stick) Follow(a *engine.Arena, b *engine.Body, course geom.Vec, direction float64) engine.Drive {
	return Along(b, s.Smooth(a, b.Pos, course, direction).Heading())
}
