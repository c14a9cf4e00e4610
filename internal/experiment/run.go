package experiment

import (
	"context"
	"errors"
	"io"

	"deflection/engine/battle"
	"deflection/internal/miss"
)

// Runner plays sources.
type Runner struct {
	Workers  int
	Profiles bool            // give each sample its [Profile] and [Misses], which takes some time
	Journal  *Journal        // if not nil, keeps each sample
	Each     func(s *Sample) // if not nil, hears of each newly played sample before it is counted

	// Shots, if not nil, gets the text that AppendShot makes of each counted shot, in the samples' order.
	// AppendShot is called from several goroutines at once.
	Shots      io.Writer
	AppendShot func(text []byte, job Job, round int, f *battle.Wave) []byte
}

// maxShotText is how much a task gathers before it hands it on.
const maxShotText = 256 << 10

// errComplete ends a run that has all it needs.
var errComplete = errors.New("complete")

// output is what a task hands on: the text of some shots and, at its end, its samples.
type output struct {
	shots   []byte
	samples []*Sample
	stored  bool // an earlier run played them
}

// Run plays the battles that a summary of the source still lacks, and adds them to it. After an error,
// which may be the context's or a [*battle.Fault], the summary holds all the battles before the failed one.
func (r Runner) Run(ctx context.Context, source Source, summary *Summary) error {
	if summary.Complete() {
		return nil
	}
	play := func(ctx context.Context, t task, emit func(output)) error { return r.play(ctx, &summary.grid, t, emit) }
	err := inOrder(ctx, r.Workers, source.tasks(summary), play, func(o output) error { return r.count(o, summary) })
	if errors.Is(err, errComplete) {
		return nil
	}
	return err
}

func (r Runner) play(ctx context.Context, grid *Grid, t task, emit func(output)) error {
	if r.Journal != nil && r.Shots == nil {
		if sample := r.Journal.endedEarly(t.Job); sample != nil {
			emit(output{samples: []*Sample{sample}, stored: true})
			return nil
		}
	}
	var text []byte
	var explainer miss.Explainer
	samples, err := t.sample(ctx, grid, func(s *Sample, round int, f *battle.Wave) {
		if r.Profiles {
			if s.Profile == nil {
				s.Profile, s.Misses = new(Profile), new(Misses)
			}
			s.Profile.addShot(f)
			s.Misses.addShot(f, &explainer)
		}
		if r.Shots != nil {
			text = r.AppendShot(text, t.Job, round, f)
		}
		if len(text) > maxShotText {
			emit(output{shots: text})
			text = nil
		}
	})
	if err == nil && r.Journal != nil && len(samples[0].Robots) > 0 {
		err = r.Journal.keepEarly(samples[0])
	}
	if err == nil {
		emit(output{shots: text, samples: samples})
	}
	return err
}

func (r Runner) count(o output, summary *Summary) error {
	if len(o.shots) > 0 {
		if _, err := r.Shots.Write(o.shots); err != nil {
			return err
		}
	}
	for _, sample := range o.samples {
		if r.Journal != nil {
			if err := r.Journal.keep(sample); err != nil {
				return err
			}
		}
		if r.Each != nil && !o.stored {
			r.Each(sample)
		}
		summary.Add(sample)
	}
	if summary.Complete() {
		return errComplete
	}
	return nil
}
