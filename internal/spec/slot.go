package spec

import (
	"cmp"
	"slices"
)

// Slot is a place in a spec, and what stands there.
type Slot struct {
	Path  []int  // the indexes of the arguments that lead to it
	Name  string // of the nearest parameter, or else call, around it
	Value Value
}

// Slots returns the outermost parts of v that match, from left to right.
func (v Value) Slots(match func(Value) bool) []Slot { return Slot{Value: v}.matches(match) }

func (s Slot) matches(match func(Value) bool) (found []Slot) {
	if match(s.Value) {
		return []Slot{s}
	}
	for i, arg := range s.Value.Args {
		inner := Slot{append(slices.Clip(s.Path), i), cmp.Or(arg.Name, s.Value.Name, s.Name), arg.Value}
		found = append(found, inner.matches(match)...)
	}
	return found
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
