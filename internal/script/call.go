package script

import (
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/internal/script/sandbox"
	"deflection/internal/spec"
)

// call is one call of a native. Its methods return an argument as a Go value, or end the script.
type call struct {
	thread   *starlark.Thread
	fn       *native
	receiver starlark.Value
	args     starlark.Tuple
	named    []starlark.Tuple
}

func (c *call) instance() *instance { return sandbox.Host[*instance](c.thread) }

func (c *call) fail(format string, args ...any) {
	sandbox.Fail(c.thread, "%s: %s", c.fn.name, fmt.Sprintf(format, args...))
}

func (c *call) refuse(i int, want string) {
	c.fail("%s must be %s, not %s", c.fn.params[i], want, describe(c.args[i]))
}

// describe names a value in a message: a simple one by itself, and any other by its type.
func describe(v starlark.Value) string {
	switch v.(type) {
	case starlark.Float, starlark.Int, starlark.Bool, starlark.NoneType, starlark.String, vec:
		return v.String()
	}
	return "a value of type " + v.Type()
}

func (c *call) has(i int) bool { return i < len(c.args) && c.args[i] != nil }

// finite returns an int or a float that is neither infinite nor NaN.
func finite(v starlark.Value) (x float64, ok bool) {
	x, ok = starlark.AsFloat(v)
	return x, ok && math.Abs(x) <= math.MaxFloat64
}

func (c *call) number(i int) float64 {
	x, ok := finite(c.args[i])
	if !ok {
		c.refuse(i, "a finite number")
	}
	return x
}

func (c *call) numberOr(i int, otherwise float64) float64 {
	if !c.has(i) {
		return otherwise
	}
	return c.number(i)
}

func (c *call) within(i int, low, high float64) float64 {
	x := c.number(i)
	if x < low || x > high {
		c.refuse(i, fmt.Sprintf("from %v to %v", low, high))
	}
	return x
}

func (c *call) withinOr(i int, low, high, otherwise float64) float64 {
	if !c.has(i) {
		return otherwise
	}
	return c.within(i, low, high)
}

// whole takes 3.0 for 3.
func (c *call) whole(i int) int {
	x, ok := finite(c.args[i])
	if !ok || x != math.Trunc(x) || math.Abs(x) > math.MaxInt32 {
		c.refuse(i, "a whole number of at most 31 bits")
	}
	return int(x)
}

func (c *call) count(i int) int {
	n := c.whole(i)
	if n < 0 {
		c.refuse(i, "0 or more")
	}
	return n
}

// sign returns 1 or −1, and 1 if the argument is left out.
func (c *call) sign(i int) float64 { return geom.Sign(c.numberOr(i, 1)) }

func (c *call) text(i int) string {
	text, ok := c.args[i].(starlark.String)
	if !ok {
		c.refuse(i, "a string")
	}
	return string(text)
}

// word returns the index of one of the words, and 0 if the argument is left out.
func (c *call) word(i int, words []string) int {
	if !c.has(i) {
		return 0
	}
	word := c.text(i)
	n := slices.Index(words, spec.Fold(word))
	if n < 0 {
		c.fail("%v", spec.Unknown(c.fn.params[i], word, words))
	}
	return n
}

func (c *call) point(i int) geom.Vec {
	p, ok := asPoint(c.args[i])
	if !ok {
		c.refuse(i, "a point, as a finite vec or (x, y)")
	}
	return p
}

// body takes as the first argument a tank, or what arena.move or body() made.
func (c *call) body() *engine.Body {
	switch v := c.args[0].(type) {
	case *object[scan.History]:
		return &v.it.Now().Body
	case *object[body]:
		return &v.it.Body
	}
	c.refuse(0, "a tank or a body")
	return nil
}

// items takes a list, a tuple or a range, and charges for reading it.
func (c *call) items(i int) []starlark.Value {
	sequence, ok := c.args[i].(starlark.Sequence)
	if !ok {
		c.refuse(i, "a list")
	}
	sandbox.Charge(c.thread, float64(sequence.Len()))
	return slices.AppendSeq(make([]starlark.Value, 0, sequence.Len()), starlark.Elements(sequence))
}
