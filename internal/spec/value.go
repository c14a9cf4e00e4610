// Package spec reads the expressions that name guns and movers, such as best_of(linear, circular_mean(window=auto)),
// and binds them to the entries of a catalogue.
package spec

import (
	"strconv"
	"strings"
)

// Form is the shape of a value.
type Form uint8

// The forms. A bare word is a Call without arguments.
const (
	Call Form = iota
	Number
	Text
	List
)

// Value is a parsed spec, or a part of one.
type Value struct {
	Form   Form
	Name   string // of a Call, in lower case and with _ for -
	Number float64
	Text   string
	Args   []Arg // of a Call, or the items of a List
}

// Arg is an argument. Its name is empty if it has none.
type Arg struct {
	Name  string
	Value Value
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// String returns the spec in its tidy form, which parses to the same value.
func (v Value) String() string {
	args := make([]string, len(v.Args))
	for i, arg := range v.Args {
		args[i] = arg.Value.String()
		if arg.Name != "" {
			args[i] = arg.Name + "=" + args[i]
		}
	}
	inside := strings.Join(args, ", ")
	switch {
	case v.Form == Number:
		return formatNumber(v.Number)
	case v.Form == Text:
		return `"` + escaper.Replace(v.Text) + `"`
	case v.Form == List:
		return "[" + inside + "]"
	case len(args) == 0:
		return v.Name
	default:
		return v.Name + "(" + inside + ")"
	}
}

// unquoted returns the spec that a text holds, and any other value as it is.
func (v Value) unquoted() (Value, error) {
	if v.Form == Text {
		return Parse(v.Text)
	}
	return v, nil
}

// word returns the value as a word, which may be bare or quoted.
func (v Value) word() (string, bool) {
	if v.Form == Text {
		return Fold(v.Text), true
	}
	return v.Name, v.Form == Call && len(v.Args) == 0
}

// Fold returns a name in the form in which names are compared: lower case, and _ for -.
func Fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
}

func formatNumber(x float64) string {
	if x > -1e15 && x < 1e15 {
		return strconv.FormatFloat(x+0, 'f', -1, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}
