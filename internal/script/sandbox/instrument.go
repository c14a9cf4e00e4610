package sandbox

import (
	"slices"

	"go.starlark.net/syntax"
)

// To the interpreter, log + log and sorted(log) are a step each, however long the log. A loop over them
// would run for hours within the limit on steps, or double a list until the memory ran out. So their
// operands pass through meters, which count the items: log + log is compiled as log + $operand[log].

var (
	meteredOperators = []syntax.Token{syntax.PLUS, syntax.PLUS_EQ, syntax.STAR, syntax.STAR_EQ, syntax.IN, syntax.NOT_IN}
	// The functions and methods that go through all of their arguments, and the methods that go through their receiver.
	readArguments = []string{"all", "any", "dict", "enumerate", "extend", "join", "list", "max", "min", "reversed", "set", "sorted", "str", "tuple", "update", "zip"}
	readReceiver  = []string{"count", "index", "items", "keys", "remove", "values"}
)

// instrument adds the meters to a file. It first copies them to globals, which are quicker to look up.
func instrument(file *syntax.File) {
	syntax.Walk(file, addMeters)
	top := syntax.MakePosition(&file.Path, 1, 1)
	var copies []syntax.Stmt
	for name := range meters {
		global, predeclared := &syntax.Ident{NamePos: top, Name: name}, &syntax.Ident{NamePos: top, Name: name}
		copies = append(copies, &syntax.AssignStmt{OpPos: top, Op: syntax.EQ, LHS: global, RHS: predeclared})
	}
	file.Stmts = append(copies, file.Stmts...)
}

func addMeters(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.BinaryExpr:
		meterOperand(n.Op, &n.Y)
	case *syntax.AssignStmt:
		meterOperand(n.Op, &n.RHS)
	case *syntax.SliceExpr:
		passThrough(sliceMeter, &n.X)
	case *syntax.ForClause:
		passThrough(itemsMeter, &n.X)
	case *syntax.CallExpr:
		meterCall(n)
	case *syntax.WhileStmt:
		// True has no position in the compiled code, so an empty endless loop would have no line to blame.
		if name, ok := n.Cond.(*syntax.Ident); ok && name.Name == "True" {
			passThrough(itemsMeter, &n.Cond)
		}
	case *syntax.ReturnStmt:
		if n.Result == nil {
			n.Result = &syntax.Ident{NamePos: n.Return, Name: "None"}
		}
		passThrough(returnMeter, &n.Result)
	}
	return true
}

func meterOperand(op syntax.Token, right *syntax.Expr) {
	if slices.Contains(meteredOperators, op) {
		passThrough(operandMeter, right)
	}
}

func meterCall(call *syntax.CallExpr) {
	var name string
	switch fn := call.Fn.(type) {
	case *syntax.Ident:
		name = fn.Name
	case *syntax.DotExpr:
		name = fn.Name.Name
		if slices.Contains(readReceiver, name) {
			passThrough(itemsMeter, &fn.X)
		}
	}
	if slices.Contains(readArguments, name) && len(call.Args) > 0 && isPositional(call.Args[0]) {
		passThrough(itemsMeter, &call.Args[0])
	}
}

func isPositional(arg syntax.Expr) bool {
	switch arg := arg.(type) {
	case *syntax.BinaryExpr:
		return arg.Op != syntax.EQ
	case *syntax.UnaryExpr:
		return arg.Op != syntax.STAR && arg.Op != syntax.STARSTAR
	}
	return true
}

// passThrough turns x into meter[x]. A subscript costs the interpreter a tenth of what a call does.
func passThrough(meter string, x *syntax.Expr) {
	at := syntax.Start(*x)
	*x = &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: meter}, Lbrack: at, Y: *x, Rbrack: at}
}
