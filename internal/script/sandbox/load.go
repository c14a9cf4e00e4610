package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"go.starlark.net/starlark"

	"deflection/engine/bot"
)

// compiler compiles a script and the files that it loads.
type compiler struct {
	folder      string // of the script, with its links followed
	read        func(path string) (bot.File, error)
	predeclared func(name string) bool
	programs    map[string]*Program // by their real paths; nil for one that is still being compiled
}

// load compiles the file that a load statement in the file from names.
func (c *compiler) load(name, from string) (*Program, error) {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !strings.EqualFold(filepath.Ext(name), ".star") {
		return nil, errors.New("only a .star file can be loaded")
	}
	outside := errors.New("only a path from here to a file in the script's folder, or below it, can be loaded")
	if filepath.IsAbs(name) {
		return nil, outside
	}
	path := filepath.Join(filepath.Dir(from), name)
	target, err := realPath(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s", path)
	} else if err != nil {
		return nil, err
	}
	if within, err := filepath.Rel(c.folder, target); err != nil || !filepath.IsLocal(within) {
		return nil, outside
	}
	if program, known := c.programs[target]; program != nil {
		return program, nil
	} else if known {
		return nil, errors.New("it loads this file in turn")
	}
	file, err := c.read(path)
	if err != nil {
		return nil, err
	}
	return c.compile(file, target)
}

// realPath returns the absolute path of a file, with every link followed.
func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// runFile runs a file's top level, once on each machine however often it is loaded, and returns its globals.
func (m *Machine) runFile(p *Program) starlark.StringDict {
	if m.files[p] != nil {
		return m.files[p]
	}
	outer := m.thread.Load
	m.thread.Load = func(_ *starlark.Thread, name string) (starlark.StringDict, error) {
		return m.runFile(p.loads[name]), nil
	}
	globals, err := p.code.Init(&m.thread, m.predeclared)
	rethrow(err)
	m.thread.Load = outer
	m.files[p] = globals
	return globals
}
