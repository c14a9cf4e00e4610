package sandbox

import (
	"go.starlark.net/starlark"
)

// gate is a guard: a subscript that passes its key on, after a look at it.
type gate struct {
	starlark.NoneType
	pass func(v starlark.Value) starlark.Value
}

func (g *gate) Get(v starlark.Value) (starlark.Value, bool, error) {
	return g.pass(v), true, nil
}

// guards returns the machine's guards, in the order of guardNames.
func (m *Machine) guards() starlark.Tuple {
	guards := starlark.Tuple{
		&gate{pass: m.made}, &gate{pass: m.read}, &gate{pass: m.factor}, &gate{pass: m.addend},
		&gate{pass: m.callee}, &gate{pass: m.returned},
	}
	arguments := &arguments{machine: m}
	for i := range callers {
		guards = append(guards, &caller{arguments: arguments, count: i + 1})
	}
	return guards
}

// made charges for a new value, or for one whose items are about to be copied.
func (m *Machine) made(v starlark.Value) starlark.Value {
	if _, float := v.(starlark.Float); !float {
		if n, ok := v.(starlark.Int); ok && bits(n) > maxBits {
			Fail(&m.thread, "too large: an integer may have at most %d bits", maxBits)
		}
		Charge(&m.thread, size(v))
	}
	return v
}

// read charges for a walk through all of a value.
func (m *Machine) read(v starlark.Value) starlark.Value {
	switch v.(type) {
	case starlark.Float, starlark.Int:
	default:
		Read(&m.thread, v)
	}
	return v
}

// callee checks the depth of calls, and meters Starlark's own functions and methods.
func (m *Machine) callee(v starlark.Value) starlark.Value {
	switch fn := v.(type) {
	case *starlark.Function:
		if m.thread.CallStackDepth() >= maxDepth {
			Fail(&m.thread, "calls are nested more than %d deep; is this a runaway recursion?", maxDepth)
		}
	case *starlark.Builtin:
		if cost := costOf(fn); cost != nil {
			return &metered{fn, m, cost}
		}
	}
	return v
}

// returned notes where the outermost function returns.
func (m *Machine) returned(v starlark.Value) starlark.Value {
	if m.thread.CallStackDepth() == 1 {
		m.returnedAt = m.thread.DebugFrame(0).Position()
	}
	return v
}
