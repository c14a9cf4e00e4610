package sandbox

import (
	"fmt"

	"go.starlark.net/starlark"
)

// censusPeriod is the steps in which a script could allocate its whole allowance.
const censusPeriod = maxMemory / bytesPerStep

// takeCensus ends a script that keeps too much. It blames the function that ran last, and names the
// largest global.
func (m *Machine) takeCensus(fn *starlark.Function) {
	c := census{seen: map[any]bool{}}
	largest, most := "", 0
	for _, name := range m.Globals.Keys() {
		before := c.bytes
		if c.count(m.Globals[name]); c.bytes-before > most {
			largest, most = name, c.bytes-before
		}
	}
	if c.bytes > maxMemory {
		panic(ErrorAt(fn.Position(), fmt.Sprintf(
			"the script keeps more than %d MiB, most of it in %s; is this a runaway growth?", maxMemory>>20, largest)))
	}
}

// census estimates the memory that values keep alive, by fixed figures so that every machine agrees.
type census struct {
	bytes   int
	seen    map[any]bool // containers, by address
	pending []starlark.Value
}

func (c *census) count(root starlark.Value) {
	for c.meet(root); len(c.pending) > 0 && c.bytes <= maxMemory; {
		v := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		switch v := v.(type) {
		case *starlark.Builtin:
			c.meet(v.Receiver())
		case *starlark.Function:
			for i := range v.NumParams() {
				c.meet(v.ParamDefault(i))
			}
			for i := range v.NumFreeVars() {
				_, captured := v.FreeVar(i)
				c.meet(captured)
			}
		default:
			for part := range parts(v) {
				c.meet(part)
			}
		}
	}
}

// meet counts a value itself, and puts a container that is new on the list to open.
func (c *census) meet(v starlark.Value) {
	const header, tableEntry = 48, 80
	var address any = v
	bytes := header
	switch v := v.(type) {
	case starlark.String, starlark.Bytes, starlark.Int:
		c.bytes += bytesPerStep * size(v)
		return
	case starlark.Tuple:
		if len(v) == 0 {
			return
		}
		address, bytes = &v[0], header+bytesPerStep*len(v)
	case *starlark.List:
		bytes += bytesPerStep * v.Len()
	case *starlark.Dict, *starlark.Set:
		bytes = bytesPerStep*tableSize + tableEntry*starlark.Len(v)
	case Holder:
		bytes, _ = v.Holds()
	case *starlark.Function, *starlark.Builtin:
	default:
		c.bytes += bytesPerStep / 2
		return
	}
	if !c.seen[address] {
		c.seen[address] = true
		c.bytes, c.pending = c.bytes+bytes, append(c.pending, v)
	}
}
