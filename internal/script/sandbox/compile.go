// Package sandbox runs Starlark, and stops a script's mistakes at their line: an endless loop, a runaway
// recursion, a runaway growth. It is no defence against a script that is written to do harm.
//
// Every limit is a count of the script's own work or values, so a script fails or passes alike on every
// machine, whatever else is running. A script fails by a panic with an [*Error].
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
	instrument(file)
	code, err := starlark.FileProgram(file, func(name string) bool { return meters[name] != nil || predeclared(name) })
	if err != nil {
		return nil, explain(err, path, text)
	}
	if code.NumLoads() > 0 {
		_, at := code.Load(0)
		return nil, ErrorAt(at, "a script is one file, and cannot load another")
	}
	return &Program{code}, nil
}
