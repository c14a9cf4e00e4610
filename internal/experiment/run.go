package experiment

import (
	"context"
	"fmt"
	"io"
	"sync/atomic"

	"deflection/engine/battle"
)

// Runner plays sources.
type Runner struct {
	Workers  int
	Profiles bool // give each sample a [Profile], which takes a little time
	// Each, if not nil, hears of each new sample before it is counted. Its error ends the run.
	Each func(s *Sample) error

	// Shots, if not nil, gets the text that AppendShot makes of each counted shot, in the samples' order.
	// AppendShot is called from several goroutines at once.
	Shots      io.Writer
	AppendShot func(text []byte, job Job, round int, f *battle.Wave) []byte
}

// maxShotText is how much a task gathers before it hands it on.
const maxShotText = 256 << 10

// outcome is news from a task: the text of some shots and, at its end, its samples or an error.
type outcome struct {
	shots   []byte
	samples []*Sample
	err     error
}

// Run plays the battles that a summary of the source still lacks, and adds them to it. After an error,
// which may be the context's or a [*battle.Fault], the summary holds all the battles before the failed one.
func (r Runner) Run(ctx context.Context, source Source, summary *Summary) error {
	if summary.Complete() {
		return nil
	}
	var failed atomic.Bool
	missing := source.tasks(summary)
	untilFailure := func(yield func(task) bool) { // a later task would only keep the run waiting
		missing(func(t task) bool { return !failed.Load() && yield(t) })
	}
	work := func(ctx context.Context, t task, emit func(outcome)) {
		last := r.play(ctx, &summary.grid, t, emit)
		if last.err != nil {
			failed.Store(true)
		}
		emit(last)
	}
	for o := range inOrder(ctx, r.Workers, untilFailure, work) {
		if err := r.count(o, summary); err != nil || summary.Complete() {
			return err
		}
	}
	return ctx.Err()
}

// play returns a task's last outcome, and emits those before it.
func (r Runner) play(ctx context.Context, grid *Grid, t task, emit func(outcome)) outcome {
	var text []byte
	samples, err := t.sample(ctx, grid, func(s *Sample, round int, f *battle.Wave) {
		if r.Profiles {
			if s.Profile == nil {
				s.Profile = new(Profile)
			}
			s.Profile.addShot(f)
		}
		if r.Shots != nil {
			text = r.AppendShot(text, t.Job, round, f)
		}
		if len(text) > maxShotText {
			emit(outcome{shots: text})
			text = nil
		}
	})
	if err != nil {
		return outcome{err: fmt.Errorf("%s: %w", grid.Label(t.Pair), err)}
	}
	return outcome{shots: text, samples: samples}
}

func (r Runner) count(o outcome, summary *Summary) error {
	if len(o.shots) > 0 {
		if _, err := r.Shots.Write(o.shots); err != nil {
			return err
		}
	}
	for _, sample := range o.samples {
		if r.Each != nil {
			if err := r.Each(sample); err != nil {
				return err
			}
		}
		summary.Add(sample)
	}
	return o.err
}
