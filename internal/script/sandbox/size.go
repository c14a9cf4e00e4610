package sandbox

import (
	"iter"
	"slices"

	"go.starlark.net/starlark"
)

// Holder is a host's value that keeps memory alive. It must be a pointer.
type Holder interface {
	// Holds returns the bytes of the value itself, and another value that it keeps, or nil.
	Holds() (bytes int, inner starlark.Value)
}

// tableSize is the room that an empty dict or set takes, in steps.
const tableSize = 32

// size returns the room that a value takes without what it refers to, in steps, or maxItems + 1 if that is less.
func size(v starlark.Value) int {
	switch v := v.(type) {
	case nil, starlark.Float:
		return 0
	case starlark.Int:
		return bits(v) / (8 * bytesPerStep)
	case starlark.String, starlark.Bytes:
		return starlark.Len(v) / bytesPerStep
	case *starlark.Dict, *starlark.Set:
		return tableSize + starlark.Len(v)
	case starlark.Sequence:
		return min(max(v.Len(), 0), maxItems+1)
	}
	return 0
}

// bits returns the length of an integer, or 0 for one that fits a word.
func bits(n starlark.Int) int {
	if _, small := n.Int64(); small {
		return 0
	}
	return n.BigInt().BitLen()
}

// Read charges for a walk through all of a value, as to print it, and returns the charge.
func Read(thread *starlark.Thread, v starlark.Value) (items int) {
	items = deepSize(thread, v, 0)
	Charge(thread, items)
	return items
}

// deepSize adds up the sizes of a value and of all that it shows, as often as each appears. It gives
// up once it is past maxItems.
func deepSize(thread *starlark.Thread, v starlark.Value, depth int) int {
	if depth > maxDepth {
		Fail(thread, "this value contains itself, or is nested more than %d deep", maxDepth)
	}
	items := size(v)
	for part := range parts(v) {
		if items > maxItems {
			break
		}
		items += deepSize(thread, part, depth+1)
	}
	return items
}

// parts returns the values inside a container.
func parts(v starlark.Value) iter.Seq[starlark.Value] {
	return func(yield func(starlark.Value) bool) {
		var items []starlark.Value
		switch v := v.(type) {
		case starlark.Tuple:
			items = v
		case *starlark.List:
			for i := range v.Len() {
				if !yield(v.Index(i)) {
					return
				}
			}
		case *starlark.Set:
			items = slices.Collect(v.Elements())
		case *starlark.Dict:
			items = slices.Concat(v.Items()...)
		case Holder:
			if _, inner := v.Holds(); inner != nil {
				yield(inner)
			}
		}
		slices.Values(items)(yield)
	}
}
