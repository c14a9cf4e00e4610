package sandbox

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The interpreter copies the arguments of a Go function to the heap, and gives it a frame, which costs
// more than a sine does. So a plain call, f(a, b), is compiled as $call2[f][a][b], which does neither.
// A host's function must therefore not keep the tuple of its arguments.

// isPlain reports whether a call has a few arguments, with no names and no stars.
func isPlain(call *syntax.CallExpr) bool {
	return len(call.Args) > 0 && len(call.Args) <= len(callers) && !slices.ContainsFunc(call.Args, func(arg syntax.Expr) bool {
		switch arg := arg.(type) {
		case *syntax.BinaryExpr:
			return arg.Op == syntax.EQ
		case *syntax.UnaryExpr:
			return arg.Op == syntax.STAR || arg.Op == syntax.STARSTAR
		}
		return false
	})
}

func asSubscripts(call *syntax.CallExpr) syntax.Expr {
	chain := wrap(callers[len(call.Args)-1], call.Fn, call.Lparen)
	for _, arg := range call.Args {
		chain = &syntax.IndexExpr{X: chain, Lbrack: call.Lparen, Y: arg, Rbrack: call.Rparen}
	}
	return chain
}

// caller is the subscript that takes the function.
type caller struct {
	starlark.NoneType
	arguments *arguments
	count     int
}

func (c *caller) Get(fn starlark.Value) (starlark.Value, bool, error) {
	a := c.arguments
	a.calls = append(a.calls, pendingCall{fn, len(a.values), len(a.values) + c.count})
	return a, true, nil
}

// arguments is the subscript that takes each argument of the innermost call, and makes the call at the last.
type arguments struct {
	starlark.NoneType
	machine *Machine
	calls   []pendingCall
	values  starlark.Tuple
}

type pendingCall struct {
	fn         starlark.Value
	start, end int // of its arguments, in values
}

func (a *arguments) Get(arg starlark.Value) (result starlark.Value, found bool, err error) {
	a.values = append(a.values, arg)
	call := a.calls[len(a.calls)-1]
	if len(a.values) < call.end {
		return a, true, nil
	}
	thread, args := &a.machine.thread, a.values[call.start:call.end:call.end]
	switch fn := call.fn.(type) {
	case *starlark.Function:
		result, err = starlark.Call(thread, a.machine.callee(fn), args, nil)
	case *starlark.Builtin:
		result, err = a.machine.callee(fn).(starlark.Callable).CallInternal(thread, args, nil)
	case starlark.Callable:
		result, err = fn.CallInternal(thread, args, nil)
	default:
		result, err = starlark.Call(thread, fn, args, nil)
	}
	a.calls, a.values = a.calls[:len(a.calls)-1], a.values[:call.start]
	return result, true, err
}
