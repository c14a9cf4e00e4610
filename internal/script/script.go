// Package script runs guns, movers and power policies that are written in Starlark. docs/scripts.md is their reference.
//
// A script is compiled once, when its spec is bound, and its top level is run afresh for each battle, so
// its globals are that battle's memory. Whatever it is handed is a copy that never changes, and stays
// valid for as long as the script keeps it. Package sandbox holds the limits.
package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"deflection/engine/bot"
	"deflection/internal/script/sandbox"
)

// Gun is the catalogue's entry for a scripted gun.
var Gun = bot.Kind[bot.Gun]{
	Name: "script", Help: "A gun of your own, in Starlark; it takes the parameters that it declares.",
	Bind: binder(aimHook, newGun),
}

// Mover is the catalogue's entry for a scripted mover.
var Mover = bot.Kind[bot.Mover]{
	Name: "script", Help: "A mover of your own, in Starlark; it takes the parameters that it declares.",
	Bind: binder(moveHook, newMover),
}

// Power is the catalogue's entry for a scripted power policy.
var Power = bot.Kind[bot.PowerPolicy]{
	Name: "script", Help: "A power policy of your own, in Starlark; it takes the parameters that it declares.",
	Bind: binder(powerHook, newPolicy),
}

// script is a program with its arguments. Battles share it, so nothing in it changes.
type script struct {
	program   *sandbox.Program
	main      hook // aim, move or power
	arguments starlark.StringDict
}

func binder[T any](main hook, wrap func(*instance) T) func(bot.Params) func() T {
	return func(p bot.Params) func() T {
		file, ok := p.File("file", "The script; sim new writes one to start from.")
		if !ok {
			return nil
		}
		s, err := compile(file, main, p)
		p.Fail(err)
		return func() T { return wrap(s.start(nil)) }
	}
}

// compile compiles a script, and runs it once so that it declares its parameters and its functions.
func compile(file bot.File, main hook, p bot.Params) (s *script, err error) {
	defer sandbox.Catch(&err)
	program, err := sandbox.Compile(file, p.Include, library.Has)
	if err != nil {
		return nil, err
	}
	s = &script{program, main, starlark.StringDict{}}
	if s.start(p).hooks[main] == nil {
		const text = "a gun defines %s, a mover %s, and a power policy %s; this script is used as a %s, and has no %s"
		role := map[hook]string{aimHook: "gun", moveHook: "mover", powerHook: "power policy"}[main]
		return nil, &sandbox.Error{File: file.Path, Line: 1, Message: fmt.Sprintf(text, aimHook, moveHook, powerHook, role, hooks[main].name)}
	}
	return s, nil
}

// hook is a function of a script that the battle calls.
type hook int

const (
	aimHook hook = iota
	moveHook
	powerHook
	startRoundHook
	learnHook
	studyHook
	witnessHook
)

var hooks = [...]struct {
	name   string
	params []string
}{
	aimHook:        {"aim", []string{"view", "shot"}},
	moveHook:       {"move", []string{"view"}},
	powerHook:      {"power", []string{"view"}},
	startRoundHook: {"start_round", []string{"view"}},
	learnHook:      {"learn", []string{"wave"}},
	studyHook:      {"study", []string{"wave"}},
	witnessHook:    {"witness", []string{"shot", "heading"}},
}

func (h hook) String() string { return hooks[h].name + "(" + strings.Join(hooks[h].params, ", ") + ")" }

// find returns the script's function for the hook, or nil. It refuses one with the wrong parameters.
func (h hook) find(globals starlark.StringDict) *starlark.Function {
	fn, ok := globals[hooks[h].name].(*starlark.Function)
	if !ok {
		return nil
	}
	given := len(hooks[h].params)
	tooMany := fn.NumParams() > given && fn.ParamDefault(given) == nil && !fn.HasKwargs()
	if !fn.HasVarargs() && (fn.NumParams() < given || tooMany) {
		panic(sandbox.ErrorAt(fn.Position(), fmt.Sprintf("%s must be defined as def %s", hooks[h].name, h)))
	}
	return fn
}
