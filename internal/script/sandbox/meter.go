package sandbox

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The names of the meters, which no script can spell.
const (
	itemsMeter   = "$items"
	sliceMeter   = "$slice"
	operandMeter = "$operand"
	returnMeter  = "$return"
)

var meters = map[string]func(m *Machine, v starlark.Value) starlark.Value{
	itemsMeter:   (*Machine).meterItems,
	sliceMeter:   (*Machine).meterSlice,
	operandMeter: (*Machine).meterOperand,
	returnMeter:  (*Machine).noteReturn,
}

// meter is what a script subscripts with the value to be metered.
type meter struct {
	starlark.NoneType
	machine *Machine
	pass    func(m *Machine, v starlark.Value) starlark.Value
}

func (m *meter) Get(v starlark.Value) (starlark.Value, bool, error) {
	return m.pass(m.machine, v), true, nil
}

// items returns the length of a container or a text, and 0 for any other value.
func items(v starlark.Value) float64 {
	switch v.(type) {
	case starlark.Float, starlark.Int:
		return 0
	case starlark.String, starlark.Bytes:
		return float64(starlark.Len(v)) / itemBytes
	}
	return float64(max(starlark.Len(v), 0))
}

func (m *Machine) meterItems(v starlark.Value) starlark.Value {
	Charge(&m.thread, items(v))
	return v
}

func (m *Machine) noteReturn(v starlark.Value) starlark.Value {
	if m.thread.CallStackDepth() == 1 {
		m.returnedAt = m.thread.DebugFrame(0).Position()
	}
	return v
}

// sliced is a sequence that charges for the slice that is taken of it.
type sliced struct {
	starlark.Sliceable
	machine *Machine
}

func (m *Machine) meterSlice(v starlark.Value) starlark.Value {
	switch v := v.(type) {
	case *starlark.List, starlark.Tuple:
		return sliced{v.(starlark.Sliceable), m}
	}
	return v
}

func (s sliced) Slice(start, end, step int) starlark.Value {
	return s.machine.meterItems(s.Sliceable.Slice(start, end, step))
}

// operand stands in for a right operand. The interpreter does not know its type, and so hands it the
// operation, with the left operand. That is the very next step, so a machine needs only one.
type operand struct {
	starlark.Value
	machine *Machine
}

// listOperand is an operand that += can also add to a list in place.
type listOperand struct{ *operand }

func (m *Machine) meterOperand(v starlark.Value) starlark.Value {
	switch v.(type) {
	case starlark.Int, starlark.String:
		m.operand = operand{v, m}
		return &m.operand
	case *starlark.List, starlark.Tuple:
		m.operand = operand{v, m}
		return listOperand{&m.operand}
	}
	return v
}

// Iterate goes through a copy, because the list may be added to itself.
func (o listOperand) Iterate() starlark.Iterator {
	o.machine.meterItems(o.Value)
	return starlark.Tuple(slices.Collect(starlark.Elements(o.Value.(starlark.Iterable)))).Iterate()
}

func (o *operand) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	work := items(left) + items(o.Value)
	if op == syntax.STAR && work > 0 {
		work *= repeats(left) + repeats(o.Value)
	}
	Charge(&o.machine.thread, work)
	result, err := starlark.Binary(op, left, o.Value)
	if n, ok := result.(starlark.Int); ok && isHuge(n) {
		Fail(&o.machine.thread, "too large: an integer may have at most %d bits", maxBits)
	}
	return result, err
}

// repeats returns the value of a positive integer, and 0 for anything else.
func repeats(v starlark.Value) float64 {
	if n, ok := v.(starlark.Int); ok {
		return max(float64(n.Float()), 0)
	}
	return 0
}

func isHuge(n starlark.Int) bool {
	_, small := n.Int64()
	return !small && n.BigInt().BitLen() > maxBits
}
