package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"deflection/engine/batch"
	"deflection/render/report"
	"deflection/scenarios"
)

type batchCommand struct {
	Scenario string `arg:"" optional:"" help:"A shipped scenario or a scenario file. The default is the Targeting Challenge."`
	choiceFlags
	planFlags
	Precision string `placeholder:"MARGIN" help:"Play until no interval of the metric reaches further than this, such as 0.5% or 0.005. --battles is then the most."`
	workersFlag
	resultFlags
	Shots string `placeholder:"FILE" help:"Write every counted shot to this file, as CSV."`
	Out   string `placeholder:"FILE" help:"Keep finished battles in this file. The same command continues it."`
	Shard string `placeholder:"I/N" help:"Play part I of N, for sim merge to join."`
}

func (batchCommand) Help() string {
	return `Each gun plays the same battles against each mover, and is compared with the first gun. In a spec, range(...) and each(...) stand for several values. Ctrl-C prints what is known so far.

Examples:

  sim batch
  sim batch --gun linear --gun linear_mean --mover weave --precision 0.5%
  sim batch --gun 'circular_mean(window=range(2, 41))' --report sweep.html
  sim batch --gun guess_factor --mover random_orbit --by-round --extremes
  sim batch duel --battles 1000 --out duel.jsonl --format json`
}

func (c *batchCommand) Run(e *env) error {
	x, request, shard, err := c.experiment(e)
	if err != nil {
		return badInput(err)
	}
	collectLessOften()
	ctx, stop := interruptible()
	defer stop()
	summary := batch.NewSummary(x.Grid(), request.Plan, shard)
	var journal *batch.Journal
	if c.Out != "" {
		if journal, err = c.resume(ctx, e, x, x.Header(Version, shard), summary); err != nil {
			return err
		}
		defer func() { _ = journal.Close() }() // only after an error; play closes it otherwise
		if err := journal.Begin(request); err != nil {
			return err
		}
	}
	err = c.play(ctx, e, x, summary, journal)
	if samples, _ := summary.Progress(); samples > 0 || err == nil {
		err = errors.Join(err, c.print(e, summary, request))
	}
	if err == nil && request.Precision > 0 && summary.Margin() > request.Precision {
		fmt.Fprintf(e.stderr, "The precision was not reached within %s.\n", report.Count(request.Battles, "battle"))
	}
	return err
}

// experiment checks all of the command's input, and changes no file.
func (c *batchCommand) experiment(e *env) (x *batch.Experiment, request batch.Request, shard batch.Shard, err error) {
	s, err := c.choice(cmp.Or(c.Scenario, scenarios.DefaultBatch)).Scenario(e.catalogue)
	if err != nil {
		return nil, request, shard, err
	}
	x = batch.NewExperiment(s.Setup, s.Guns, s.Movers)
	request = batch.Request{
		Scenario: s.Name, Description: s.Description, Power: c.Power, Rounds: c.Rounds,
		GunSpecs: scenarios.Specs(s, x.Guns), MoverSpecs: scenarios.Specs(s, x.Movers),
	}
	if request.Plan, err = c.plan(s.Plan); err != nil {
		return nil, request, shard, err
	}
	if shard, err = c.extent(&request.Plan); err != nil {
		return nil, request, shard, err
	}
	grid := x.Grid()
	if err = grid.Check(); err != nil {
		return nil, request, shard, err
	}
	inputs := []string{s.File.Path}
	for _, file := range x.Files() {
		inputs = append(inputs, file.Path)
	}
	return x, request, shard, checkOutputs(inputs, output{"--out", c.Out}, output{"--shots", c.Shots}, output{"--report", c.Report})
}

// extent applies --precision to a plan, or returns the --shard of it.
func (c *batchCommand) extent(plan *batch.Plan) (shard batch.Shard, err error) {
	switch {
	case c.Shard != "" && c.Precision != "":
		return shard, errors.New("--precision cannot go with --shard, because no shard knows when the whole is precise enough; give --battles")
	case c.Shard != "":
		if shard, err = batch.ParseShard(c.Shard); err != nil {
			return shard, fmt.Errorf("--shard: %w", err)
		}
	case c.Precision != "":
		if c.Battles == nil {
			plan.Battles = preciseBattles
		}
		plan.Precision, err = parsePrecision(c.Precision, plan.Metric)
	}
	return shard, err
}

// resume opens the --out file, and adds its battles to the summary. Shots are not kept in the file, so to
// export them the battles are played again.
func (c *batchCommand) resume(ctx context.Context, e *env, x *batch.Experiment, header batch.Header, summary *batch.Summary) (*batch.Journal, error) {
	journal, err := batch.OpenJournal(c.Out, header)
	if err != nil {
		return nil, refusal(err)
	}
	if err = journal.Verify(ctx, x, c.workers()); err == nil && c.Shots == "" {
		err = journal.Resume(summary)
	}
	if err != nil {
		return nil, errors.Join(refusal(interruption(err)), journal.Close())
	}
	if samples, _ := summary.Progress(); samples > 0 {
		fmt.Fprintf(e.stderr, "%s has %s already.\n", c.Out, report.Count(samples, "battle"))
	}
	return journal, nil
}

func (c *batchCommand) play(ctx context.Context, e *env, x *batch.Experiment, summary *batch.Summary, journal *batch.Journal) (err error) {
	runner := batch.Runner{Workers: c.workers(), Profiles: journal != nil || c.Report != ""}
	if c.Shots != "" {
		f, createErr := os.Create(c.Shots)
		if createErr != nil {
			return createErr
		}
		shots := bufio.NewWriter(f)
		_, _ = shots.WriteString(report.ShotTitles) // the buffer keeps an error for later
		runner.Shots, runner.AppendShot = shots, report.ShotRows(x.Grid())
		defer func() { err = cmp.Or(err, shots.Flush(), f.Close()) }()
	}
	meter := newMeter(e.stderr)
	runner.Each = func(s *batch.Sample) error {
		done, expected := summary.Progress()
		if meter.count(s.Ticks, done+1, expected); journal == nil {
			return nil
		}
		return journal.Keep(s)
	}
	err = interruption(runner.Run(ctx, x, summary))
	meter.finish()
	if journal == nil {
		return err
	}
	if err = cmp.Or(err, journal.Close()); err != nil {
		samples, _ := summary.Progress()
		return fmt.Errorf("%w\n%s keeps %s, and the same command goes on from there", err, c.Out, report.Count(samples, "finished battle"))
	}
	return nil
}
