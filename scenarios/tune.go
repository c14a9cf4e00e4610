package scenarios

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"deflection/engine/bot"
	"deflection/internal/experiment"
	"deflection/internal/experiment/tune"
	"deflection/internal/spec"
)

// Tuning returns the problem of tuning the judged side of the chosen scenario, against all its opponents.
// What the plan leaves open comes from the scenario.
func (ch Choice) Tuning(c *spec.Catalogue, plan experiment.Plan) (p tune.Problem, err error) {
	s, err := Choice{Source: ch.Source}.Scenario(c)
	if err != nil {
		return p, err
	}
	plan = plan.Or(s.Plan).Or(experiment.Plan{Judge: ch.likelyRole()})
	// The subject is not bound with the rest of the choice, because its sweeps may be too large to expand.
	var given []string
	if plan.Judge == experiment.Movers {
		given, ch.Movers = ch.Movers, nil
	} else {
		given, ch.Guns = ch.Guns, nil
	}
	if len(given) > 1 {
		return p, fmt.Errorf("sim tune takes one spec to tune, not %d %s; each(A, B) chooses between them", len(given), plan.Judge)
	}
	dir := ""
	listed, own := s.subjects(plan.Judge)
	if len(given) == 0 && len(listed) > 0 {
		given, dir = listed, filepath.Dir(s.File.Path)
	}
	p.Subject = own
	if len(given) > 0 {
		if p.Subject, err = parseEach(given); err != nil {
			return p, err
		}
	}
	if s, err = ch.Scenario(c); err != nil {
		return p, err
	}
	duels, _ := ch.Batch(s)
	p.Testbed = tune.Live{Duels: *duels, Plan: plan}
	p.Bind = candidates(c.Gun, dir, s.withGun)
	if plan.Judge == experiment.Movers {
		p.Bind = candidates(c.Mover, dir, s.withMover)
	}
	return p, nil
}

// TuningOn returns the problem of tuning the one chosen gun on some records.
func (ch Choice) TuningOn(c *spec.Catalogue, records tune.Records) (p tune.Problem, err error) {
	p.Subject, err = parseEach(ch.Guns)
	p.Testbed = records
	bind := func(v spec.Value, dir string) (spec.Bound[bot.Gun], error) {
		gun, err := c.Gun(v, dir)
		return gun, cmp.Or(err, checkGhost(gun))
	}
	p.Bind = candidates(bind, "", func(gun spec.Bound[bot.Gun]) experiment.Entry { return ghost(gun.Recipe) })
	return p, cmp.Or(err, records.Check())
}

// likelyRole returns whom to tune where nothing else says: the gun, unless only the mover holds a sweep,
// or one mover is given with no gun or several.
func (ch Choice) likelyRole() experiment.Role {
	swept := func(specs []string) bool {
		v, _ := parseEach(specs) // a bad spec is refused later
		return len(v.Sweeps()) > 0
	}
	if len(ch.Movers) == 1 && (len(ch.Guns) != 1 || swept(ch.Movers) && !swept(ch.Guns)) {
		return experiment.Movers
	}
	return experiment.Guns
}

// subjects returns what the scenario has to tune in a role: its [compare] list, and the bot's own spec. A
// list that only sets the bot's own beside others is left out.
func (s *Scenario) subjects(role experiment.Role) (listed []string, own spec.Value) {
	if role == experiment.Movers {
		return subjects(s.moverTexts, s.Movers, s.Tanks[1].Mover)
	}
	return subjects(s.gunTexts, s.Guns, s.Tanks[0].Gun)
}

func subjects[T any](texts []string, list []spec.Bound[T], own spec.Bound[T]) ([]string, spec.Value) {
	if len(texts) > 1 && slices.ContainsFunc(list, func(b spec.Bound[T]) bool { return b.Name == own.Name }) {
		return nil, own.Spec
	}
	return texts, own.Spec
}

// parseEach returns one spec as it is, and several as each(...) of them.
func parseEach(texts []string) (spec.Value, error) {
	each := spec.Value{Name: "each"}
	for _, text := range texts {
		v, err := spec.Parse(text)
		if err != nil || len(texts) == 1 {
			return v, err
		}
		each.Args = append(each.Args, spec.Arg{Value: v})
	}
	return each, nil
}

// candidates returns the Bind of a [tune.Problem].
func candidates[T any](bind binding[spec.Bound[T]], dir string, enter func(spec.Bound[T]) experiment.Entry) func(spec.Value) (experiment.Entry, []spec.Param, error) {
	return func(v spec.Value) (experiment.Entry, []spec.Param, error) {
		bound, err := bind(v, dir)
		entry := enter(bound)
		entry.Label = bound.Spec.String()
		return entry, bound.Params, err
	}
}
