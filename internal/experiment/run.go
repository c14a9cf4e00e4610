package experiment

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"

	"deflection/engine/battle"
)

// Runner plays experiments.
type Runner struct {
	Workers  int
	Profiles bool // count each wave's guess factors, which takes a little time
	// Each, if not nil, hears of each new sample before it is counted. Its error ends the run.
	Each func(s *Sample) error

	// Shots, if not nil, gets the text that AppendShot makes of each counted shot, in the samples' order.
	// AppendShot is called from several goroutines at once.
	Shots      io.Writer
	AppendShot func(text []byte, job Job, round int, f *battle.Wave) []byte
}

// maxShotText is how much a job gathers before it hands it on.
const maxShotText = 256 << 10

// outcome is news from a job: the text of some shots and, at its end, a sample or an error.
type outcome struct {
	shots  []byte
	sample *Sample
	err    error
}

// Run plays the battles that a summary of the experiment still lacks, and adds them to it. After an error,
// which may be the context's or a [*battle.Fault], the summary holds all the battles before the failed one.
func (r Runner) Run(ctx context.Context, x *Experiment, summary *Summary) error {
	if summary.Complete() {
		return nil
	}
	var failed atomic.Pointer[Job]
	work := func(ctx context.Context, job Job, emit func(outcome)) {
		// The run ends at a failed job, so a later one would only keep it waiting.
		if f := failed.Load(); f != nil && cmp.Or(job.Battle-f.Battle, job.Pair-f.Pair) > 0 {
			return
		}
		if !r.play(ctx, x, job, emit) {
			failed.Store(&job)
		}
	}
	for o := range inOrder(ctx, r.Workers, summary.missing(), work) {
		if err := r.take(o, summary); err != nil || summary.Complete() {
			return err
		}
	}
	return ctx.Err()
}

func (r Runner) take(o outcome, summary *Summary) error {
	if len(o.shots) > 0 {
		if _, err := r.Shots.Write(o.shots); err != nil {
			return err
		}
	}
	if o.sample == nil {
		return o.err
	}
	if r.Each != nil {
		if err := r.Each(o.sample); err != nil {
			return err
		}
	}
	summary.Add(o.sample)
	return nil
}

func (r Runner) play(ctx context.Context, x *Experiment, job Job, emit func(outcome)) (ok bool) {
	var profile *Profile
	if r.Profiles {
		profile = new(Profile)
	}
	var text []byte
	sample, err := x.play(ctx, job, func(round int, f *battle.Wave) {
		if r.Profiles {
			profile.addShot(f)
		}
		if r.Shots == nil {
			return
		}
		if text = r.AppendShot(text, job, round, f); len(text) > maxShotText {
			emit(outcome{shots: text})
			text = nil
		}
	})
	if err != nil {
		bots := x.setup(job.Pair).Bots
		emit(outcome{err: fmt.Errorf("%s against %s: %w", bots[0].Gun.Name, bots[1].Mover.Name, err)})
		return false
	}
	sample.Profile = profile
	emit(outcome{shots: text, sample: sample})
	return true
}
