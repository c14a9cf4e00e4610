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
