package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/experiment/tune"
	"deflection/internal/input"
	"deflection/internal/report"
	"deflection/internal/robocode"
	"deflection/internal/table"
	"deflection/scenarios"
)

type tuneCommand struct {
	Sources []string `arg:"" optional:"" name:"source" sep:"none" help:"A scenario, or Robocode records. The default is the Targeting Challenge."`
	choiceFlags
	Param   []string `placeholder:"NAME" help:"Vary only this parameter. May repeat."`
	Trials  int      `default:"100" placeholder:"N" help:"The most specs to try: 100 by default."`
	Battles *int     `placeholder:"N" help:"Battles for each trial and opponent. By default, the scenario's, or about 30 in all, and 8 with robots."`
	judgeFlags
	shooterFlag
	workersFlag
	Format word `default:"table" enum:"table,json" help:"table or json."`
}

func (tuneCommand) Help() string {
	return `It varies the numbers and words of one --gun or --bot, or with --judge movers of one --mover or --against. If the spec holds range(...) or each(...), it varies only those. The best few meet in a final, whose winner is set against the starting spec on fresh seeds. The last line is the spec to paste.

Examples:

  sim tune --gun circular_mean --mover weave
  sim tune --gun 'guess_factor(escape=each(classic, walls, precise))' --mover walls
  sim tune --judge movers --mover random_orbit --gun linear --gun circular_mean
  sim tune --bot 'robot("MyBot.java", WINDOW=range(2, 41))' --against sample.Crazy
  sim tune battle.xml --gun linear_mean`
}

func (c *tuneCommand) Run(e *env) error {
	problem, err := c.problem(e)
	if err != nil {
		return input.Bad(err)
	}
	tuner, err := tune.New(problem, c.Param, c.Trials)
	if err != nil {
		return input.Bad(err)
	}
	expected, unit := tuner.Samples()
	meter := newMeter(e.stderr, unit)
	tuner.Runner = experiment.Runner{Workers: int(c.Workers), Each: func(s *experiment.Sample) { meter.count(s, meter.samples+1, expected) }}
	ctx, stop := interruptible()
	defer stop()
	found, err := tuner.Run(ctx)
	meter.finish()
	switch {
	case err != nil && found != nil && !errors.As(err, new(input.Error)):
		return fmt.Errorf("%w\nthe best so far, not confirmed, is %s", runError(err), found.Spec)
	case err != nil:
		return runError(err)
	case c.Format == "json":
		return table.WriteJSON(e.stdout, found)
	default:
		return report.WriteTuning(e.stdout, found)
	}
}

func (c *tuneCommand) problem(e *env) (none tune.Problem, err error) {
	plan, err := c.plan(c.Battles)
	if err != nil {
		return none, err
	}
	sources := expand(c.Sources)
	choice := c.choice(cmp.Or(append(sources, scenarios.DefaultBatch)...))
	choice.Shooter = c.Shooter
	recorded := slices.ContainsFunc(sources, robocode.Claims)
	switch {
	case !recorded && (len(sources) > 1 || c.Shooter != ""):
		return none, errors.New("several sources, and --shooter, are for Robocode records; a scenario stands alone")
	case !recorded:
		return choice.Tuning(e.catalogue, plan)
	case len(c.Gun) != 1:
		return none, fmt.Errorf("tuning on records takes one --gun, such as --gun linear_mean, not %d", len(c.Gun))
	case c.Battles != nil || plan.Or(experiment.DefaultPlan()) != experiment.DefaultPlan():
		return none, errors.New("records tune the hit rate of one --gun, so --battles, --metric and --judge do not apply")
	}
	records, err := readRecords(e, choice, sources, int(c.Workers), math.MaxInt)
	if err != nil {
		return none, err
	}
	return choice.TuningOn(e.catalogue, records)
}
