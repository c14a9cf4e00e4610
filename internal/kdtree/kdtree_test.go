package kdtree

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// scattered returns points that fill the first axes, as situations fill few of theirs.
func scattered(count int) []Point {
	random, points := rand.New(rand.NewPCG(1, 2)), make([]Point, count)
	for i := range points {
		points[i] = Point{random.Float32(), random.Float32(), random.Float32(), random.Float32() / 4}
	}
	return points
}

func values(found []Neighbour[int]) (all []int) {
	for _, n := range found {
		all = append(all, n.Value)
	}
	return all
}

func TestNearestIsExact(t *testing.T) {
	points, tree := scattered(2020), New[int](100_000)
	for i := range points[20:] {
		tree.Add(&points[20+i], 20+i)
	}
	for i, p := range points[:20] {
		all := tree.Values()
		slices.SortFunc(all, func(a, b int) int { return cmp.Compare(p.Distance(&points[a]), p.Distance(&points[b])) })
		count := 1 + 6*i*i // the last is more than there are
		assert.Equal(t, all[:min(count, 2000)], values(tree.Nearest(nil, &p, count)))
	}
}

func TestNearFindsTheNearestAmongFew(t *testing.T) {
	points, tree := scattered(5050), New[int](100_000)
	for i := range points[50:] {
		tree.Add(&points[50+i], 50+i)
	}
	for _, p := range points[:50] {
		all := tree.Near(nil, &p, 10_000)
		assert.Len(t, all, 5000)
		slices.SortFunc(all, func(a, b Neighbour[int]) int { return cmp.Compare(a.Distance, b.Distance) })
		assert.Equal(t, p.Distance(&points[all[0].Value]), all[0].Distance)
		few := tree.Near(nil, &p, 300)
		assert.Less(t, len(few), 300+leafSize)
		assert.Subset(t, values(few), values(all[:5]))
	}
}

func TestAFullTreeKeepsTheLatestPoints(t *testing.T) {
	for name, points := range map[string][]Point{"scattered": scattered(20_000), "all alike": make([]Point, 20_000)} {
		tree := New[int](1000)
		for i := range points {
			tree.Add(&points[i], i)
		}
		kept := values(tree.Near(nil, &Point{}, len(points)))
		assert.Len(t, kept, tree.Len(), name)
		assert.LessOrEqual(t, tree.Len(), 1000+leafSize, name)
		assert.Contains(t, kept, len(points)-1, name)
		assert.Greater(t, slices.Min(kept), len(points)/2, name)
	}
}
