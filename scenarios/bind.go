package scenarios

import (
	"errors"

	"deflection/engine/bot"
	"deflection/internal/spec"
)

// binding is a catalogue's Gun or Mover method.
type binding[T any] func(v spec.Value, dir string) (bot.Recipe[T], []spec.Param, error)

func bindOne[T any](bind binding[T], text, dir string) (bot.Recipe[T], error) {
	v, err := spec.Parse(text)
	if err != nil {
		return bot.Recipe[T]{}, err
	} else if len(v.Sweeps()) > 0 {
		return bot.Recipe[T]{}, errors.New("a bot has one gun and one mover; range(...) and each(...) belong in [compare], or in --gun and --mover")
	}
	recipe, _, err := bind(v, dir)
	return recipe, err
}

// Bind binds specs from a command line with a catalogue's Gun or Mover method, and expands their sweeps.
func Bind[T any](bind binding[T], specs []string) ([]bot.Recipe[T], error) {
	return bindAll(bind, specs, "")
}

// bindAll binds a list of specs to compare, and all that its sweeps stand for.
func bindAll[T any](bind binding[T], texts []string, dir string) (recipes []bot.Recipe[T], err error) {
	var values []spec.Value
	for _, text := range texts {
		v, err := spec.Parse(text)
		if err != nil {
			return nil, err
		}
		grid, err := v.Expand()
		if err != nil {
			return nil, err
		}
		if values = append(values, grid...); len(values) > spec.MaxSweep {
			return nil, spec.ErrSweepTooLarge
		}
	}
	for _, v := range values {
		recipe, _, err := bind(v, dir)
		if err != nil {
			return nil, err
		}
		recipes = append(recipes, recipe)
	}
	return recipes, nil
}
