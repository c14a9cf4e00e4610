package geom

import "math"

// Segment is the straight stretch between two points, ends included.
type Segment struct{ From, To Vec }

// TouchesSquare reports whether s meets the upright square that reaches half from its centre each way.
func (s Segment) TouchesSquare(centre Vec, half float64) bool {
	from, to := s.From.Sub(centre), s.To.Sub(centre)
	if min(from.X, to.X) > half || max(from.X, to.X) < -half || min(from.Y, to.Y) > half || max(from.Y, to.Y) < -half {
		return false
	}
	along := to.Sub(from)
	return math.Abs(along.Cross(from)) <= half*(math.Abs(along.X)+math.Abs(along.Y))
}

// Crosses reports whether two segments meet. Parallel ones never do, even when they overlap.
func (s Segment) Crosses(t Segment) bool {
	sAlong, tAlong := s.To.Sub(s.From), t.To.Sub(t.From)
	gap := t.From.Sub(s.From)
	area := sAlong.Cross(tAlong)
	onS, onT := gap.Cross(tAlong)/area, gap.Cross(sAlong)/area
	return onS >= 0 && onS <= 1 && onT >= 0 && onT <= 1
}
