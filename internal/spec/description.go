package spec

import (
	"strings"

	"deflection/engine/bot"
)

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

	fullName string // of a robot's field, with its class
	path     []int  // of the argument that sets that field, if any does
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

// Describe returns every entry with its parameters.
func (c *Catalogue) Describe() (guns, movers []Description) {
	return describe(c, c.Guns), describe(c, c.Movers)
}

// DescribePowers does the same for the power policies.
func (c *Catalogue) DescribePowers() []Description { return describe(c, c.Powers) }

func describe[T any](c *Catalogue, kinds []bot.Kind[T]) (all []Description) {
	for _, kind := range kinds {
		b := &binder{catalogue: c}
		kind.Bind(b)
		all = append(all, Description{kind.Name, kind.Help, b.params})
	}
	return all
}
