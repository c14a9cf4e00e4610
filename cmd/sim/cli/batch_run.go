package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"deflection/internal/experiment"
	"deflection/internal/report"
)

// batchRun is a batch whose input has been checked.
type batchRun struct {
	*batchCommand
	*env
	x       *experiment.Experiment
	shard   experiment.Shard
	request experiment.Request
	summary *experiment.Summary
	journal *experiment.Journal // nil without --out
}

// all plays the batch, and prints what is known however it ends.
func (r *batchRun) all(ctx context.Context) error {
	if r.Out != "" {
		if err := r.resume(ctx); err != nil {
			return refusal(interruption(err))
		}
	}
	err := interruption(r.play(ctx))
	if r.journal != nil {
		if err = cmp.Or(err, r.journal.Close()); err != nil {
			err = fmt.Errorf("%w\n%s keeps %s, and the same command goes on from there", err, r.Out, report.Count(r.journal.Len(), "finished battle"))
		}
	}
	if samples, _ := r.summary.Progress(); samples > 0 || err == nil {
		err = errors.Join(err, r.print(r.env, r.summary, r.request))
	}
	if err == nil && r.request.Precision > 0 && r.summary.Margin() > r.request.Precision {
		fmt.Fprintf(r.stderr, "The precision was not reached within %s.\n", report.Count(r.request.Battles, "battle"))
	}
	return err
}

// resume opens the --out file, and adds its battles to the summary. The file holds no shots, so to export
// them the battles are played again.
func (r *batchRun) resume(ctx context.Context) (err error) {
	if r.journal, err = experiment.OpenJournal(r.Out, r.x.Header(Version, r.shard)); err != nil {
		return err
	}
	if err = r.journal.Verify(ctx, r.x, r.workers()); err == nil && r.Shots == "" {
		err = r.journal.Resume(r.summary)
	}
	if err == nil {
		err = r.journal.Begin(r.request)
	}
	if err != nil {
		return errors.Join(err, r.journal.Close())
	}
	if r.journal.Len() > 0 {
		fmt.Fprintf(r.stderr, "%s has %s already.\n", r.Out, report.Count(r.journal.Len(), "battle"))
	}
	return nil
}

func (r *batchRun) play(ctx context.Context) error {
	meter := newMeter(r.stderr)
	defer meter.finish()
	runner := experiment.Runner{Workers: r.workers(), Profiles: r.journal != nil || r.Report != "", Each: func(s *experiment.Sample) error {
		done, expected := r.summary.Progress()
		if meter.count(s.Ticks, done+1, expected); r.journal == nil {
			return nil
		}
		return r.journal.Keep(s)
	}}
	if r.Shots == "" {
		return runner.Run(ctx, r.x, r.summary)
	}
	f, err := os.Create(r.Shots)
	if err != nil {
		return err
	}
	shots := bufio.NewWriter(f)
	_, _ = shots.WriteString(report.ShotTitles) // the buffer keeps an error for later
	runner.Shots, runner.AppendShot = shots, report.ShotRows(r.x.Grid())
	return cmp.Or(runner.Run(ctx, r.x, r.summary), shots.Flush(), f.Close())
}
