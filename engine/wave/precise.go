package wave

import (
	"deflection/engine/geom"
)

// preciseCone drives the target with the engine's own movement, and measures where the wave meets its centre.
func (s *Shot) preciseCone() Cone {
	return Cone{s.preciseAngle(s.Direction), s.preciseAngle(-s.Direction)}
}

// preciseAngle tries several styles of driving toward the furthest point of a straight run. No driver
// beats that point, so a try is dropped as soon as it falls behind the best so far.
func (s *Shot) preciseAngle(side float64) float64 {
	line := s.Target.Now().Pos.Sub(s.Origin)
	f := flight{Shot: s, side: side, best: line.Right().Scale(-side), firstGoal: s.furthestRun(line, side)}
	f.firstCourse = line.BearingTo(f.firstGoal)
	tries := s.stylesFor(f.firstCourse)
	for i := range tries {
		f.try(&tries[i])
	}
	return float64(side * line.AngleTo(f.best))
}

// flight is the search for one side. Its points are relative to the shot's origin.
type flight struct {
	*Shot
	side        float64
	best        geom.Vec
	firstGoal   geom.Vec
	firstCourse float64
}

// beats reports whether a point lies further round than the best, by more than an angle too small to matter.
func (f *flight) beats(p geom.Vec) bool { return f.side*f.best.Cross(p) > 0.0005*f.best.Dot(p) }

func (f *flight) try(st *style) {
	const replanEvery = 4
	d := newDriver(f.Shot, st, f.side, f.firstCourse)
	pos, gap := d.Pos.Sub(f.Origin), f.Distance // gap is from the wave to the target
	for goal := f.firstGoal; f.beats(goal); {
		if d.cruising() {
			f.best = goal // the rest is the straight run itself
			return
		}
		d.move(gap)
		radius := float64(float64(d.ticks) * f.Speed)
		next := d.Pos.Sub(f.Origin)
		nextGap := next.Len() - radius
		if nextGap <= 0 {
			if met := pos.Add(next.Sub(pos).Scale(gap / (gap - nextGap))); f.beats(met) {
				f.best = met
			}
			return
		}
		if pos, gap = next, nextGap; d.ticks%replanEvery == 0 || d.cruising() {
			goal = f.furthestLateRun(pos, f.side, radius)
			d.course = pos.BearingTo(goal)
		}
	}
}
