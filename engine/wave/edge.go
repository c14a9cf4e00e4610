package wave

import "deflection/engine/geom"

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
