package script

import (
	"math"
	"math/big"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"deflection/engine/geom"
)

// mathFunctions give the same bits on every processor. Each refuses what would make a NaN, so that the
// message names the line where things went wrong.
var mathFunctions = []*native{
	unary("sin(angle)", geom.Sin),
	unary("cos(angle)", geom.Cos),
	unary("tan(angle)", geom.Tan),
	unary("asin(x)", geom.Asin),
	unary("acos(x)", geom.Acos),
	unary("atan(x)", geom.Atan),
	unary("sqrt(x)", math.Sqrt),
	unary("exp(x)", geom.Exp),
	unary("log(x)", geom.Log),
	unary("wrap(angle)", geom.Wrap),
	unary("compass(angle)", geom.Compass),
	unary("radians(degrees)", geom.Radians),
	unary("degrees(radians)", geom.Degrees),
	function("sign(x)", func(c call) starlark.Value { return starlark.MakeInt(int(c.sign(0))) }),
	function("floor(x)", func(c call) starlark.Value { return integer(math.Floor(c.number(0))) }),
	function("ceil(x)", func(c call) starlark.Value { return integer(math.Ceil(c.number(0))) }),
	function("atan2(y, x)", func(c call) starlark.Value { return number(geom.Atan2(c.number(0), c.number(1))) }),
	function("hypot(x, y)", func(c call) starlark.Value { return number(geom.Vec{X: c.number(0), Y: c.number(1)}.Len()) }),
	function("pow(x, y)", func(c call) starlark.Value { return c.result(pow(c.number(0), c.number(1))) }),
	function("round(x, digits?)", roundTo),
	function("clamp(x, low, high)", clamp),
	function("sum(items, start?)", sum),
}

func unary(signature string, f func(float64) float64) *native {
	return function(signature, func(c call) starlark.Value { return c.result(f(c.number(0))) })
}

func (c *call) result(x float64) starlark.Value {
	if !(math.Abs(x) <= math.MaxFloat64) {
		c.fail("the result for %s is %v, which is not a finite number", strings.Trim(c.args.String(), "(,)"), number(x))
	}
	return number(x)
}

func integer(whole float64) starlark.Value {
	if math.Abs(whole) < 1<<62 {
		return starlark.MakeInt64(int64(whole))
	}
	n, _ := big.NewFloat(whole).Int(nil)
	return starlark.MakeBigInt(n)
}

// pow multiplies where it can, so that pow(x, 2) is x * x to the bit.
func pow(x, y float64) float64 {
	switch {
	case y != math.Trunc(y) || math.Abs(y) > math.MaxInt32:
		return geom.Exp(float64(y * geom.Log(x)))
	case y < 0:
		return 1 / pow(x, -y)
	}
	product := 1.0
	for n := int(y); n > 0; n /= 2 {
		if n%2 == 1 {
			product *= x
		}
		x *= x
	}
	return product
}

// roundTo rounds a half up, as Java does.
func roundTo(c call) starlark.Value {
	if !c.has(1) {
		return integer(math.Floor(c.number(0) + 0.5))
	}
	scale := pow(10, float64(c.whole(1)))
	return c.result(math.Floor(float64(c.number(0)*scale)+0.5) / scale)
}

// clamp returns one of its arguments as it is, so that integers stay fit for an index.
func clamp(c call) starlark.Value {
	x := c.number(0)
	low, high := c.number(1), c.number(2)
	switch {
	case x < low:
		return c.args[1]
	case x > high:
		return c.args[2]
	default:
		return c.args[0]
	}
}

func sum(c call) starlark.Value {
	items := c.items(0)
	if c.has(1) {
		items = append([]starlark.Value{c.args[1]}, items...)
	} else if len(items) == 0 {
		return starlark.MakeInt(0)
	}
	total := items[0]
	switch total.(type) {
	case starlark.Int, starlark.Float, vec:
	default:
		c.fail("adds numbers or vecs, not %s", describe(total))
	}
	for _, item := range items[1:] {
		next, err := starlark.Binary(syntax.PLUS, total, item)
		if err != nil {
			c.fail("%v", err)
		}
		total = next
	}
	return total
}
