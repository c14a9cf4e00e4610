package scenarios

import (
	"path/filepath"
	"slices"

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

func readSpecs[T any](t table, key string, bind binding[T], dir string) (recipes []bot.Recipe[T]) {
	for i, item := range t.list(key) {
		more, err := bindAll(bind, []string{t.asText(itemKey(key, i), item)}, dir)
		t.fail(itemKey(key, i), err)
		if recipes = append(recipes, more...); len(recipes) > spec.MaxSweep {
			t.fail(itemKey(key, i), spec.ErrSweepTooLarge)
			break
		}
	}
	return recipes
}

// Pick returns the word that a user typed, or the standard one if none was.
func Pick[W ~string](what, typed string, standard W, words []W) (W, error) {
	if typed == "" {
		return standard, nil
	}
	var names []string
	for _, word := range words {
		if string(word) == spec.Fold(typed) {
			return word, nil
		}
		names = append(names, string(word))
	}
	return standard, spec.Unknown(what, typed, names)
}

// Specs returns recipes of a scenario as specs for a command line, where the paths of scripts are not
// relative to the scenario.
func Specs[T any](s *Scenario, recipes []bot.Recipe[T]) (specs []string) {
	for _, recipe := range recipes {
		specs = append(specs, commandSpec(s, recipe))
	}
	return specs
}

func commandSpec[T any](s *Scenario, recipe bot.Recipe[T]) string {
	if v, err := spec.Parse(recipe.Name); err == nil && len(recipe.Files) > 0 {
		return relocate(v, filepath.Dir(s.File.Path), recipe.Files).String()
	}
	return recipe.Name
}

func relocate(v spec.Value, dir string, files []bot.File) spec.Value {
	for slot := range v.Slots(func(v spec.Value) bool { return v.Form == spec.Text }) {
		path := filepath.Join(dir, filepath.FromSlash(slot.Value.Text))
		if !filepath.IsAbs(slot.Value.Text) && slices.ContainsFunc(files, func(f bot.File) bool { return f.Path == path }) {
			v = v.With(slot.Path, spec.Value{Form: spec.Text, Text: filepath.ToSlash(path)})
		}
	}
	return v
}
