package wave

import "math"

// LateralSpeed returns how fast the target crosses the line of sight.
func (s *Shot) LateralSpeed() float64 { return math.Abs(s.Target.Lateral(s.Origin, 0)) }

// Acceleration returns how much speed the target gained in its latest tick.
func (s *Shot) Acceleration() float64 {
	return math.Abs(s.Target.Now().Velocity) - math.Abs(s.Target.Ago(1).Velocity)
}

// Segment cuts one measure of a shot into slices, so that statistics can be kept for each.
type Segment struct {
	Measure func(*Shot) float64
	Cuts    []float64
}

// Slice returns the slice that a shot falls in, from 0 to len(Cuts).
func (g Segment) Slice(s *Shot) (slice int) {
	if len(g.Cuts) == 0 {
		return 0
	}
	x := g.Measure(s)
	for _, cut := range g.Cuts {
		if x >= cut {
			slice++
		}
	}
	return slice
}

// The usual segments.
var (
	ByDistance     = Segment{func(s *Shot) float64 { return s.Distance }, []float64{200, 350, 500}}
	ByLateralSpeed = Segment{(*Shot).LateralSpeed, []float64{1, 3.5, 6.5}}
	ByAcceleration = Segment{(*Shot).Acceleration, []float64{-0.01, 0.01}}
)

// ByWall returns the segment on [Shot.WallDistance].
func ByWall(way float64, cuts []float64) Segment {
	return Segment{func(s *Shot) float64 { return s.WallDistance(way) }, cuts}
}
