package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"deflection/internal/experiment"
	"deflection/internal/report"
	"deflection/scenarios"
)

// heatLengths are the battles of each heat, for each battle of a trial.
var heatLengths = [...]int{experiment.Searching: 1, experiment.Final: 4, experiment.Confirming: 10}

// scenarioCourse holds each heat on a seed of its own: the scenario's, and the two after it.
func (c *tuneCommand) scenarioCourse(ctx context.Context, e *env) (*course, error) {
	if len(c.Sources) > 1 || c.Shooter != "" {
		return nil, errors.New("several sources, and --shooter, are for Robocode records; a scenario stands alone")
	}
	choice := c.choice(cmp.Or(append(c.Sources, scenarios.DefaultBatch)...))
	s, plan, subject, err := c.scenario(e, choice)
	if err != nil {
		return nil, err
	}
	x := experiment.NewExperiment(s.Setup, scenarios.Recipes(s.Guns), scenarios.Recipes(s.Movers))
	grid := x.Grid()
	_, opponents := grid.Sides(plan.Judge)
	plan.Battles = max(30/len(opponents), 5)
	if plan, err = (&planFlags{Battles: c.Battles}).plan(plan); err != nil {
		return nil, err
	}
	course := &course{plan: plan, subject: subject}
	for heat, length := range heatLengths {
		course.heats[heat] = fmt.Sprintf("%s of seed %d", report.Count(plan.Battles*length, "battle"), s.Setup.Seed+uint64(heat))
	}
	course.battles = func(heat experiment.Heat) int { return plan.Battles * heatLengths[heat] * len(opponents) }
	course.hold = func(heat experiment.Heat, specs []string, played func(int)) (_ []experiment.Standing, err error) {
		x, plan := *x, plan
		x.Setup.Seed += uint64(heat)
		plan.Battles *= heatLengths[heat]
		if plan.Judge == experiment.Movers {
			x.Movers, err = scenarios.Bind(e.catalogue.Mover, specs)
		} else {
			x.Guns, err = scenarios.Bind(e.catalogue.Gun, specs)
		}
		if err != nil {
			return nil, badInput(err)
		}
		summary := experiment.NewSummary(x.Grid(), plan, experiment.Shard{})
		runner := experiment.Runner{Workers: c.workers(), Each: func(s *experiment.Sample) error { played(s.Ticks); return nil }}
		if err := runner.Run(ctx, &x, summary); err != nil {
			return nil, err
		}
		return summary.Results().Standings(), nil
	}
	return course, nil
}

// scenario returns the scenario with its opponents in place, and the spec to tune, which is not bound yet.
func (c *tuneCommand) scenario(e *env, choice scenarios.Choice) (s *scenarios.Scenario, plan experiment.Plan, subject string, err error) {
	if plan, err = c.plan(experiment.Plan{Judge: c.role()}); err != nil {
		return nil, plan, "", err
	}
	given := &choice.Guns
	if plan.Judge == experiment.Movers {
		given = &choice.Movers
	}
	if len(*given) > 1 {
		return nil, plan, "", fmt.Errorf("sim tune takes one spec to tune, not %d %s; each(A, B) chooses between them", len(*given), plan.Judge)
	}
	subject, *given = cmp.Or(*given...), nil
	if s, err = choice.Scenario(e.catalogue); err != nil {
		return nil, plan, "", err
	}
	own := scenarios.Specs(nil, s.Tanks[0].Gun)
	if plan.Judge == experiment.Movers {
		own = scenarios.Specs(nil, s.Tanks[1].Mover)
	}
	plan.Metric = cmp.Or(plan.Metric, s.Plan.Metric)
	return s, plan, cmp.Or(subject, own[0]), nil
}
