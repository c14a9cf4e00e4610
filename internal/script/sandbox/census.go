package sandbox

import (
	"reflect"

	"go.starlark.net/starlark"
)

// Holder is a host's value that keeps memory alive. It must be a pointer.
type Holder interface {
	starlark.Value
	// Holds returns the bytes of the value itself, and another value that it keeps, or nil.
	Holds() (bytes int, inner starlark.Value)
}

// checkMemory ends a script whose variables hold too much, and names the largest.
func checkMemory(thread *starlark.Thread) {
	c := census{seen: map[uintptr]bool{}}
	for depth := thread.CallStackDepth() - 1; depth >= 0; depth-- {
		frame := thread.DebugFrame(depth)
		if fn, ok := frame.Callable().(*starlark.Function); ok {
			c.countGlobals(fn.Module())
		}
		for i := range frame.NumLocals() {
			local, v := frame.Local(i)
			c.countVariable(local.Name, v)
		}
	}
	for len(c.modules) > 0 {
		module := c.modules[0]
		c.modules = c.modules[1:]
		c.countGlobals(module)
	}
	if c.bytes > maxMemory {
		Fail(thread, "the script holds more than %d MiB, most of it in %s; is this a runaway growth?", maxMemory>>20, c.largest)
	}
}

// census estimates the memory that values keep alive, by fixed figures so that every machine agrees.
type census struct {
	bytes        int
	largest      string // variable
	largestBytes int
	seen         map[uintptr]bool   // containers and modules, by address
	modules      []*starlark.Module // of the functions seen, which may be from loaded files
	pending      []starlark.Value   // containers that are counted, but not their contents
}

func (c *census) countGlobals(module *starlark.Module) {
	if !c.isNew(module) {
		return
	}
	globals := module.Globals()
	for _, name := range globals.Keys() {
		c.countVariable(name, globals[name])
	}
}

func (c *census) countVariable(name string, v starlark.Value) {
	before := c.bytes
	c.count(v)
	for len(c.pending) > 0 {
		container := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		c.countContents(container)
	}
	if c.bytes-before > c.largestBytes {
		c.largest, c.largestBytes = name, c.bytes-before
	}
}

// count adds a value's own size.
func (c *census) count(v starlark.Value) {
	const header, table, tableEntry, number = 48, 512, 80, 8
	switch v := v.(type) {
	case nil, starlark.Int:
	case starlark.String:
		c.bytes += len(v)
	case starlark.Tuple:
		c.countContainer(v, header+itemBytes*len(v))
	case *starlark.List:
		c.countContainer(v, header+itemBytes*v.Len())
	case *starlark.Dict, *starlark.Set:
		c.countContainer(v, table+tableEntry*starlark.Len(v))
	case *starlark.Function:
		c.countContainer(v, header)
	case Holder:
		bytes, _ := v.Holds()
		c.countContainer(v, bytes)
	default:
		c.bytes += number
	}
}

func (c *census) countContainer(v starlark.Value, bytes int) {
	if c.isNew(v) {
		c.bytes += bytes
		c.pending = append(c.pending, v)
	}
}

// isNew reports whether this is the first sight of what a pointer or a tuple refers to.
func (c *census) isNew(reference any) bool {
	address := reflect.ValueOf(reference).Pointer()
	seen := c.seen[address]
	c.seen[address] = true
	return !seen
}

func (c *census) countContents(container starlark.Value) {
	switch v := container.(type) {
	case starlark.Indexable:
		for i := range v.Len() {
			c.count(v.Index(i))
		}
	case *starlark.Dict:
		for key, item := range v.Entries() {
			c.count(key)
			c.count(item)
		}
	case starlark.Iterable:
		for item := range starlark.Elements(v) {
			c.count(item)
		}
	case *starlark.Function:
		c.modules = append(c.modules, v.Module())
		for i := range v.NumParams() {
			c.count(v.ParamDefault(i))
		}
		for i := range v.NumFreeVars() {
			_, captured := v.FreeVar(i)
			c.count(captured)
		}
	case Holder:
		_, inner := v.Holds()
		c.count(inner)
	}
}
