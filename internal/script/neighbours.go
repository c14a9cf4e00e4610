package script

import (
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"deflection/internal/kdtree"
	"deflection/internal/script/sandbox"
)

// store is a k-d tree of a script's values.
type store struct {
	tree  *kdtree.Tree[stored]
	dims  int                        // of its points; 0 until it has one
	found []kdtree.Neighbour[stored] // scratch
}

// stored is a value in a tree. A pair of numbers is also kept unboxed, which makes voting twice as fast.
type stored struct {
	value     starlark.Value
	low, high float32 // low is NaN for any other value
}

func newStored(v starlark.Value) stored {
	pair, ok := asPoint(v)
	if !ok || math.Abs(pair.X)+math.Abs(pair.Y) > math.MaxFloat32 {
		pair.X = math.NaN()
	}
	return stored{v, float32(pair.X), float32(pair.Y)}
}

// pointBytes is the room that a point takes in a tree, whose leaves are partly empty.
const pointBytes = 112

var storeClass = &class[store]{name: "kd_tree", bytes: func(s *store) int { return pointBytes * s.tree.Len() }}

// storeValue is a store that len and for can be used on.
type storeValue struct{ object[store] }

func (s *storeValue) Len() int             { return s.it.tree.Len() }
func (s *storeValue) Truth() starlark.Bool { return s.Len() > 0 }
func (s *storeValue) String() string       { return fmt.Sprintf("<kd_tree of %d>", s.Len()) }

func (s *storeValue) Iterate() starlark.Iterator {
	values := make(starlark.Tuple, 0, s.Len())
	for _, item := range s.it.tree.Values() {
		values = append(values, item.value)
	}
	return values.Iterate()
}

var newStore = function("kd_tree(capacity?)", func(c call) starlark.Value {
	capacity := c.withinOr(0, 100, 1_000_000, 20_000)
	return &storeValue{*storeClass.of(store{tree: kdtree.New[stored](int(capacity))}, nil)}
})

func init() {
	type self = *object[store]
	m := members[self]{}
	m.method("add(features, value)", func(s self, c call) starlark.Value {
		point := c.features(0, &s.it)
		s.it.dims = starlark.Len(c.args[0])
		s.it.tree.Add(&point, newStored(c.args[1]))
		return starlark.None
	})
	m.method("nearest(features, count)", func(s self, c call) starlark.Value {
		point := c.features(0, &s.it)
		s.it.found = s.it.tree.Nearest(s.it.found, &point, c.count(1))
		sandbox.Charge(c.thread, float64(s.it.tree.Len()/10+len(s.it.found))) // the search may try much of the tree
		pairs := make([]starlark.Value, len(s.it.found))
		for i, n := range s.it.found {
			pairs[i] = starlark.Tuple{n.Value.value, number(math.Sqrt(float64(n.Distance)))}
		}
		return starlark.NewList(pairs)
	})
	storeClass.members = m.index()
}

// features takes a list of numbers, as long as those that the store has.
func (c *call) features(i int, s *store) (point kdtree.Point) {
	const largest = 1e9 // its square is far from the largest float32
	list, ok := c.args[i].(starlark.Indexable)
	if !ok {
		c.refuse(i, "a list of numbers")
	}
	if list.Len() == 0 || list.Len() > kdtree.Dims {
		c.fail("there must be 1 to %d features, not %d", kdtree.Dims, list.Len())
	}
	if s.dims > 0 && list.Len() != s.dims {
		c.fail("the tree's points have %d features, and this has %d", s.dims, list.Len())
	}
	for axis := range list.Len() {
		x, ok := finite(list.Index(axis))
		if !ok || math.Abs(x) > largest {
			c.fail("features[%d] must be a number within ±%g, not %s", axis, largest, describe(list.Index(axis)))
		}
		point[axis] = float32(x)
	}
	return point
}
