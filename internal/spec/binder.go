package spec

import (
	"fmt"
	"slices"

	"deflection/engine/bot"
)

// binder is the [bot.Params] of one call. It hands out the call's arguments, and keeps the first error.
type binder struct {
	catalogue *Catalogue
	dir       string
	args      []Arg // not taken yet
	params    []Param
	files     []bot.File
	err       error
}

// Fail implements [bot.Params].
func (b *binder) Fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// declare notes a parameter, and takes its argument: the one of that name, or else the first without a name.
func (b *binder) declare(p Param) (v Value, given bool) {
	i := slices.IndexFunc(b.args, func(a Arg) bool { return a.Name == Fold(p.Name) })
	if i < 0 {
		i = slices.IndexFunc(b.args, func(a Arg) bool { return a.Name == "" })
	}
	if i >= 0 {
		p.Value = b.args[i].Value
		b.args = slices.Delete(b.args, i, i+1)
	} else if p.Default != "" {
		var err error
		p.Value, err = Parse(p.Default)
		b.Fail(err)
	}
	b.params = append(b.params, p)
	return p.Value, i >= 0
}

// declareMany is declare for a list, which may also be written as all the unnamed arguments that are left.
func (b *binder) declareMany(p Param) []Arg {
	var unnamed, rest []Arg
	for _, arg := range b.args {
		if arg.Name == "" {
			unnamed = append(unnamed, arg)
		} else {
			rest = append(rest, arg)
		}
	}
	if len(unnamed) > 1 {
		b.args = slices.Insert(rest, 0, Arg{Value: Value{Form: List, Args: unnamed}})
	}
	v, _ := b.declare(p)
	if v.Form == List && len(v.Args) == 0 {
		b.refuse(v)
	}
	return items(v)
}

// items returns a list's items, and takes any other value as a list of one.
func items(v Value) []Arg {
	if v.Form == List {
		return v.Args
	}
	return []Arg{{Value: v}}
}

// refuse rejects the argument of the latest parameter.
func (b *binder) refuse(v Value) {
	p := b.params[len(b.params)-1]
	b.Fail(fmt.Errorf("%s must be %s, not %.60s", p.Name, p.Takes, v))
}

// finish returns the first error, which may be an argument that no parameter took.
func (b *binder) finish() error {
	if b.err != nil || len(b.args) == 0 {
		return b.err
	}
	names := make([]string, len(b.params))
	for i, p := range b.params {
		names[i] = Fold(p.Name)
	}
	switch extra := b.args[0]; {
	case len(names) == 0:
		return fmt.Errorf("takes no parameters, and was given %d", len(b.args))
	case extra.Name == "":
		return fmt.Errorf("too many arguments: no parameter is left for %s", excerpt(extra.Value.String()))
	case slices.Contains(names, extra.Name):
		return fmt.Errorf("%s is given twice", extra.Name)
	default:
		return Unknown("parameter", extra.Name, names)
	}
}
