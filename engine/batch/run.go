package batch

import (
	"context"
	"fmt"

	"deflection/engine/battle"
)

// Runner plays experiments.
type Runner struct {
	Workers  int
	Profiles bool // count each wave's guess factors, which takes a little time
	// Each, if not nil, hears of each new sample before it is counted. Its error ends the run.
	Each func(s *Sample) error
}

// outcome is how a job ended.
type outcome struct {
	sample *Sample
	err    error
}

// Run plays the battles that a summary of the experiment still lacks, and adds them to it. After an error,
// which may be the context's or a [*battle.Fault], the summary holds all the battles before the failed one.
func (r Runner) Run(ctx context.Context, x *Experiment, summary *Summary) error {
	if summary.Complete() {
		return nil
	}
	work := func(ctx context.Context, job Job, emit func(outcome)) { emit(r.play(ctx, x, job)) }
	for o := range inOrder(ctx, r.Workers, summary.missing(), work) {
		if o.err == nil && r.Each != nil {
			o.err = r.Each(o.sample)
		}
		if o.err != nil {
			return o.err
		}
		if summary.Add(o.sample); summary.Complete() {
			return nil
		}
	}
	return ctx.Err()
}

func (r Runner) play(ctx context.Context, x *Experiment, job Job) outcome {
	var profile *Profile
	var shot func(int, *battle.Flight)
	if r.Profiles {
		profile = new(Profile)
		shot = func(_ int, f *battle.Flight) { profile.addShot(f) }
	}
	sample, err := x.play(ctx, job, shot)
	if err != nil {
		bots := x.setup(job.Pair).Bots
		return outcome{err: fmt.Errorf("%s against %s: %w", bots[0].Gun.Name, bots[1].Mover.Name, err)}
	}
	sample.Profile = profile
	return outcome{sample: sample}
}
