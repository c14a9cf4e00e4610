package script

import (
	"regexp"
	"slices"

	"go.starlark.net/starlark"

	"deflection/engine/bot"
	"deflection/internal/spec"
)

// The arguments of param.
const (
	paramName = iota
	paramDefault
	paramLow
	paramHigh
	paramHelp
	paramChoices
)

// widest bounds a number whose script gives no range.
const widest = 1_000_000

var declareParam = function("param(name, default, low?, high?, help?, choices?)", func(c call) starlark.Value {
	in, name := c.instance(), spec.Fold(c.text(paramName))
	switch {
	case in.machine != nil:
		c.fail("declare parameters at the top level, outside any function")
	case in.params == nil:
	case !isWord(name) || name == "file":
		c.refuse(paramName, `a word of letters, digits and _, other than "file"`)
	case in.arguments.Has(name):
		c.fail("%s is declared twice", name)
	default:
		in.arguments[name] = c.bind(in.params, name)
	}
	return in.arguments[name]
})

var wordPattern = regexp.MustCompile(`^\pL[\pL0-9_]*$`)

// isWord reports whether a spec can hold the text without quotes.
func isWord(text string) bool {
	_, err := spec.Parse(text)
	return err == nil && wordPattern.MatchString(spec.Fold(text))
}

// bind declares a parameter of the type of its default, and returns its argument.
func (c *call) bind(p bot.Params, name string) starlark.Value {
	help := ""
	if c.has(paramHelp) {
		help = c.text(paramHelp)
	}
	switch initial := c.args[paramDefault].(type) {
	case starlark.Bool:
		return starlark.Bool(p.Bool(name, bool(initial), help))
	case starlark.String:
		words := c.choices()
		if !slices.Contains(words, string(initial)) {
			c.refuse(paramDefault, "one of the choices")
		}
		return starlark.String(words[p.Word(name, string(initial), words, help)])
	case starlark.Int, starlark.Float:
		return c.bindNumber(p, name, help)
	}
	c.refuse(paramDefault, "a number, a string, True or False")
	return nil
}

// bindNumber declares a whole number, unless the default or a limit is a float.
func (c *call) bindNumber(p bot.Params, name, help string) starlark.Value {
	if c.has(paramChoices) {
		c.fail("choices are for a string; a number takes low and high")
	}
	low, high := c.numberOr(paramLow, -widest), c.numberOr(paramHigh, widest)
	initial := c.within(paramDefault, low, high)
	if slices.ContainsFunc(c.args, func(v starlark.Value) bool { _, float := v.(starlark.Float); return float }) {
		return number(p.Float(name, initial, low, high, help))
	}
	for _, i := range []int{paramLow, paramHigh} {
		if c.has(i) {
			c.whole(i)
		}
	}
	return starlark.MakeInt(p.Int(name, int(initial), int(low), int(high), help))
}

func (c *call) choices() (words []string) {
	if !c.has(paramChoices) {
		c.fail(`a string needs its choices, as in choices=["near", "far"]`)
	}
	for _, item := range c.items(paramChoices) {
		word, _ := starlark.AsString(item)
		if !isWord(word) {
			c.fail("a choice must be a word of letters, digits and _, not %s", describe(item))
		}
		words = append(words, word)
	}
	return words
}
