package sandbox

import (
	"reflect"
	"slices"

	"go.starlark.net/syntax"
)

// The globals that hold the guards, under names that no script can spell. A guard is written as a
// subscript, $made[a + b], which costs the interpreter a tenth of what a call does.
const (
	guardsName = "$guards"

	made     = "$made"
	read     = "$read"
	factor   = "$factor"
	addend   = "$addend"
	callee   = "$callee"
	returned = "$returned"
)

// callers start a call of one argument, of two, and so on.
var callers = []string{"$call1", "$call2", "$call3"}

var guardNames = append([]string{made, read, factor, addend, callee, returned}, callers...)

// guard rewrites a file so that each operation whose cost depends on its operands passes a guard.
func guard(file *syntax.File) {
	var nodes []syntax.Node
	syntax.Walk(file, func(n syntax.Node) bool {
		if n != nil {
			nodes = append(nodes, n)
		}
		return true
	})
	for _, n := range slices.Backward(nodes) { // children first
		guardResults(n)
		guardOperands(n)
	}
	top := syntax.MakePosition(&file.Path, 1, 1)
	names := &syntax.TupleExpr{}
	for _, name := range guardNames {
		names.List = append(names.List, &syntax.Ident{NamePos: top, Name: name})
	}
	unpack := &syntax.AssignStmt{OpPos: top, Op: syntax.EQ, LHS: names, RHS: &syntax.Ident{NamePos: top, Name: guardsName}}
	file.Stmts = append([]syntax.Stmt{unpack}, file.Stmts...)
}

func wrap(name string, x syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: name}, Lbrack: at, Y: x, Rbrack: at}
}

// guardOperands has what a node works on checked before the work is done.
func guardOperands(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.BinaryExpr:
		if n.Op == syntax.IN || n.Op == syntax.NOT_IN {
			n.X = guardKey(n.X, n.OpPos)
		} else if !isFloat(n.X) {
			n.Y = guardRight(n.Op, n.Y, n.OpPos)
		}
	case *syntax.AssignStmt:
		n.RHS = guardRight(n.Op, n.RHS, n.OpPos)
	case *syntax.IndexExpr:
		n.Y = guardKey(n.Y, n.Lbrack)
	case *syntax.DictEntry:
		n.Key = guardKey(n.Key, n.Colon)
	case *syntax.CallExpr:
		if !isPlain(n) {
			n.Fn = wrap(callee, n.Fn, n.Lparen)
		}
		for _, arg := range n.Args {
			if spread, ok := arg.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
				spread.X = wrap(made, spread.X, spread.OpPos)
			}
		}
	case *syntax.WhileStmt:
		// A constant has no place in the compiled code, so an empty endless loop would have no line to blame.
		_, constant := n.Cond.(*syntax.Literal)
		if name, ok := n.Cond.(*syntax.Ident); constant || ok && name.Name == "True" {
			n.Cond = wrap(read, n.Cond, n.While)
		}
	case *syntax.ReturnStmt:
		if n.Result == nil {
			n.Result = &syntax.Ident{NamePos: n.Return, Name: "None"}
		}
		n.Result = wrap(returned, n.Result, n.Return)
	}
}

func guardRight(op syntax.Token, y syntax.Expr, at syntax.Position) syntax.Expr {
	if isFloat(y) {
		return y
	}
	switch op {
	case syntax.STAR, syntax.STAR_EQ:
		return wrap(factor, y, at)
	case syntax.PLUS_EQ, syntax.PIPE_EQ:
		if constant, ok := y.(*syntax.Literal); !ok || constant.Token != syntax.INT {
			return wrap(addend, y, at)
		}
	case syntax.PERCENT, syntax.PERCENT_EQ, syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return guardKey(y, at)
	}
	return y
}

// guardKey guards a value that is about to be hashed, compared or formatted.
func guardKey(x syntax.Expr, at syntax.Position) syntax.Expr {
	if _, constant := x.(*syntax.Literal); constant {
		return x
	}
	return wrap(read, x, at)
}

// guardResults has each of a node's children checked once it is made, if it may be a little larger
// than its operands. Package syntax has no way to replace a child but by its field.
func guardResults(n syntax.Node) {
	check := func(x syntax.Expr) syntax.Expr {
		switch x := x.(type) {
		case *syntax.BinaryExpr:
			if (x.Op == syntax.PLUS || x.Op == syntax.PIPE || x.Op == syntax.LTLT) && !isFloat(x) {
				return wrap(made, x, x.OpPos)
			}
		case *syntax.CallExpr:
			if isPlain(x) {
				return asSubscripts(x)
			}
		case *syntax.SliceExpr:
			return wrap(made, x, x.Lbrack)
		case *syntax.DictExpr:
			return wrap(made, x, x.Lbrace)
		case *syntax.Comprehension:
			return wrap(made, x, x.Lbrack)
		}
		return x
	}
	for field, value := range reflect.ValueOf(n).Elem().Fields() {
		if !field.IsExported() {
			continue
		}
		switch child := value.Addr().Interface().(type) {
		case *syntax.Expr:
			*child = check(*child)
		case *[]syntax.Expr:
			for i, x := range *child {
				(*child)[i] = check(x)
			}
		}
	}
}

// isFloat reports whether an expression is plainly arithmetic on a float, which needs no guard.
func isFloat(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Literal:
		return x.Token == syntax.FLOAT
	case *syntax.ParenExpr:
		return isFloat(x.X)
	case *syntax.BinaryExpr:
		return x.Op == syntax.SLASH || x.Op == syntax.STAR && isFloat(x.Y)
	}
	return false
}
