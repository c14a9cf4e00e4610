package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/experiment/tune"
	"deflection/internal/spec"
)

// subject is the spec to tune.
type subject struct {
	spec.Value
	dir   string // that its paths are relative to
	whole bool   // it is of a whole bot
}

// Tuning returns the problem of tuning the judged side of the chosen scenario, against all its opponents.
// What the plan leaves open comes from the scenario.
func (ch Choice) Tuning(c *spec.Catalogue, plan experiment.Plan) (p tune.Problem, err error) {
	s, err := Choice{Source: ch.Source, Robots: ch.Robots}.Scenario(c)
	if err != nil {
		return p, err
	}
	plan = plan.Or(s.Plan).Or(experiment.Plan{Judge: ch.likelyRole()})
	side := slices.Index(experiment.Roles[:], plan.Judge)
	tuned, err := ch.takeSubject(s, side)
	if err != nil {
		return p, err
	}
	if s, err = ch.Scenario(c); err != nil {
		return p, err
	}
	if c, err = ch.Catalogue(c); err != nil {
		return p, err
	}
	if side == 0 && (tuned.whole && ch.Power != "" || !tuned.whole && len(s.Powers) > 1) {
		return p, errors.New("to tune a power, or to give a whole bot one, put it in the spec: --bot 'tank(gun=linear, power=range(1, 3.1, 0.5))'")
	}
	duels, _, err := ch.Batch(s)
	if err != nil {
		return p, err
	}
	if tuned.whole || s.isWhole(1-side) {
		plan = plan.Or(experiment.Plan{Metric: experiment.ScoreShare})
	}
	return tune.Problem{Subject: tuned.Value, Bind: s.binder(c, side, tuned), Testbed: tune.Live{Duels: *duels, Plan: plan}}, nil
}

// takeSubject returns the spec that the flags give a side or, if they give none, the scenario does. It takes
// it out of the choice, because its sweeps may be too large to expand.
func (ch *Choice) takeSubject(s *Scenario, side int) (tuned subject, err error) {
	parts, wholes := &ch.Guns, &ch.Bots
	if side == 1 {
		parts, wholes = &ch.Movers, &ch.Against
	}
	given := slices.Concat(*parts, *wholes)
	tuned.whole = len(*wholes) > 0
	*parts, *wholes = nil, nil
	switch len(given) {
	case 0:
		return s.subject(side)
	case 1:
		tuned.Value, err = spec.Parse(given[0])
		return tuned, err
	default:
		return tuned, fmt.Errorf("sim tune takes one spec to tune, not %d; each(A, B) chooses between them", len(given))
	}
}

// subject returns the [compare] list of a side, or else its own spec. So it does too where the list only sets
// that beside others.
func (s *Scenario) subject(side int) (subject, error) {
	tank := &s.Tanks[side]
	own, key := tank.Gun.Spec, "guns"
	if side == 1 {
		own, key = tank.Mover.Spec, "movers"
	}
	name := [...]string{tank.Gun.Name, tank.Mover.Name}[side]
	whole := s.isWhole(side)
	if whole {
		key = [...]string{"bots", "against"}[side]
	}
	listed, err := parseEach(s.written[key])
	among := len(s.written[key]) > 1 && slices.ContainsFunc(listed.Args, func(a spec.Arg) bool { return a.Value.String() == name })
	if len(s.written[key]) == 0 || among {
		return subject{Value: own, whole: whole}, nil
	}
	return subject{listed, filepath.Dir(s.File.Path), whole}, err
}

// binder returns the function that makes a side's candidates.
func (s *Scenario) binder(c *spec.Catalogue, side int, tuned subject) func(spec.Value) (experiment.Entry, []spec.Param, error) {
	return func(v spec.Value) (entry experiment.Entry, params []spec.Param, err error) {
		tank := s.Tanks[side]
		switch {
		case tuned.whole:
			tank, err = c.Tank(v, tuned.dir)
			if tank.IsRobot() {
				params = tank.Gun.Params
			}
		case side == 0:
			tank.Gun, err = c.Gun(v, tuned.dir)
			tank.Power = orOwn(s.Powers, tank.Power)[0]
			tank.Spec, params = tank.Gun.Spec, tank.Gun.Params
			if len(s.Powers) > 0 && aimsByItself(tank.Gun) {
				err = spec.ErrRobotPower
			}
		default:
			tank.Mover, err = c.Mover(v, tuned.dir)
			tank.Spec, params = tank.Mover.Spec, tank.Mover.Params
		}
		if err != nil {
			return entry, nil, err
		}
		return experiment.Entry{Label: tank.Spec.String(), Entrant: s.Entrant(side, tank)}, params, nil
	}
}

// TuningOn returns the problem of tuning the one chosen gun on some records.
func (ch Choice) TuningOn(c *spec.Catalogue, records tune.Records) (p tune.Problem, err error) {
	p.Subject, err = parseEach(ch.Guns)
	p.Testbed = records
	p.Bind = func(v spec.Value) (experiment.Entry, []spec.Param, error) {
		gun, err := c.Gun(v, "")
		return ghost(gun.Recipe), gun.Params, cmp.Or(err, checkGhost(gun))
	}
	return p, cmp.Or(err, records.Check())
}

// likelyRole returns whom to tune where nothing else says: the first bot, unless only the second holds a
// sweep, or one mover is given with no first bot or several.
func (ch Choice) likelyRole() experiment.Role {
	swept := func(specs []string) bool {
		v, _ := parseEach(specs) // a bad spec is refused later
		return len(v.Sweeps()) > 0
	}
	first, second := slices.Concat(ch.Guns, ch.Bots), slices.Concat(ch.Movers, ch.Against)
	if len(ch.Movers) == 1 && len(first) != 1 || len(second) == 1 && swept(second) && !swept(first) {
		return experiment.Movers
	}
	return experiment.Guns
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
