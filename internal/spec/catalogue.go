package spec

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"deflection/engine/battle"
	"deflection/engine/bot"
)

// Catalogue turns specs into guns, movers and power policies.
type Catalogue struct {
	Guns   []bot.Kind[bot.Gun]
	Movers []bot.Kind[bot.Mover]
	Powers []bot.Kind[bot.PowerPolicy]
	// RobotFolders is where to look for a robot by name, before Robocode's own folder.
	RobotFolders []string
}

// Bound is a spec, and the recipe that a catalogue made of it.
type Bound[T any] struct {
	bot.Recipe[T]
	// Spec has its paths from the working folder, as a command line takes them. The recipe's name has them as written.
	Spec   Value
	Params []Param
	Robot  *battle.Robot // if that plays the part, in place of a strategy from the recipe
}

// Gun binds a gun's spec. Paths in it are relative to dir.
func (c *Catalogue) Gun(v Value, dir string) (Bound[bot.Gun], error) {
	return bindPart(c, "gun", c.Guns, v, dir)
}

// Mover binds a mover's spec in the same way.
func (c *Catalogue) Mover(v Value, dir string) (Bound[bot.Mover], error) {
	return bindPart(c, "mover", c.Movers, v, dir)
}

// Power binds a power policy's spec in the same way. A bare number is short for fixed(that number).
func (c *Catalogue) Power(v Value, dir string) (Bound[bot.PowerPolicy], error) {
	if v.Form != Number {
		return bind(c, "power", c.Powers, v, dir)
	}
	power, err := c.Power(Value{Name: "fixed", Args: []Arg{{Value: v}}}, dir)
	power.Name, power.Spec = v.String(), v
	return power, errors.Unwrap(err) // without the name fixed, which the user did not type
}

// bindPart binds a strategy or a robot.
func bindPart[T any](c *Catalogue, what string, kinds []bot.Kind[T], v Value, dir string) (Bound[T], error) {
	call, _ := v.unquoted() // bind reports a text that is no spec
	switch {
	case slices.Contains(namesOf(kinds), call.Name): // a program's own strategy may have either name below
	case call.Name == "robot":
		return bindRobot[T](c, call, dir)
	case call.Name == "tank":
		return Bound[T]{}, fmt.Errorf("a tank is a whole bot, not a %s; give it with --bot or --against", what)
	case call.Name == "champion":
		return Bound[T]{}, fmt.Errorf("champion is a whole bot, not a %s; give it with --bot or --against, or take a part of %s", what, champion)
	}
	return bind(c, what, kinds, v, dir)
}

func bind[T any](c *Catalogue, what string, kinds []bot.Kind[T], v Value, dir string) (Bound[T], error) {
	v, err := v.unquoted()
	if err != nil {
		return Bound[T]{}, err
	}
	if v.Form != Call {
		return Bound[T]{}, fmt.Errorf("want the name of a %s, not %s", what, excerpt(v.String()))
	}
	i := slices.IndexFunc(kinds, func(k bot.Kind[T]) bool { return k.Name == v.Name })
	if i < 0 {
		return Bound[T]{}, c.unknown(what, v.Name, dir, namesOf(kinds))
	}
	b := &binder{catalogue: c, dir: dir, args: slices.Clone(v.Args)}
	build := kinds[i].Bind(b)
	if err := b.finish(); err != nil {
		return Bound[T]{}, fmt.Errorf("%s: %w", v.Name, err)
	}
	recipe := bot.Recipe[T]{Name: v.String(), New: build, Files: b.files, Unarmed: kinds[i].Unarmed}
	return Bound[T]{Recipe: recipe, Spec: v.relocated(dir, b.files), Params: b.params}, nil
}

func (c *Catalogue) unknown(what, name, dir string, valid []string) error {
	_, missing := os.Stat(filepath.Join(dir, name+".star"))
	switch {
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
