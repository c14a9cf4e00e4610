package wave

import "deflection/engine/geom"

// preciseCone drives the target with the engine's own movement, and measures where the wave meets its centre.
func (s *Shot) preciseCone() Cone {
	return Cone{s.preciseAngle(s.Direction), s.preciseAngle(-s.Direction)}
}

// preciseAngle tries several styles of driving toward the furthest point of a straight run. No driver
// beats that point, so a try is dropped as soon as it falls behind the best so far.
func (s *Shot) preciseAngle(side float64) float64 {
	q := s.newSearch(side)
	tries := s.stylesFor(q.firstCourse)
	for i := range tries {
		q.try(&tries[i])
	}
	return float64(side * s.Target.Now().Pos.Sub(s.Origin).AngleTo(q.best))
}

// EscapeRun returns the path by which the target reaches an edge of the precise cone: the forward one for
// way 1, and the other for −1. It has a point for each tick, but a straight finish at full speed is one leg.
func (s *Shot) EscapeRun(way float64) []geom.Vec {
	start := s.Target.Now().Pos
	best := []geom.Vec{start}
	q := s.newSearch(float64(way * s.Direction))
	for _, st := range s.stylesFor(q.firstCourse) {
		path, before := []geom.Vec{start}, q.best
		q.visit = func(pos geom.Vec) { path = append(path, pos) }
		q.try(&st)
		if q.best != before {
			path = append(path, s.Origin.Add(q.best))
			best = path
		}
	}
	return best
}

func (s *Shot) newSearch(side float64) search {
	line := s.Target.Now().Pos.Sub(s.Origin)
	goal := s.furthestRun(line, side)
	return search{Shot: s, side: side, best: line.Right().Scale(-side), firstGoal: goal, firstCourse: line.BearingTo(goal)}
}

// search finds the precise angle on one side. Its points are relative to the shot's origin.
type search struct {
	*Shot
	side        float64
	best        geom.Vec
	firstGoal   geom.Vec
	firstCourse float64
	visit       func(geom.Vec) // unless nil, it is given each place on the field that a try drives through
}

// beats reports whether a point lies further round than the best, by more than an angle too small to matter.
func (q *search) beats(p geom.Vec) bool { return q.side*q.best.Cross(p) > 0.0005*q.best.Dot(p) }

func (q *search) try(st *style) {
	const replanEvery = 4
	d := newDriver(q.Shot, st, q.side, q.firstCourse)
	pos, gap := d.Pos.Sub(q.Origin), q.Distance // gap is from the wave to the target
	goal := q.firstGoal
	for q.beats(goal) {
		if d.cruising() {
			q.best = goal // the rest is the straight run itself
			return
		}
		d.move(gap)
		radius := float64(float64(d.ticks) * q.Speed)
		next := d.Pos.Sub(q.Origin)
		nextGap := next.Len() - radius
		if nextGap <= 0 {
			met := pos.Add(next.Sub(pos).Scale(gap / (gap - nextGap)))
			if q.beats(met) {
				q.best = met
			}
			return
		}
		if q.visit != nil {
			q.visit(d.Pos)
		}
		pos, gap = next, nextGap
		if d.ticks%replanEvery == 0 || d.cruising() {
			goal = q.furthestLateRun(pos, q.side, radius)
			d.course = pos.BearingTo(goal)
		}
	}
}
