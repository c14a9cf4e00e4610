package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"deflection/internal/experiment"
	"deflection/internal/input"
	"deflection/internal/table"
	"deflection/scenarios"
)

type batchCommand struct {
	Scenario string `arg:"" optional:"" help:"A shipped scenario, a scenario file, a .battle or an .rrc. The default is the Targeting Challenge."`
	choiceFlags
	Battles *int `placeholder:"N" help:"Battles for each gun and mover: 20, unless the scenario says otherwise."`
	judgeFlags
	Precision string `placeholder:"MARGIN" help:"Play until no interval of the metric reaches further than this, such as 0.5% or 0.005. --battles is then the most."`
	runFlags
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
  sim batch duel --power 'each(1, 2, auto)'
  sim batch bed.rrc --bot me.Bot_1.0.jar --bot MyBot.java --precision 0.5%
  sim batch duel --battles 1000 --out duel.jsonl --format json`
}

// batch is a batch whose input has been checked.
type batch struct {
	duels   *experiment.Duels
	shard   experiment.Shard
	request experiment.Request
	summary *experiment.Summary
}

func (c *batchCommand) Run(e *env) error {
	b, err := c.prepare(e)
	if err != nil {
		return input.Bad(err)
	}
	ctx, stop := interruptible()
	defer stop()
	var journal *experiment.Journal
	if c.Out != "" {
		if journal, err = c.resume(ctx, e, b); err != nil {
			return runError(err)
		}
	}
	err = runError(c.play(ctx, e, b.duels, b.summary, journal))
	if journal != nil {
		err = cmp.Or(err, journal.Close())
		if err != nil {
			err = fmt.Errorf("%w\n%s keeps %s, and the same command goes on from there", err, c.Out, table.Count(journal.Len(), "finished battle"))
		}
	}
	err = c.finish(e, b.summary, b.request, err)
	if err == nil && b.request.Precision > 0 && b.summary.Margin() > b.request.Precision {
		fmt.Fprintf(e.stderr, "The precision was not reached within %s.\n", table.Count(b.request.Battles, "battle"))
	}
	return err
}

// resume opens the --out file, and adds its battles to the summary. The file holds no shots, so to export
// them the battles are played again.
func (c *batchCommand) resume(ctx context.Context, e *env, b *batch) (*experiment.Journal, error) {
	journal, err := experiment.OpenJournal(c.Out, b.duels.Header(Version, b.shard))
	if err != nil {
		return nil, err
	}
	if c.Shots == "" {
		err = journal.Resume(b.summary)
	}
	if err == nil {
		err = journal.Begin(ctx, b.duels, b.request, int(c.Workers))
	}
	if err != nil {
		return nil, errors.Join(err, journal.Close())
	}
	if journal.Len() > 0 {
		fmt.Fprintf(e.stderr, "%s has %s already.\n", c.Out, table.Count(journal.Len(), "battle"))
	}
	return journal, nil
}

// prepare checks all of the command's input, and changes no file.
func (c *batchCommand) prepare(e *env) (b *batch, err error) {
	choice := c.choice(cmp.Or(c.Scenario, scenarios.DefaultBatch))
	s, err := choice.Scenario(e.catalogue)
	if err != nil {
		return nil, err
	}
	plan, err := c.plan(c.Battles)
	if err != nil {
		return nil, err
	}
	b = new(batch)
	if b.duels, b.request, err = choice.Batch(s); err != nil {
		return nil, err
	}
	b.request.Plan = plan.Or(b.request.Plan).Or(experiment.DefaultPlan())
	if b.shard, err = c.extent(&b.request.Plan); err != nil {
		return nil, err
	}
	grid := b.duels.Grid()
	if err := grid.Check(); err != nil {
		return nil, err
	}
	b.summary = experiment.NewSummary(grid, b.request.Plan, b.shard)
	inputs := []string{s.File.Path}
	for _, file := range b.duels.Files() {
		inputs = append(inputs, file.Path)
	}
	return b, checkOutputs(inputs, append([]output{{"--out", c.Out}}, c.outputs()...)...)
}

// extent applies --precision to a plan, or returns the part of it that --shard names.
func (c *batchCommand) extent(plan *experiment.Plan) (shard experiment.Shard, err error) {
	switch {
	case c.Shard != "" && c.Precision != "":
		return shard, errors.New("--precision cannot go with --shard, because no shard knows when the whole is precise enough; give --battles")
	case c.Shard != "":
		if shard, err = experiment.ParseShard(c.Shard); err != nil {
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
