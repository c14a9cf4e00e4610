package scenarios

import (
	"errors"
	"fmt"

	"deflection/internal/experiment"
	"deflection/internal/spec"
)

// readCompare reads the [compare] table, which is for batches.
func (s *Scenario) readCompare(root table, c *spec.Catalogue, dir string) {
	t := root.table("compare", "guns", "movers", "powers", "bots", "against", "battles", "metric", "judge")
	s.written = map[string][]string{}
	s.Guns, s.Movers = readSpecs(s, t, "guns", c.Gun, dir), readSpecs(s, t, "movers", c.Mover, dir)
	s.Bots, s.Against = readSpecs(s, t, "bots", c.Tank, dir), readSpecs(s, t, "against", c.Tank, dir)
	s.Powers = readSpecs(s, t, "powers", c.Power, dir)
	if len(s.Bots) > 0 && len(s.Guns)+len(s.Powers) > 0 {
		t.fail("bots", errors.New("bots lists whole bots, so it cannot go with guns or powers; a tank(...) takes those"))
	}
	if len(s.Against) > 0 && len(s.Movers) > 0 {
		t.fail("against", errors.New("against lists whole bots, so it cannot go with movers; a tank(...) takes a mover"))
	}
	var err error
	s.Plan.Battles = t.whole("battles", 0, 1, experiment.MaxBattles)
	s.Plan.Metric, err = Pick("metric", t.text("metric", ""), experiment.AllMetrics)
	t.fail("metric", err)
	s.Plan.Judge, err = PickJudge("judge", t.text("judge", ""))
	t.fail("judge", err)
}

// readSpecs returns all that a list stands for.
func readSpecs[T any](s *Scenario, t table, key string, bind binding[T], dir string) (all []T) {
	for i, item := range t.list(key) {
		if key == "powers" {
			item = fmt.Sprint(item) // a number or a text
		}
		text := t.asText(itemKey(key, i), item)
		s.written[key] = append(s.written[key], text)
		var err error
		if all, err = bindAll(all, bind, []string{text}, dir); err != nil {
			t.fail(itemKey(key, i), err)
			break
		}
	}
	return all
}

// PickJudge is [Pick] for a role, which may also go by the key of its whole bots.
func PickJudge(what, typed string) (experiment.Role, error) {
	word, err := Pick(what, typed, []string{"guns", "movers", "bots", "against"})
	return map[string]experiment.Role{"guns": experiment.Guns, "bots": experiment.Guns, "movers": experiment.Movers, "against": experiment.Movers}[word], err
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
