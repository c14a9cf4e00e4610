// Package sandbox runs Starlark, and stops a script's mistakes at their line: an endless loop, a runaway
// recursion, a runaway growth. It is no defence against a script that is written to do harm.
//
// Every limit is a count of the script's own work or values, so a script fails or passes alike on every
// machine, whatever else is running. A script fails by a panic with an [*Error].
package sandbox

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"deflection/engine/bot"
)

// Program is a compiled script. Any number of machines may run it at once.
type Program struct {
	code  *starlark.Program
	loads map[string]*Program // by the name in the load statement
}

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true, LoadBindsGlobally: true}

// Compile compiles a script, which may use the predeclared names. It calls read once for each file that is loaded.
func Compile(script bot.File, read func(path string) (bot.File, error), predeclared func(name string) bool) (*Program, error) {
	// A script that is in no folder can load nothing, and is refused only if it tries.
	folder, _ := realPath(filepath.Dir(script.Path))
	target, _ := realPath(script.Path)
	c := compiler{folder, read, predeclared, map[string]*Program{}}
	return c.compile(script, target)
}

// compile compiles a file, whose real path is target. An error is an [*Error].
func (c *compiler) compile(file bot.File, target string) (*Program, error) {
	if before, _, found := strings.Cut(file.Text, "\x00"); found { // the parser would take it for the end
		return nil, &Error{file.Path, 1 + strings.Count(before, "\n"), "this line holds a NUL byte; save the script as UTF-8 text"}
	}
	tree, err := dialect.Parse(file.Path, file.Text, 0)
	if err != nil {
		return nil, explain(err, file.Path, file.Text)
	}
	instrument(tree)
	code, err := starlark.FileProgram(tree, func(name string) bool { return meters[name] != nil || c.predeclared(name) })
	if err != nil {
		return nil, explain(err, file.Path, file.Text)
	}
	p := &Program{code, map[string]*Program{}}
	c.programs[target] = nil
	for i := range code.NumLoads() {
		name, at := code.Load(i)
		p.loads[name], err = c.load(name, file.Path)
		if _, located := errors.AsType[*Error](err); located {
			return nil, err
		} else if err != nil {
			return nil, ErrorAt(at, fmt.Sprintf("cannot load %s: %v", name, err))
		}
	}
	c.programs[target] = p
	return p, nil
}
