package cli

import (
	"cmp"
	"errors"
	"fmt"

	"deflection/internal/experiment"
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
	run, err := c.prepare(e)
	if err != nil {
		return badInput(err)
	}
	defer collectLessOften()()
	ctx, stop := interruptible()
	defer stop()
	return run.all(ctx)
}

// prepare checks all of the command's input, and changes no file.
func (c *batchCommand) prepare(e *env) (*batchRun, error) {
	s, err := c.choice(cmp.Or(c.Scenario, scenarios.DefaultBatch)).Scenario(e.catalogue)
	if err != nil {
		return nil, err
	}
	x := experiment.NewExperiment(s.Setup, scenarios.Recipes(s.Guns), scenarios.Recipes(s.Movers))
	plan, err := c.plan(s.Plan)
	if err != nil {
		return nil, err
	}
	shard, err := c.extent(&plan)
	inputs, grid := []string{s.File.Path}, x.Grid()
	for _, file := range x.Files() {
		inputs = append(inputs, file.Path)
	}
	outputs := []output{{"--out", c.Out}, {"--shots", c.Shots}, {"--report", c.Report}}
	if err = cmp.Or(err, grid.Check(), checkOutputs(inputs, outputs...)); err != nil {
		return nil, err
	}
	request := experiment.Request{
		Plan: plan, Scenario: s.Name, Description: s.Description, Power: c.Power, Rounds: c.Rounds,
		GunSpecs: scenarios.Specs(s.Guns, s.Tanks[0].Gun), MoverSpecs: scenarios.Specs(s.Movers, s.Tanks[1].Mover),
	}
	return &batchRun{batchCommand: c, env: e, x: x, shard: shard, request: request, summary: experiment.NewSummary(grid, plan, shard)}, nil
}

// extent applies --precision to a plan, or returns the --shard of it.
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
