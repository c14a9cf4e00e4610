package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/semaphore"

	"deflection/internal/experiment"
	"deflection/internal/record"
	"deflection/internal/report"
	"deflection/scenarios"
)

// recordCourse searches on the odd rounds of records, and confirms on the even ones, since a record has no
// fresh seeds. Guns learn from all rounds.
func (c *tuneCommand) recordCourse(ctx context.Context, e *env) (*course, error) {
	plan, err := c.plan(experiment.DefaultPlan())
	switch {
	case err != nil:
		return nil, err
	case len(c.Gun) != 1:
		return nil, fmt.Errorf("tuning on records takes one --gun, such as --gun linear_mean, not %d", len(c.Gun))
	case c.Battles != nil || plan != experiment.DefaultPlan():
		return nil, errors.New("records tune the hit rate of one --gun, so --battles, --metric and --judge do not apply")
	}
	recordings, shooters := make([]*record.Recording, len(c.Sources)), make([]record.Ghosts, len(c.Sources))
	for i, path := range c.Sources {
		choice := c.choice(path)
		choice.Shooter = c.Shooter
		if recordings[i], shooters[i], err = choice.Duel(); err != nil {
			return nil, err
		} else if recordings[i].Rounds() < 2 {
			return nil, fmt.Errorf("%s has one round, and tuning needs a second to confirm on", path)
		}
	}
	records := " rounds of " + report.Count(len(recordings), "record")
	course := &course{plan: plan, subject: c.Gun[0], heats: [...]string{"the odd" + records, "the odd" + records, "the even" + records}}
	course.battles = func(experiment.Heat) int { return len(recordings) }
	course.hold = func(heat experiment.Heat, specs []string, played func(int)) ([]experiment.Standing, error) {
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
				if ticks += tally.Ticks; (round%2 == 1) == (heat == experiment.Confirming) {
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

func recordStandings(specs []string, rounds []record.Tally) (all []experiment.Standing) {
	for _, r := range record.Summarise([]record.Scored{{Tallies: rounds}}, specs, 1).Pairs[1:] { // after the recorded gun
		all = append(all, experiment.Standing{Spec: r.Gun, Value: r.HitRate, Difference: r.Difference, Verdict: r.Verdict})
	}
	return all
}
