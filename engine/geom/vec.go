// Package geom holds the vectors, angles and elementary functions of the simulation.
//
// x points east and y north. A heading is in radians, clockwise from north.
//
// Everything here gives the same bits on every processor, which package math does not promise. Go may
// fuse a*b + c into one instruction that rounds once, so simulation code writes float64(a*b) + c, and
// takes its trigonometry, Exp and Log from here. The exact functions of package math (Sqrt, Abs, Floor,
// Mod and the like) are safe.
package geom

import "math"

// Vec is a point or a displacement.
type Vec struct{ X, Y float64 }

// Dir returns the unit vector along a heading.
func Dir(heading float64) Vec {
	sin, cos := Sincos(heading)
	return Vec{sin, cos}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns k·v.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the scalar product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns |v|·|w|·sin a, where a is the clockwise angle from v to w.
func (v Vec) Cross(w Vec) float64 { return float64(v.Y*w.X) - float64(v.X*w.Y) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1, or north if v is zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{0, 1}
	}
	return v.Scale(1 / length)
}

// Right returns v turned a quarter turn clockwise.
func (v Vec) Right() Vec { return Vec{v.Y, -v.X} }

// Rotate returns v turned clockwise by the angle a, given as Dir(a).
func (v Vec) Rotate(by Vec) Vec {
	return Vec{float64(v.X*by.Y) + float64(v.Y*by.X), float64(v.Y*by.Y) - float64(v.X*by.X)}
}

// Heading returns the heading along v, in [−π, π].
func (v Vec) Heading() float64 { return Atan2(v.X, v.Y) }

// AngleTo returns the clockwise angle from v to w, in [−π, π].
func (v Vec) AngleTo(w Vec) float64 { return Atan2(v.Cross(w), v.Dot(w)) }

// BearingTo returns the heading from the point v to the point p, in [−π, π].
func (v Vec) BearingTo(p Vec) float64 { return p.Sub(v).Heading() }

// DistanceTo returns the distance between two points.
func (v Vec) DistanceTo(p Vec) float64 { return p.Sub(v).Len() }

// Within reports whether the point p is at most a distance from v.
func (v Vec) Within(distance float64, p Vec) bool {
	line := p.Sub(v)
	return line.Dot(line) <= distance*distance
}

// Project returns the point at a distance from v along a heading.
func (v Vec) Project(heading, distance float64) Vec { return v.Add(Dir(heading).Scale(distance)) }
