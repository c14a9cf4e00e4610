package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/semaphore"

	"deflection/engine/batch"
	"deflection/engine/record"
	"deflection/engine/stats"
	"deflection/render/report"
	"deflection/scenarios"
)

// heatLengths are the battles of each heat, for each battle of a trial.
var heatLengths = [...]int{batch.Searching: 1, batch.Final: 4, batch.Confirming: 10}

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
	x := batch.NewExperiment(s.Setup, s.Guns, s.Movers)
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
	course.battles = func(heat batch.Heat) int { return plan.Battles * heatLengths[heat] * len(opponents) }
	course.hold = func(heat batch.Heat, specs []string, played func(int)) (_ []batch.Standing, err error) {
		x, plan := *x, plan
		x.Setup.Seed += uint64(heat)
		plan.Battles *= heatLengths[heat]
		if plan.Judge == batch.Movers {
			x.Movers, err = scenarios.Bind(e.catalogue.Mover, specs)
		} else {
			x.Guns, err = scenarios.Bind(e.catalogue.Gun, specs)
		}
		if err != nil {
			return nil, badInput(err)
		}
		summary := batch.NewSummary(x.Grid(), plan, batch.Shard{})
		runner := batch.Runner{Workers: c.workers(), Each: func(s *batch.Sample) error { played(s.Ticks); return nil }}
		if err := runner.Run(ctx, &x, summary); err != nil {
			return nil, err
		}
		return summary.Results().Standings(), nil
	}
	return course, nil
}

// scenario returns the scenario with its opponents in place, and the spec to tune, which is not bound yet.
func (c *tuneCommand) scenario(e *env, choice scenarios.Choice) (s *scenarios.Scenario, plan batch.Plan, subject string, err error) {
	if plan, err = c.plan(batch.Plan{Judge: c.role()}); err != nil {
		return nil, plan, "", err
	}
	given := &choice.Guns
	if plan.Judge == batch.Movers {
		given = &choice.Movers
	}
	if len(*given) > 1 {
		return nil, plan, "", fmt.Errorf("sim tune takes one spec to tune, not %d %s; each(A, B) chooses between them", len(*given), plan.Judge)
	}
	subject, *given = cmp.Or(*given...), nil
	if s, err = choice.Scenario(e.catalogue); err != nil {
		return nil, plan, "", err
	}
	duel := batch.NewExperiment(s.Setup, nil, nil)
	own := scenarios.Specs(s, duel.Guns)
	if plan.Judge == batch.Movers {
		own = scenarios.Specs(s, duel.Movers)
	}
	plan.Metric = cmp.Or(plan.Metric, s.Plan.Metric)
	return s, plan, cmp.Or(subject, own[0]), nil
}

// recordCourse searches on the odd rounds of records, and confirms on the even ones, since a record has no
// fresh seeds. Guns learn from all rounds.
func (c *tuneCommand) recordCourse(ctx context.Context, e *env) (*course, error) {
	plan, err := c.plan(batch.DefaultPlan())
	if err != nil {
		return nil, err
	} else if len(c.Gun) != 1 || c.Battles != nil || plan != batch.DefaultPlan() {
		return nil, errors.New("records tune the hit rate of one --gun, so --battles, --metric and --judge do not apply")
	}
	recordings, shooters := make([]*record.Recording, len(c.Sources)), make([]record.Ghosts, len(c.Sources))
	for i, path := range c.Sources {
		choice := c.choice(path)
		choice.Shooter = c.Shooter
		if recordings[i], shooters[i], err = choice.Recording(); err != nil {
			return nil, err
		} else if !recordings[i].IsDuel() {
			return nil, fmt.Errorf("%s: %w", path, record.ErrMelee)
		} else if recordings[i].Rounds() < 2 {
			return nil, fmt.Errorf("%s has one round, and tuning needs a second to confirm on", path)
		}
	}
	records := " rounds of " + report.Count(len(recordings), "record")
	course := &course{plan: plan, subject: c.Gun[0], heats: [...]string{"the odd" + records, "the odd" + records, "the even" + records}}
	course.battles = func(batch.Heat) int { return len(recordings) }
	course.hold = func(heat batch.Heat, specs []string, played func(int)) ([]batch.Standing, error) {
		guns, err := scenarios.Choice{Guns: specs}.Ghosts(e.catalogue)
		if err != nil {
			return nil, badInput(err)
		}
		var rounds []record.Tally
		for i, r := range recordings {
			shooters[i].Guns = guns
			tallies, err := r.ScoreEach(shooters[i], semaphore.NewWeighted(int64(c.workers())))
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			ticks := 0
			for round, tally := range tallies {
				if ticks += tally.Ticks; (round%2 == 1) == (heat == batch.Confirming) {
					rounds = append(rounds, tally)
				}
			}
			for range guns {
				played(ticks)
			}
		}
		return recordStandings(specs, rounds), nil
	}
	return course, nil
}

func recordStandings(specs []string, rounds []record.Tally) (all []batch.Standing) {
	for i, spec := range specs {
		var rate stats.Ratio
		var paired stats.Paired
		for _, round := range rounds {
			part := func(gun int) stats.Part { return stats.Part{Of: float64(round.Hits[1+gun]), Per: float64(round.Shots)} }
			rate.Add(part(i))
			paired.Add(part(i), part(0))
		}
		standing := batch.Standing{Spec: spec, Value: rate.Rate()}
		if i > 0 {
			standing.Difference, standing.Verdict = new(paired.Difference()), paired.Difference().Verdict()
		}
		all = append(all, standing)
	}
	return all
}
