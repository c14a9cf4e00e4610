package scenarios

import (
	"deflection/engine/bot"
	"deflection/internal/experiment"
	"deflection/internal/spec"
)

// readCompare reads the [compare] table, which is for batches.
func (s *Scenario) readCompare(root table, c *spec.Catalogue, dir string) {
	t := root.table("compare", "guns", "movers", "battles", "metric", "judge")
	s.Guns, s.Movers = readSpecs(t, "guns", c.Gun, dir), readSpecs(t, "movers", c.Mover, dir)
	var err error
	s.Plan = experiment.DefaultPlan()
	s.Plan.Battles = t.whole("battles", s.Plan.Battles, 1, experiment.MaxBattles)
	s.Plan.Metric, err = Pick("metric", t.text("metric", ""), s.Plan.Metric, experiment.Metrics[:])
	t.fail("metric", err)
	s.Plan.Judge, err = Pick("judge", t.text("judge", ""), s.Plan.Judge, experiment.Roles[:])
	t.fail("judge", err)
}

func readSpecs[T any](t table, key string, bind binding[T], dir string) (all []T) {
	for i, item := range t.list(key) {
		var err error
		all, err = bindAll(all, bind, []string{t.asText(itemKey(key, i), item)}, dir)
		if err != nil {
			t.fail(itemKey(key, i), err)
			break
		}
	}
	return all
}

// Recipes returns those of some bound specs.
func Recipes[T any](all []spec.Bound[T]) (recipes []bot.Recipe[T]) {
	for _, bound := range all {
		recipes = append(recipes, bound.Recipe)
	}
	return recipes
}

// Specs returns some bound specs for a command line or, if there are none, the scenario's own.
func Specs[T any](all []spec.Bound[T], own spec.Bound[T]) (specs []string) {
	if len(all) == 0 {
		all = append(all, own)
	}
	for _, bound := range all {
		specs = append(specs, bound.Spec.String())
	}
	return specs
}

// Bind binds specs from a command line.
func Bind[T any](bind binding[spec.Bound[T]], specs []string) ([]bot.Recipe[T], error) {
	all, err := bindAll(nil, bind, specs, "")
	return Recipes(all), err
}

// Pick returns the word that a user typed, or the default if none was.
func Pick[W ~string](what, typed string, byDefault W, words []W) (W, error) {
	if typed == "" {
		return byDefault, nil
	}
	var names []string
	for _, word := range words {
		if string(word) == spec.Fold(typed) {
			return word, nil
		}
		names = append(names, string(word))
	}
	return byDefault, spec.Unknown(what, typed, names)
}
