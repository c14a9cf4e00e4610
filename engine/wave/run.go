package wave

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

// This file treats the target as a point that runs at full speed in any direction. Points are relative
// to the shot's origin, and side 1 is clockwise.

func (s *Shot) wallsCone() Cone {
	line := s.Target.Now().Pos.Sub(s.Origin)
	reach := func(side float64) float64 { return float64(side * line.AngleTo(s.furthestRun(line, side))) }
	return Cone{reach(s.Direction), reach(-s.Direction)}
}

// furthestRun returns the point furthest to one side that a straight run from start
// reaches before the bullet, within the walls.
//
// The points that the target reaches first fill a circle of Apollonius. The answer is the tangent point
// seen from the origin or, if that lies past a wall, where the circle or the next wall meets that wall.
func (s *Shot) furthestRun(start geom.Vec, side float64) geom.Vec {
	ratio := engine.MaxSpeed / s.Speed
	cos2 := 1 - float64(ratio*ratio)
	centre := start.Scale(1 / cos2)
	best := start.Add(start.Right().Scale(side * ratio / math.Sqrt(cos2)))
	if s.onField(best) {
		return best
	}
	best = start
	radius2 := float64(centre.Dot(centre) * ratio * ratio)
	for _, w := range s.walls() {
		gap := w.offset - centre.Dot(w.outward)
		if chord2 := radius2 - float64(gap*gap); chord2 >= 0 {
			// Along any wall that the origin is inside of, the bearing grows toward the wall's right.
			foot, along := centre.Add(w.outward.Scale(gap)), w.outward.Right().Scale(side*math.Sqrt(chord2))
			end := s.ontoField(foot.Add(along))
			if off := end.Sub(centre); off.Dot(off) <= radius2*(1+1e-9) && side*best.Cross(end) > 0 {
				best = end
			}
		}
	}
	return best
}

// furthestLateRun is furthestRun for a wave that has already grown to a radius. The points reached first
// then fill a Cartesian oval, whose tangent has a closed form, and whose meeting with a wall has none.
func (s *Shot) furthestLateRun(start geom.Vec, side, radius float64) geom.Vec {
	ratio, distance := engine.MaxSpeed/s.Speed, start.Len()
	sin := ratio * radius / distance // of the best course's lean away from the origin
	cos := math.Sqrt(1 - float64(sin*sin))
	run := ratio * (distance*cos/math.Sqrt(1-float64(ratio*ratio)) - radius)
	tangent := start.Add(start.Right().Scale(side * cos).Add(start.Scale(sin)).Scale(run / distance))
	if s.onField(tangent) {
		return tangent
	}
	best := start
	for _, w := range s.walls() {
		beyond := tangent.Dot(w.outward)
		if beyond <= w.offset {
			continue
		}
		// Newton's method finds where along the wall runner and wave tie, from the tangent's bearing.
		along := w.outward.Right().Scale(side)
		from, gap := start.Dot(along), w.offset-start.Dot(w.outward)
		at := tangent.Dot(along) * w.offset / beyond
		for range 6 {
			ran, flown := geom.Vec{X: at - from, Y: gap}.Len(), geom.Vec{X: at, Y: w.offset}.Len()
			step := (ran - float64(ratio*(flown-radius))) * ran * flown / (float64((at-from)*flown) - float64(ratio*at*ran))
			at -= step
			if !(math.Abs(step) > 2) {
				break
			}
		}
		const clearance, slack = 1e-3, 0.5 // a course along the wall must not touch it
		end := s.ontoField(w.outward.Scale(w.offset - clearance).Add(along.Scale(at)))
		if start.DistanceTo(end) <= float64(ratio*(end.Len()-radius))+slack && side*best.Cross(end) > 0 {
			best = end
		}
	}
	return best
}

func (s *Shot) onField(p geom.Vec) bool { return s.Arena.Inside(s.Origin.Add(p), engine.HalfBot) }

func (s *Shot) ontoField(p geom.Vec) geom.Vec {
	return s.Arena.Clamp(s.Origin.Add(p), engine.HalfBot).Sub(s.Origin)
}
