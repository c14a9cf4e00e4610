package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/experiment/tune"
	"deflection/internal/robocode"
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
	if !robocode.IsContest(ch.Source) { // which names no judge, and may lack the robots that the choice replaces
		own, err := Choice{Source: ch.Source, Robots: ch.Robots}.Scenario(c)
		if err != nil {
			return p, err
		}
		plan = plan.Or(own.Plan)
	}
	plan = plan.Or(experiment.Plan{Judge: ch.likelyRole()})
	side := slices.Index(experiment.Roles[:], plan.Judge)
	given, whole := ch.takeSpecs(side)
	s, err := ch.Scenario(c)
	if err != nil {
		return p, err
	}
	tuned, err := s.subject(side, given, whole)
	if err != nil {
		return p, err
	}
	if c, err = ch.Catalogue(c); err != nil {
		return p, err
	}
	if side == 0 && !tuned.whole && len(s.Powers) > 1 {
		return p, errors.New("to tune a power, put it in the spec: --bot 'tank(gun=linear, power=range(1, 3.1, 0.5))'")
	}
	duels, _, err := ch.Batch(s)
	if err != nil {
		return p, err
	}
	plan = plan.Or(s.Plan)
	if tuned.whole || s.isWhole(1-side) {
		plan = plan.Or(experiment.Plan{Metric: experiment.ScoreShare})
	}
	return tune.Problem{Subject: tuned.Value, Bind: s.binder(c, side, tuned), Testbed: tune.Live{Duels: *duels, Plan: plan}}, nil
}

// takeSpecs returns the specs that the flags give a side, and whether they are of whole bots. It leaves a
// plain one in their place, because their sweeps may be too large to expand.
func (ch *Choice) takeSpecs(side int) (given []string, whole bool) {
	parts, wholes := &ch.Guns, &ch.Bots
	if side == 1 {
		parts, wholes = &ch.Movers, &ch.Against
	}
	given, whole = slices.Concat(*parts, *wholes), len(*wholes) > 0
	*parts = nil
	if whole {
		*wholes = []string{"tank"}
	}
	return given, whole
}

// subject returns the given spec, or else the [compare] list of a side, or else the side's own spec. That also
// comes before a list that only sets it beside others.
func (s *Scenario) subject(side int, given []string, whole bool) (subject, error) {
	if len(given) > 1 {
		return subject{}, fmt.Errorf("sim tune takes one spec to tune, not %d; each(A, B) chooses between them", len(given))
	}
	if len(given) == 1 {
		v, err := spec.Parse(given[0])
		return subject{Value: v, whole: whole}, err
	}
	own, key := s.Tanks[side], [...]string{"bots", "against"}[side]
	switch {
	case s.isWhole(side):
	case side == 0:
		own, key = spec.Tank{Name: own.Gun.Name, Spec: own.Gun.Spec}, "guns"
	default:
		own, key = spec.Tank{Name: own.Mover.Name, Spec: own.Mover.Spec}, "movers"
	}
	listed, err := parseEach(s.written[key])
	among := len(s.written[key]) > 1 && slices.ContainsFunc(listed.Args, func(a spec.Arg) bool { return a.Value.String() == own.Name })
	if len(s.written[key]) == 0 || among {
		return subject{Value: own.Spec, whole: s.isWhole(side)}, nil
	}
	return subject{listed, filepath.Dir(s.File.Path), s.isWhole(side)}, err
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
