package script

import (
	"math"
	"math/rand/v2"

	"go.starlark.net/starlark"

	"deflection/engine/geom"
)

var randomModule = module("random", starlark.StringDict{},
	function("random()", func(c call) starlark.Value { return number(c.uniform()) }),
	function("uniform(low, high)", func(c call) starlark.Value {
		return c.result(c.number(0) + float64((c.number(1)-c.number(0))*c.uniform()))
	}),
	function("randint(low, high)", func(c call) starlark.Value {
		low, high := int64(c.whole(0)), int64(c.whole(1))
		if high < low {
			c.refuse(1, "at least low")
		}
		return starlark.MakeInt64(low + c.stream().Int64N(high-low+1))
	}),
	function("choice(items)", func(c call) starlark.Value {
		items := c.items(0)
		if len(items) == 0 {
			c.fail("there is nothing to choose from")
		}
		return items[c.stream().IntN(len(items))]
	}),
	// Box and Muller's method, because NormFloat64 rests on package math.
	function("gauss(mean, deviation)", func(c call) starlark.Value {
		radius := math.Sqrt(-2 * geom.Log(1-c.uniform()))
		return c.result(c.number(0) + float64(c.number(1)*radius*geom.Cos(float64(geom.Tau*c.uniform()))))
	}),
)

func (c *call) stream() *rand.Rand {
	stream := c.instance().random
	if stream == nil {
		c.fail("the random stream belongs to a round, so draw from it in start_round or later, not at the top level")
	}
	return stream
}

// uniform draws from [0, 1). The conversion keeps Float64's own scaling out of a fused multiply-add.
func (c *call) uniform() float64 { return float64(c.stream().Float64()) }
