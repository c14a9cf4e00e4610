// Package kdtree finds points near a given one, in a time and a memory that do not grow without bound.
package kdtree

import "slices"

// Dims is the number of coordinates of a point.
const Dims = 12

// Point is a place. All its axes count alike.
type Point [Dims]float32

// Distance returns the square of the distance between two points.
func (p *Point) Distance(q *Point) float32 {
	var even, odd float32 // with two sums, the processor overlaps their additions
	for i := 0; i < Dims; i += 2 {
		d, e := p[i]-q[i], p[i+1]-q[i+1]
		even, odd = even+float32(d*d), odd+float32(e*e)
	}
	return even + odd
}

// Tree is a k-d tree with a value for each point. When it has grown to its capacity, each new point
// pushes out the oldest one near it.
type Tree[T any] struct {
	root   node[T]
	splits int // that it may still make
	count  int
	queue  []branch[T] // scratch for Near
}

type node[T any] struct {
	entries  []entry[T]  // of a leaf, oldest first
	children *[2]node[T] // below the cut, and from it on
	axis     int
	cut      float32
}

type entry[T any] struct {
	point Point
	value T
}

const leafSize = 24

// New returns an empty tree that will hold at most so many points, give or take a leaf.
func New[T any](capacity int) *Tree[T] { return &Tree[T]{splits: capacity / leafSize} }

// Len returns the number of points.
func (t *Tree[T]) Len() int { return t.count }

// Values returns the value of every point, in no order.
func (t *Tree[T]) Values() []T { return t.root.appendValues(make([]T, 0, t.count)) }

func (n *node[T]) appendValues(values []T) []T {
	if n.children != nil {
		return n.children[1].appendValues(n.children[0].appendValues(values))
	}
	for i := range n.entries {
		values = append(values, n.entries[i].value)
	}
	return values
}

// Add inserts a point.
func (t *Tree[T]) Add(p *Point, value T) {
	n := &t.root
	for n.children != nil {
		n = &n.children[n.side(p)]
	}
	switch {
	case len(n.entries) < leafSize:
	case t.splits > 0 && n.split():
		t.splits--
		n = &n.children[n.side(p)]
	default:
		n.entries = slices.Delete(n.entries, 0, 1)
		t.count--
	}
	n.entries = append(n.entries, entry[T]{*p, value})
	t.count++
}

func (n *node[T]) side(p *Point) int {
	if p[n.axis] < n.cut {
		return 0
	}
	return 1
}

// split cuts a leaf at its mean, on the axis of its widest spread. It fails if the points are all alike.
func (n *node[T]) split() bool {
	var widest float32
	for axis, first := range n.entries[0].point {
		var sum, squares float32
		for i := range n.entries {
			x := n.entries[i].point[axis] - first
			sum, squares = sum+x, squares+float32(x*x)
		}
		mean := sum / leafSize
		if spread := squares - float32(sum*mean); spread > widest {
			widest = spread
			n.axis, n.cut = axis, first+mean
		}
	}
	const alike = 1e-6
	if widest < alike {
		return false
	}
	all := n.entries
	n.entries, n.children = nil, &[2]node[T]{{entries: all[:0]}, {entries: make([]entry[T], 0, leafSize)}}
	for _, e := range all {
		child := &n.children[n.side(&e.point)]
		child.entries = append(child.entries, e)
	}
	return true
}

// Neighbour is a point's value, and the square of its distance.
type Neighbour[T any] struct {
	Value    T
	Distance float32
}

// branch is a part of the tree that a search has still to visit, and about how far away it is.
type branch[T any] struct {
	*node[T]
	distance float32
}

// Near returns the points of the leaves nearest to p, in no order, until there are at least count or the
// tree is used up. It reuses the memory of found.
func (t *Tree[T]) Near(found []Neighbour[T], p *Point, count int) []Neighbour[T] {
	found, t.queue = found[:0], append(t.queue[:0], branch[T]{node: &t.root})
	for len(t.queue) > 0 && len(found) < count {
		next := t.takeNearest()
		n := next.node
		for n.children != nil {
			side, gap := n.side(p), p[n.axis]-n.cut
			t.queue = append(t.queue, branch[T]{&n.children[1-side], next.distance + float32(gap*gap)})
			n = &n.children[side]
		}
		for i := range n.entries {
			found = append(found, Neighbour[T]{n.entries[i].value, p.Distance(&n.entries[i].point)})
		}
	}
	return found
}

func (t *Tree[T]) takeNearest() branch[T] {
	nearest, last := 0, len(t.queue)-1
	taken := t.queue[0]
	for i, b := range t.queue {
		if b.distance < taken.distance {
			nearest, taken = i, b
		}
	}
	t.queue[nearest], t.queue = t.queue[last], t.queue[:last]
	return taken
}
