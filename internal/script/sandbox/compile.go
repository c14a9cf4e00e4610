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
	"strings"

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
