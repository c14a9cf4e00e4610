package scenarios

import (
	"deflection/engine/bot"
	"deflection/scenarios/spec"
)

// binding is a catalogue's Gun or Mover method.
type binding[T any] func(v spec.Value, dir string) (bot.Recipe[T], []spec.Param, error)

func bindOne[T any](bind binding[T], text, dir string) (bot.Recipe[T], error) {
	v, err := spec.Parse(text)
	if err != nil {
		return bot.Recipe[T]{}, err
	}
	recipe, _, err := bind(v, dir)
	return recipe, err
}

// bindAll binds a list of specs to compare.
func bindAll[T any](bind binding[T], texts []string, dir string) (recipes []bot.Recipe[T], err error) {
	for _, text := range texts {
		recipe, err := bindOne(bind, text, dir)
		if err != nil {
			return nil, err
		}
		recipes = append(recipes, recipe)
	}
	return recipes, nil
}
