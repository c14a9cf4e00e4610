package spec

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"go.starlark.net/syntax"

	"deflection/internal/robocode/robots"
)

// The limits of a spec.
const (
	maxLength = 20_000
	maxDepth  = 16
)

// Parse reads a spec. One that is just the path of a .star file is short for script("that path"), and a
// robot's path or full name for robot("that").
func Parse(text string) (Value, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return Value{}, errors.New("the spec is empty")
	case len(text) > maxLength:
		return Value{}, fmt.Errorf("a spec may have at most %d characters, and this one has %d", maxLength, len(text))
	case IsScriptPath(text):
		return callOn("script", text), nil
	case robots.IsPath(text) || robotName.MatchString(text):
		return callOn("robot", text), nil
	}
	expr, err := (&syntax.FileOptions{}).ParseExpr("", asStarlark(text), 0)
	if syntaxErr, ok := errors.AsType[syntax.Error](err); ok {
		return Value{}, fmt.Errorf("cannot read %s: at column %d, %s", excerpt(text), syntaxErr.Pos.Col, syntaxErr.Msg)
	} else if err != nil {
		return Value{}, err
	}
	v, err := convert(expr, 0)
	if err != nil {
		return Value{}, fmt.Errorf("cannot read %s: %w", excerpt(text), err)
	}
	return v, nil
}

// token matches a quoted text, a name with hyphens in it, or an argument's name with dots.
var token = regexp.MustCompile(`"(\\.|[^"])*"|'(\\.|[^'])*'|\pL[\pL0-9_]*(-\pL[\pL0-9_]*)+|\pL[\pL0-9_]*(\.\pL[\pL0-9_]*)+ *=`)

// dot is a letter to Starlark, and stands for the dot in the name of a robot's field.
const dot = "ˑ"

// backslash matches one, with the character after it.
var backslash = regexp.MustCompile(`\\.`)

// asStarlark rewrites what Starlark would misread: head-on as head_on, Gun.WINDOW= as one name, and the backslashes of a Windows
// path as such. A backslash escapes only a quote or another backslash.
func asStarlark(text string) string {
	return token.ReplaceAllStringFunc(text, func(match string) string {
		if !strings.ContainsAny(match[:1], `"'`) {
			return strings.NewReplacer("-", "_", ".", dot).Replace(match)
		}
		if strings.HasPrefix(match[1:], `\\`) && !strings.HasPrefix(match[1:], `\\\\`) {
			return "r" + match // a network path
		}
		return backslash.ReplaceAllStringFunc(match, func(pair string) string {
			if strings.ContainsAny(pair[1:], `\"'`) {
				return pair
			}
			return `\` + pair
		})
	})
}

// IsScriptPath reports whether a text ends as the path of a script does.
func IsScriptPath(text string) bool { return strings.HasSuffix(strings.ToLower(text), ".star") }

// robotName matches one such as sample.Walls, me.Bot* or kc.mega.BeepBoop 2.0.
var robotName = regexp.MustCompile(`^(\pL[\pL\pN_]*\.)+\p{Lu}[\pL\pN_]*( [^\s()=]+)?\*?$`)

func callOn(name, text string) Value {
	return Value{Name: name, Args: []Arg{{Value: Value{Form: Text, Text: text}}}}
}

// excerpt quotes the start of a text, for a message.
func excerpt(text string) string {
	if runes := []rune(text); len(runes) > 60 {
		text = string(runes[:60]) + "…"
	}
	return fmt.Sprintf("%q", text)
}

func convert(expr syntax.Expr, depth int) (Value, error) {
	if depth > maxDepth {
		return Value{}, fmt.Errorf("a spec may nest at most %d deep", maxDepth)
	}
	switch e := expr.(type) {
	case *syntax.Ident:
		return Value{Name: Fold(e.Name)}, nil
	case *syntax.Literal:
		return literal(e), nil
	case *syntax.ParenExpr:
		return convert(e.X, depth+1)
	case *syntax.ListExpr:
		return withArgs(Value{Form: List}, e.List, depth)
	case *syntax.TupleExpr:
		return withArgs(Value{Form: List}, e.List, depth)
	case *syntax.CallExpr:
		if name, ok := e.Fn.(*syntax.Ident); ok {
			return withArgs(Value{Name: Fold(name.Name)}, e.Args, depth)
		}
	case *syntax.UnaryExpr:
		sign := map[syntax.Token]float64{syntax.PLUS: 1, syntax.MINUS: -1}[e.Op]
		if number, ok := e.X.(*syntax.Literal); ok && sign != 0 && literal(number).Form == Number {
			return Value{Form: Number, Number: sign * literal(number).Number}, nil
		}
	}
	start, _ := expr.Span()
	if hasDot(expr) {
		return Value{}, fmt.Errorf(`at column %d, a path or a robot's name inside a spec needs quotes, as in tank(gun="my_gun.star") or robot("MyBot.java", WINDOW=20)`, start.Col)
	}
	return Value{}, fmt.Errorf("at column %d, want a name, a number, a quoted text, a list or a call", start.Col)
}

func hasDot(expr syntax.Expr) (found bool) {
	syntax.Walk(expr, func(n syntax.Node) bool {
		_, isDot := n.(*syntax.DotExpr)
		found = found || isDot
		return !found
	})
	return found
}

func literal(e *syntax.Literal) Value {
	switch x := e.Value.(type) {
	case int64:
		return Value{Form: Number, Number: float64(x)}
	case *big.Int:
		number, _ := x.Float64()
		return Value{Form: Number, Number: min(number, 1e300)}
	case float64:
		return Value{Form: Number, Number: x}
	default:
		return Value{Form: Text, Text: fmt.Sprint(x)}
	}
}

func withArgs(v Value, args []syntax.Expr, depth int) (Value, error) {
	for _, expr := range args {
		var name string
		if named, ok := expr.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			name, expr = strings.ReplaceAll(named.X.(*syntax.Ident).Name, dot, "."), named.Y
		}
		if v.Name != "robot" { // whose fields keep their letter case
			name = Fold(name)
		}
		value, err := convert(expr, depth+1)
		if err != nil {
			return Value{}, err
		}
		v.Args = append(v.Args, Arg{name, value})
	}
	return v, nil
}
