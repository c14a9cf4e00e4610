package spec

import (
	"cmp"
	"iter"
	"slices"
)

// Slot is a place in a spec, and what stands there.
type Slot struct {
	Path  []int  // the indexes of the arguments that lead to it
	Name  string // of the nearest parameter, or else call, around it
	Value Value
}

// Slots returns the outermost parts of v that match, from left to right.
func (v Value) Slots(match func(Value) bool) iter.Seq[Slot] {
	return func(yield func(Slot) bool) { Slot{Value: v}.visit(match, yield) }
}

func (s Slot) visit(match func(Value) bool, yield func(Slot) bool) bool {
	if match(s.Value) {
		return yield(s)
	}
	for i, arg := range s.Value.Args {
		inner := Slot{append(slices.Clip(s.Path), i), cmp.Or(arg.Name, s.Value.Name, s.Name), arg.Value}
		if !inner.visit(match, yield) {
			return false
		}
	}
	return true
}

// With returns a copy of v with another value at the end of a path.
func (v Value) With(path []int, value Value) Value {
	if len(path) == 0 {
		return value
	}
	v.Args = slices.Clone(v.Args)
	v.Args[path[0]].Value = v.Args[path[0]].Value.With(path[1:], value)
	return v
}
