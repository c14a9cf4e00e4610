package wave

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

// wall is a line that a bot's centre cannot cross.
type wall struct {
	outward geom.Vec // the unit normal
	offset  float64  // from the shot's origin, along outward
}

func (s *Shot) walls() [4]wall {
	return [4]wall{
		{geom.Vec{X: -1}, s.Origin.X - engine.HalfBot},
		{geom.Vec{Y: -1}, s.Origin.Y - engine.HalfBot},
		{geom.Vec{X: 1}, s.Arena.Width - engine.HalfBot - s.Origin.X},
		{geom.Vec{Y: 1}, s.Arena.Height - engine.HalfBot - s.Origin.Y},
	}
}

// wallsCone treats the target as a point that runs at full speed in any direction.
func (s *Shot) wallsCone() Cone {
	line := s.Target.Now().Pos.Sub(s.Origin)
	reach := func(side float64) float64 { return float64(side * line.AngleTo(s.furthestRun(line, side))) }
	return Cone{reach(s.Direction), reach(-s.Direction)}
}

// furthestRun returns the point furthest to one side (1 is clockwise) that a straight run from start
// reaches before the bullet, within the walls. Both points are relative to the shot's origin.
//
// The points that the target reaches first fill a circle of Apollonius. The answer is the tangent point
// seen from the origin or, if that lies past a wall, where the circle or the next wall meets that wall.
func (s *Shot) furthestRun(start geom.Vec, side float64) geom.Vec {
	ratio := engine.MaxSpeed / s.Speed
	cos2 := 1 - float64(ratio*ratio)
	centre := start.Scale(1 / cos2)
	best := start.Add(start.Right().Scale(side * ratio / math.Sqrt(cos2)))
	low := geom.Vec{X: engine.HalfBot, Y: engine.HalfBot}.Sub(s.Origin)
	high := geom.Vec{X: s.Arena.Width - engine.HalfBot, Y: s.Arena.Height - engine.HalfBot}.Sub(s.Origin)
	within := func(p geom.Vec) geom.Vec {
		return geom.Vec{X: geom.Clamp(p.X, low.X, high.X), Y: geom.Clamp(p.Y, low.Y, high.Y)}
	}
	if within(best) == best {
		return best
	}
	best = start
	radius2 := float64(centre.Dot(centre) * ratio * ratio)
	for _, w := range s.walls() {
		gap := w.offset - centre.Dot(w.outward)
		if chord2 := radius2 - float64(gap*gap); chord2 >= 0 {
			// Along any wall that the origin is inside of, the bearing grows toward the wall's right.
			foot, along := centre.Add(w.outward.Scale(gap)), w.outward.Right().Scale(side*math.Sqrt(chord2))
			end := within(foot.Add(along))
			if off := end.Sub(centre); off.Dot(off) <= radius2*(1+1e-9) && side*best.Cross(end) > 0 {
				best = end
			}
		}
	}
	return best
}

// WallDistance returns the guess factor, on the classic angle, at which a target that keeps circling
// the origin would meet a wall: forward for way 1, in reverse for −1. It is at most MaxWallDistance.
func (s *Shot) WallDistance(way float64) float64 {
	line, side := s.Target.Now().Pos.Sub(s.Origin), float64(way*s.Direction)
	classic := Classic.Open(s.Speed)
	angle := float64(MaxWallDistance * classic)
	for _, w := range s.walls() {
		if w.offset >= s.Distance {
			continue
		}
		// The orbit enters the wall here, and leaves it as far on the other side of the normal.
		along := math.Sqrt((s.Distance - w.offset) * (s.Distance + w.offset))
		entry := w.outward.Scale(w.offset).Sub(w.outward.Right().Scale(side * along))
		if ahead := float64(side * line.AngleTo(entry)); ahead > -1e-6 {
			angle = min(angle, max(ahead, 0))
		}
	}
	return angle / classic
}

// MaxWallDistance is where walls stop mattering to a shot.
const MaxWallDistance = 1.5
