// Package sandbox runs Starlark within limits on work and memory. It knows nothing of tanks.
//
// The interpreter counts its steps, but one step, such as "x" * n, can take any time and memory. So
// [Compile] puts a guard around each operation whose cost depends on its operands, and the guard charges
// that cost in steps before it is spent. The limit on the steps of a call then bounds what the call can
// allocate, and a census between calls bounds what the script keeps. All of that is deterministic. A
// clock backs it up, for loops over operations that are slow but allocate nothing.
//
// Starlark itself has no files, network or time. A script fails by a panic with an [*Error].
package sandbox

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Program is a compiled script. Any number of machines may run it at once.
type Program struct{ code *starlark.Program }

// Compile reads a script, which may use the predeclared names. An error is an [*Error].
func Compile(path, text string, predeclared func(name string) bool) (*Program, error) {
	if before, _, found := strings.Cut(text, "\x00"); found { // the parser would take it for the end
		return nil, &Error{path, 1 + strings.Count(before, "\n"), "this line holds a NUL byte; save the script as UTF-8 text"}
	}
	dialect := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
	file, err := dialect.Parse(path, text, 0)
	if err != nil {
		return nil, explain(err, path, text)
	}
	guard(file)
	code, err := starlark.FileProgram(file, func(name string) bool { return name == guardsName || predeclared(name) })
	if err != nil {
		return nil, explain(err, path, text)
	}
	if code.NumLoads() > 0 {
		_, at := code.Load(0)
		return nil, ErrorAt(at, "a script is one file, and cannot load another")
	}
	return &Program{code}, nil
}

// habits are the things that work in Python and not in Starlark, and what to write instead.
var habits = []struct {
	line   *regexp.Regexp
	advice string
}{
	{regexp.MustCompile(`^\s*(import|from)\s`), "there is nothing to import; sin, sqrt, random and the rest are built in"},
	{regexp.MustCompile(`\bmath\.`), "write sin(x), not math.sin(x)"},
	{regexp.MustCompile(`^\s*(global|nonlocal|class)\s`), "keep what changes in a top-level struct(), list or dict"},
	{regexp.MustCompile(`[\w)\]]\s*\*\*`), "write pow(x, y) for x ** y"},
	{regexp.MustCompile(`\bf["']`), `there are no f-strings; write "%s" % x`},
	{regexp.MustCompile(`\sis\s+(not\s+)?(None|True|False)`), "write == or != for is"},
	{regexp.MustCompile(`\w\([^[]*\sfor\s.*\sin\s`), "put [ ] around a comprehension"},
}

// explain locates the parser's or the resolver's first complaint, with advice if the line shows a habit.
func explain(err error, path, text string) *Error {
	e := &Error{File: path, Line: 1, Message: err.Error()}
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		e = ErrorAt(bad.Pos, bad.Msg)
	} else if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		e = ErrorAt(list[0].Pos, list[0].Msg)
	}
	if lines := strings.Split(text, "\n"); e.Line >= 1 && e.Line <= len(lines) {
		for _, habit := range habits {
			if habit.line.MatchString(lines[e.Line-1]) {
				e.Message += "; " + habit.advice
				break
			}
		}
	}
	return e
}
