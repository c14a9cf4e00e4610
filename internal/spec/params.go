package spec

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"deflection/engine/bot"
)

// The methods in this file implement [bot.Params].

func (b *binder) Int(name string, byDefault, low, high int, help string) int {
	v, _ := b.declare(intParam(name, byDefault, low, high, help))
	return int(b.number(v, float64(byDefault)))
}

func (b *binder) IntOrAuto(name string, byDefault, low, high int, help string) (int, bool) {
	p := intParam(name, byDefault, low, high, help)
	p.Takes, p.Words = p.Takes+", or auto", []string{"auto"}
	v, _ := b.declare(p)
	if word, _ := v.word(); word == "auto" {
		return byDefault, true
	}
	return int(b.number(v, float64(byDefault))), false
}

func intParam(name string, byDefault, low, high int, help string) Param {
	return Param{
		Name: name, Help: help, Default: strconv.Itoa(byDefault), Type: IntParam, Low: float64(low), High: float64(high),
		Takes: fmt.Sprintf("a whole number from %d to %d", low, high),
	}
}

func (b *binder) Float(name string, byDefault, low, high float64, help string) float64 {
	v, _ := b.declare(Param{
		Name: name, Help: help, Default: formatNumber(byDefault), Type: FloatParam, Low: low, High: high,
		Takes: fmt.Sprintf("a number from %s to %s", formatNumber(low), formatNumber(high)),
	})
	return b.number(v, byDefault)
}

// maxFloats bounds the tables that a list of slices leads to.
const maxFloats = 8

func (b *binder) Floats(name string, byDefault []float64, low, high float64, help string) (numbers []float64) {
	list := Value{Form: List}
	for _, x := range byDefault {
		list.Args = append(list.Args, Arg{Value: Value{Form: Number, Number: x}})
	}
	v, _ := b.declare(Param{
		Name: name, Help: help, Default: list.String(), Type: OtherParam, Low: low, High: high,
		Takes: fmt.Sprintf("a list of up to %d numbers from %s to %s", maxFloats, formatNumber(low), formatNumber(high)),
	})
	if len(items(v)) > maxFloats {
		b.refuse(v)
		return byDefault
	}
	for _, item := range items(v) {
		numbers = append(numbers, b.number(item.Value, low))
	}
	return numbers
}

// number checks a value against the latest parameter.
func (b *binder) number(v Value, byDefault float64) float64 {
	p := &b.params[len(b.params)-1]
	if v.Form != Number || v.Number < p.Low || v.Number > p.High || p.Type == IntParam && v.Number != math.Trunc(v.Number) {
		b.refuse(v)
		return byDefault
	}
	return v.Number
}

func (b *binder) Bool(name string, byDefault bool, help string) bool {
	return b.Word(name, strconv.FormatBool(byDefault), []string{"false", "true"}, help) == 1
}

func (b *binder) Word(name, byDefault string, words []string, help string) int {
	v, _ := b.declare(Param{
		Name: name, Help: help, Default: byDefault, Type: WordParam, Words: words, Takes: "one of " + strings.Join(words, ", "),
	})
	if i, ok := b.choose(v, words); ok {
		return i
	}
	return max(slices.Index(words, byDefault), 0)
}

func (b *binder) Words(name string, byDefault, words []string, help string) (chosen []int) {
	v, _ := b.declare(Param{
		Name: name, Help: help, Default: "[" + strings.Join(byDefault, ", ") + "]", Type: OtherParam, Words: words,
		Takes: "a list from " + strings.Join(words, ", "),
	})
	for _, item := range items(v) {
		if i, ok := b.choose(item.Value, words); ok && !slices.Contains(chosen, i) {
			chosen = append(chosen, i)
		}
	}
	return chosen
}

func (b *binder) choose(v Value, words []string) (int, bool) {
	word, ok := v.word()
	i := slices.IndexFunc(words, func(w string) bool { return Fold(w) == word })
	if !ok {
		b.refuse(v)
	} else if i < 0 {
		b.Fail(Unknown(b.params[len(b.params)-1].Name, word, words))
	}
	return i, ok && i >= 0
}

func (b *binder) Gun(name, byDefault, help string) bot.Recipe[bot.Gun] {
	v, _ := b.declare(Param{Name: name, Help: help, Default: byDefault, Type: OtherParam, Takes: "a gun"})
	return b.gun(v)
}

func (b *binder) Guns(name, byDefault, help string) (guns []bot.Recipe[bot.Gun]) {
	for _, item := range b.declareMany(Param{Name: name, Help: help, Default: byDefault, Type: OtherParam, Takes: "one or more guns"}) {
		guns = append(guns, b.gun(item.Value))
	}
	return guns
}

func (b *binder) gun(v Value) bot.Recipe[bot.Gun] {
	gun, err := b.catalogue.Gun(v, b.dir)
	b.Fail(err)
	if gun.Unarmed {
		b.Fail(fmt.Errorf("%s never fires, so it cannot aim inside another gun", gun.Name))
	}
	if gun.Robot != nil {
		b.Fail(errors.New("a robot turns and fires its own gun, so it cannot aim inside another"))
	}
	b.files = append(b.files, gun.Files...)
	return gun.Recipe
}

func (b *binder) Steps(name, byDefault string, kinds []bot.Kind[bot.Step], help string) (steps []func() bot.Step) {
	p := Param{Name: name, Help: help, Default: byDefault, Type: OtherParam, Takes: "one or more steps", Steps: describe(b.catalogue, kinds)}
	for _, item := range b.declareMany(p) {
		step, err := bind(b.catalogue, "step", kinds, item.Value, b.dir)
		b.Fail(err)
		steps = append(steps, step.New)
	}
	return steps
}

func (b *binder) File(name, help string) (bot.File, bool) {
	v, given := b.declare(Param{Name: name, Help: help, Type: OtherParam, Takes: "a path in quotes"})
	if !given {
		b.Fail(fmt.Errorf("needs its %s, as a path in quotes", name))
		return bot.File{}, false
	} else if v.Form != Text {
		b.refuse(v)
		return bot.File{}, false
	}
	file, err := b.Include(resolve(v.Text, b.dir))
	b.Fail(err)
	return file, err == nil
}

func (b *binder) Include(path string) (bot.File, error) {
	file, err := ReadFile(path)
	b.files = append(b.files, file)
	return file, err
}
