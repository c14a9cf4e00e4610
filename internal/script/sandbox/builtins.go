package sandbox

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// metered is one of Starlark's own functions or methods, with what a call of it costs.
type metered struct {
	*starlark.Builtin
	machine *Machine
	cost    cost
}

// cost returns the items that a call reads or may make, by its receiver and its arguments.
type cost func(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) int

func (b *metered) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	all := slices.Clip(args)
	for _, pair := range kwargs {
		if all = append(all, pair[1]); pair[0] == starlark.String("key") && b.Receiver() == nil && b.Name() != "dict" {
			pair[1] = b.machine.callee(pair[1])
		}
	}
	Charge(thread, b.cost(thread, b.Receiver(), all))
	result, err := b.Builtin.CallInternal(thread, args, kwargs)
	if n, ok := result.(starlark.Int); ok {
		b.machine.made(n)
	}
	return result, err
}

// costOf returns nil for a function that costs the same whatever it is given.
func costOf(fn *starlark.Builtin) cost {
	switch fn.Name() {
	case "append", "len", "range", "abs", "bool", "type", "getattr", "hasattr", "insert", "clear", "popitem":
		return nil
	case "get", "pop", "setdefault", "add", "discard":
		return lookupCost
	case "str", "repr", "fail", "set":
		return deepCost
	case "extend", "update":
		return argumentCost
	case "dict", "enumerate", "zip", "items":
		return pairCost
	case "format", "join", "replace", "split", "rsplit", "splitlines":
		return textCost(fn.Name())
	default:
		return linearCost
	}
}

func lookupCost(thread *starlark.Thread, _ starlark.Value, args starlark.Tuple) int {
	if len(args) == 0 {
		return 0
	}
	return deepSize(thread, args[0], 0)
}

func deepCost(thread *starlark.Thread, _ starlark.Value, args starlark.Tuple) int {
	return deepSize(thread, args, 0)
}

func argumentCost(_ *starlark.Thread, _ starlark.Value, args starlark.Tuple) (items int) {
	for _, arg := range args {
		items += size(arg)
	}
	return items
}

func linearCost(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) int {
	return size(receiver) + argumentCost(thread, nil, args)
}

// pairCost is for the functions that make a table or tuples, which take more room than their items.
func pairCost(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) int {
	items := linearCost(thread, receiver, args)
	thread.Steps += uint64(tableSize + 3*items)
	return items
}

// textCost is for the methods of a string whose result can be far larger than the string.
func textCost(method string) cost {
	return func(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) int {
		text, _ := starlark.AsString(receiver)
		switch {
		case method == "format":
			return size(receiver) + strings.Count(text, "{")*deepSize(thread, args, 0)
		case method == "join" && len(args) == 1:
			return size(args[0])*len(text)/bytesPerStep + deepSize(thread, args, 0)
		case method == "replace" && len(args) >= 2:
			old, _ := starlark.AsString(args[0])
			return size(receiver) + strings.Count(text, old)*max(starlark.Len(args[1]), 0)/bytesPerStep
		default:
			return len(text)
		}
	}
}
