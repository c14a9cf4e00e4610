package script

import (
	"go.starlark.net/starlark"

	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/kdtree"
	"deflection/internal/odds"
	"deflection/internal/script/sandbox"
)

// votes collects hit intervals for one shot.
type votes struct {
	odds.Votes
	classic wave.Cone // whose guess factors the votes are counted in
}

var votesClass = &class[votes]{name: "votes", bytes: func(*votes) int { return 8 * odds.Bins }}

func newVotes(s *bot.Shot, shot starlark.Value) starlark.Value {
	return votesClass.of(votes{odds.NewVotes(s), s.Cone(wave.Classic)}, shot)
}

func init() {
	type self = *object[votes]
	m := members[self]{}
	m.method("add(low, high, weight?)", func(v self, c call) starlark.Value {
		const heaviest = 1e100 // no sum of such weights overflows
		leads := wave.Interval{Low: c.within(0, -heaviest, heaviest), High: c.within(1, -heaviest, heaviest)}
		if leads.High < leads.Low {
			c.refuse(1, "at least low")
		}
		v.it.Add(leads.Middle(), leads.HalfWidth(), c.withinOr(2, 0, heaviest, 1))
		return starlark.None
	})
	m.method("add_near(tree, features, count, cone)", addNear)
	m.method("peak(blur?)", func(v self, c call) starlark.Value {
		curve := v.it.Curve()
		curve.Blur(c.withinOr(0, 0, odds.Bins, 0.6))
		return number(v.it.classic.Lead(curve.Peak()))
	})
	votesClass.members = m.index()
}

// addNear has the values of a tree vote as the waves of the built-in knn do.
func addNear(v *object[votes], c call) starlark.Value {
	s, ok := c.args[0].(*storeValue)
	if !ok {
		c.refuse(0, "a kd_tree")
	}
	cone, ok := c.args[3].(*object[wave.Cone])
	if !ok {
		c.refuse(3, "a cone, from shot.cone()")
	}
	point := c.features(1, &s.it)
	s.it.found = s.it.tree.Near(s.it.found, &point, c.count(2))
	sandbox.Charge(c.thread, float64(len(s.it.found)))
	for item, weight := range kdtree.Weighted(s.it.found) {
		if !(item.low <= item.high) {
			c.fail("the tree's values must be pairs (low, high) of guess factors, and one is %s", item.value)
		}
		leads := wave.Interval{Low: cone.it.Lead(float64(item.low)), High: cone.it.Lead(float64(item.high))}
		v.it.Add(leads.Middle(), leads.HalfWidth(), weight)
	}
	return starlark.None
}
