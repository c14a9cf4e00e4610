package scenarios

import (
	"deflection/internal/experiment"
	"deflection/internal/spec"
)

// readCompare reads the [compare] table, which is for batches.
func (s *Scenario) readCompare(root table, c *spec.Catalogue, dir string) {
	t := root.table("compare", "guns", "movers", "battles", "metric", "judge")
	s.gunTexts, s.Guns = readSpecs(t, "guns", c.Gun, dir)
	s.moverTexts, s.Movers = readSpecs(t, "movers", c.Mover, dir)
	var err error
	s.Plan.Battles = t.whole("battles", 0, 1, experiment.MaxBattles)
	s.Plan.Metric, err = Pick("metric", t.text("metric", ""), experiment.Metrics[:])
	t.fail("metric", err)
	s.Plan.Judge, err = Pick("judge", t.text("judge", ""), experiment.Roles[:])
	t.fail("judge", err)
}

// readSpecs returns a list as it is written, and all that it stands for.
func readSpecs[T any](t table, key string, bind binding[T], dir string) (texts []string, all []T) {
	for i, item := range t.list(key) {
		var err error
		texts = append(texts, t.asText(itemKey(key, i), item))
		all, err = bindAll(all, bind, texts[i:], dir)
		if err != nil {
			t.fail(itemKey(key, i), err)
			break
		}
	}
	return texts, all
}

// Pick returns the word that a user typed, which may be empty.
func Pick[W ~string](what, typed string, words []W) (W, error) {
	if typed == "" {
		return "", nil
	}
	var names []string
	for _, word := range words {
		if string(word) == spec.Fold(typed) {
			return word, nil
		}
		names = append(names, string(word))
	}
	return "", spec.Unknown(what, typed, names)
}
