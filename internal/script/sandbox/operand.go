package sandbox

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// operand stands for a right operand, from its guard to the operation, which is the next step. The
// interpreter does not know it, so leaves the operation to it, and there both operands can be weighed.
type operand struct {
	starlark.NoneType
	machine *Machine
	right   starlark.Value
}

// tupleOperand can also extend a list.
type tupleOperand struct{ *operand }

func (o tupleOperand) Iterate() starlark.Iterator { return starlark.Iterate(o.right) }

// factor guards the right side of *.
func (m *Machine) factor(v starlark.Value) starlark.Value {
	if _, float := v.(starlark.Float); float {
		return v
	}
	m.operand = operand{machine: m, right: v}
	return &m.operand
}

// addend guards the right side of += and |=, which copy the left side too if that cannot grow in place.
func (m *Machine) addend(v starlark.Value) starlark.Value {
	switch m.made(v).(type) {
	case starlark.String, starlark.Bytes:
		return m.factor(v)
	case starlark.Tuple:
		return tupleOperand{m.factor(v).(*operand)}
	}
	return v
}

func (o *operand) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if op == syntax.STAR {
		Charge(&o.machine.thread, max(repeated(left, o.right), repeated(o.right, left)))
	}
	result, err := starlark.Binary(op, left, o.right)
	if _, integer := result.(starlark.Int); integer || op != syntax.STAR {
		o.machine.made(result)
	}
	return result, err
}

// repeated returns the size of a sequence times a count, or 0 if they are not that.
func repeated(sequence, count starlark.Value) int {
	n, ok := count.(starlark.Int)
	if !ok {
		return 0
	}
	items := float64(min(max(n.Float(), 0), 1e18))
	switch sequence.(type) {
	case starlark.String, starlark.Bytes:
		items *= float64(starlark.Len(sequence)) / bytesPerStep
	case *starlark.List, starlark.Tuple:
		items *= float64(starlark.Len(sequence))
	default:
		return 0
	}
	return int(min(items, maxItems+1))
}
