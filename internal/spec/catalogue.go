package spec

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deflection/engine/bot"
)

// Catalogue turns specs into guns and movers.
type Catalogue struct {
	Guns   []bot.Kind[bot.Gun]
	Movers []bot.Kind[bot.Mover]
}

// Param describes a parameter, as its kind declared it.
type Param struct {
	Name, Help string
	Takes      string // what it accepts, in words
	Default    string // as a spec; empty if it has none

	Type      ParamType
	Low, High float64       // of a number, or of each in a list
	Words     []string      // the choices; for a number, auto if it takes that
	Steps     []Description // the steps that it takes
	Value     Value         // the argument given, or else the default
}

// ParamType is the sort of value that a parameter takes.
type ParamType uint8

// The types. A search can vary the first three; a truth value is a choice of words.
const (
	IntParam ParamType = iota
	FloatParam
	WordParam
	OtherParam
)

// Description is a kind and its parameters.
type Description struct {
	Name, Help string
	Params     []Param
}

// Signature returns the kind's spec with every default written out.
func (d Description) Signature() string {
	call := Value{Name: d.Name}
	for _, p := range d.Params {
		if p.Default == "" {
			call.Args = append(call.Args, Arg{Value: Value{Name: strings.ToUpper(p.Name)}})
		} else {
			call.Args = append(call.Args, Arg{p.Name, p.Value})
		}
	}
	return call.String()
}

// Gun binds a gun's spec. Paths in it are relative to dir.
func (c *Catalogue) Gun(v Value, dir string) (bot.Recipe[bot.Gun], []Param, error) {
	return bind(c, "gun", c.Guns, v, dir)
}

// Mover binds a mover's spec. Paths in it are relative to dir.
func (c *Catalogue) Mover(v Value, dir string) (bot.Recipe[bot.Mover], []Param, error) {
	return bind(c, "mover", c.Movers, v, dir)
}

// Describe returns every entry with its parameters.
func (c *Catalogue) Describe() (guns, movers []Description) {
	return describe(c, c.Guns), describe(c, c.Movers)
}

func describe[T any](c *Catalogue, kinds []bot.Kind[T]) (all []Description) {
	for _, kind := range kinds {
		b := &binder{catalogue: c}
		kind.Bind(b)
		all = append(all, Description{kind.Name, kind.Help, b.params})
	}
	return all
}

func bind[T any](c *Catalogue, what string, kinds []bot.Kind[T], v Value, dir string) (bot.Recipe[T], []Param, error) {
	if v.Form == Text {
		var err error
		if v, err = Parse(v.Text); err != nil {
			return bot.Recipe[T]{}, nil, err
		}
	}
	if v.Form != Call {
		return bot.Recipe[T]{}, nil, fmt.Errorf("want the name of a %s, not %s", what, excerpt(v.String()))
	}
	i := slices.IndexFunc(kinds, func(k bot.Kind[T]) bool { return k.Name == v.Name })
	if i < 0 {
		return bot.Recipe[T]{}, nil, c.unknown(what, v.Name, dir, namesOf(kinds))
	}
	b := newBinder(c, v, dir)
	build := kinds[i].Bind(b)
	if err := b.finish(); err != nil {
		return bot.Recipe[T]{}, nil, fmt.Errorf("%s: %w", v.Name, err)
	}
	return bot.Recipe[T]{Name: v.String(), New: build, Files: b.files}, b.params, nil
}

func (c *Catalogue) unknown(what, name, dir string, valid []string) error {
	switch _, missing := os.Stat(filepath.Join(dir, name+".star")); {
	case slices.Contains(namesOf(c.Guns), name):
		return fmt.Errorf("%s is a gun, not a %s", name, what)
	case slices.Contains(namesOf(c.Movers), name):
		return fmt.Errorf("%s is a mover, not a %s", name, what)
	case missing == nil:
		return Unknown(what, name, []string{name + ".star"})
	default:
		return Unknown(what, name, valid)
	}
}

func namesOf[T any](kinds []bot.Kind[T]) (names []string) {
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return names
}
