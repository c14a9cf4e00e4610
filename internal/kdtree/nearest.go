package kdtree

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Nearest returns the count points nearest to p, nearest first. It is exact, and so slower than [Tree.Near].
// It reuses the memory of found.
func (t *Tree[T]) Nearest(found []Neighbour[T], p *Point, count int) []Neighbour[T] {
	if count == 0 {
		return found[:0]
	}
	s := search[T]{point: p, count: count, found: found[:0], reach: math.MaxFloat32}
	s.visit(&t.root)
	s.trim()
	return s.found
}

type search[T any] struct {
	point *Point
	count int
	found []Neighbour[T]
	reach float32 // no point at this squared distance or more is among the nearest
}

func (s *search[T]) visit(n *node[T]) {
	if n.children != nil {
		side, gap := n.side(s.point), s.point[n.axis]-n.cut
		s.visit(&n.children[side])
		if gap*gap < s.reach {
			s.visit(&n.children[1-side])
		}
		return
	}
	for i := range n.entries {
		if distance := s.point.Distance(&n.entries[i].point); distance < s.reach {
			s.found = append(s.found, Neighbour[T]{n.entries[i].value, distance})
		}
	}
	if len(s.found) >= 2*s.count {
		s.trim()
	}
}

// trim sorts what has been found, and keeps the nearest.
func (s *search[T]) trim() {
	slices.SortStableFunc(s.found, func(a, b Neighbour[T]) int { return cmp.Compare(a.Distance, b.Distance) })
	if len(s.found) >= s.count {
		s.found = s.found[:s.count]
		s.reach = s.found[s.count-1].Distance
	}
}

// Weighted yields the neighbours' values, each with a weight that fades from 1 to nothing at their mean
// squared distance. It leaves out those that are further.
func Weighted[T any](found []Neighbour[T]) iter.Seq2[T, float64] {
	return func(yield func(T, float64) bool) {
		var sum float32
		for _, n := range found {
			sum += n.Distance
		}
		nearness := float64(len(found)) / (float64(sum) + 1e-9)
		for _, n := range found {
			weight := 1 - float64(float64(n.Distance)*nearness)
			if weight > 0 && !yield(n.Value, weight*weight) {
				return
			}
		}
	}
}
