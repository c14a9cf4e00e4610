package wave

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

// Interval is a range of leads (see [Shot.Lead]), or of guess factors.
type Interval struct{ Low, High float64 }

// Middle returns the centre of the range.
func (i Interval) Middle() float64 { return float64((i.Low + i.High) / 2) }

// HalfWidth returns the distance from the centre to either end.
func (i Interval) HalfWidth() float64 { return float64((i.High - i.Low) / 2) }

// Contains reports whether x lies in the range, ends included.
func (i Interval) Contains(x float64) bool { return x >= i.Low && x <= i.High }

// Interval returns the hit interval so far of a wave that has reached its target: the leads whose
// bullet met the box. It is an envelope, because beside a wall some of those bullets end on the wall first.
func (w *Wave) Interval() Interval {
	if w.measured == len(w.crossing) {
		return w.interval
	}
	e := extremes{axis: w.crossing[0].Sub(w.Origin), low: math.Inf(1), high: math.Inf(-1)}
	for i, centre := range w.crossing {
		e.addBox(centre.Sub(w.Origin), w.Radius(w.firstTick+i-1), w.Radius(w.firstTick+i))
	}
	left, right := e.axis.AngleTo(e.left), e.axis.AngleTo(e.right)
	if e.surrounded {
		left, right = -math.Pi, math.Pi
	}
	axis := w.Lead(e.axis.Heading())
	left, right = float64(left*w.Direction), float64(right*w.Direction)
	w.interval, w.measured = Interval{axis + min(left, right), axis + max(left, right)}, len(w.crossing)
	return w.interval
}

// RoughInterval estimates the hit interval of a target that the wave meets at pos, moving by step in a tick.
// One that crosses the bullet's path is the easier to hit, because it also runs into the bullet.
func (s *Shot) RoughInterval(pos, step geom.Vec) (middle, halfWidth float64) {
	line := pos.Sub(s.Origin)
	closing := line.Unit().Scale(s.Speed).Sub(step)
	return s.Lead(line.Heading()), engine.HalfBot * (math.Abs(closing.X) + math.Abs(closing.Y)) / max(closing.Dot(line), 1)
}

// extremes keeps the two points that lie furthest to each side of an axis, as seen from (0, 0).
type extremes struct {
	axis, left, right geom.Vec
	low, high         float64
	surrounded        bool // a box held (0, 0) itself
}

// addBox adds the part of a box that lies in a ring: its corners there, and where its sides cross the ring's edges.
func (e *extremes) addBox(centre geom.Vec, inner, outer float64) {
	const half = engine.HalfBot
	e.surrounded = e.surrounded || inner == 0 && max(math.Abs(centre.X), math.Abs(centre.Y)) <= half
	squares := [2]float64{float64(inner * inner), float64(outer * outer)}
	for _, side := range [2]float64{-half, half} {
		x, y := centre.X+side, centre.Y+side
		for _, corner := range [2]geom.Vec{{X: x, Y: centre.Y - half}, {X: x, Y: centre.Y + half}} {
			if d := corner.Dot(corner); d >= squares[0] && d <= squares[1] {
				e.add(corner)
			}
		}
		for _, square := range squares {
			// A circle that misses a side's line gives NaN, which fails every comparison.
			alongY, alongX := math.Sqrt(square-float64(x*x)), math.Sqrt(square-float64(y*y))
			for _, sign := range [2]float64{-1, 1} {
				if at := float64(sign * alongY); math.Abs(at-centre.Y) <= half {
					e.add(geom.Vec{X: x, Y: at})
				}
				if at := float64(sign * alongX); math.Abs(at-centre.X) <= half {
					e.add(geom.Vec{X: at, Y: y})
				}
			}
		}
	}
}

func (e *extremes) add(p geom.Vec) {
	// This grows with the angle from the axis, and needs no trigonometry.
	across, along := e.axis.Cross(p), e.axis.Dot(p)
	spread := math.Copysign(1-along/(math.Abs(along)+math.Abs(across)), across)
	if spread < e.low {
		e.low, e.left = spread, p
	}
	if spread > e.high {
		e.high, e.right = spread, p
	}
}
