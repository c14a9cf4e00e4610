package cli

import (
	"errors"
	"fmt"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/report"
	"deflection/internal/robocode"
	"deflection/internal/spec"
	"deflection/internal/table"
)

type tuneCommand struct {
	Sources []string `arg:"" optional:"" name:"source" sep:"none" help:"A scenario, or Robocode records. The default is the Targeting Challenge."`
	choiceFlags
	Param   []string `placeholder:"NAME" help:"Vary only this parameter. May repeat."`
	Trials  int      `default:"100" placeholder:"N" help:"The most specs to try: 100 by default."`
	Battles *int     `placeholder:"N" help:"Battles for each trial and opponent. By default a trial has about 30 in all."`
	judgeFlags
	shooterFlag
	workersFlag
	Format word `default:"table" enum:"table,json" help:"table or json."`
}

func (tuneCommand) Help() string {
	return `It varies the numbers and words of one --gun, or with --judge movers of one --mover. If the spec holds range(...) or each(...), it varies only those. The best few meet in a final, whose winner is set against the starting spec on fresh seeds. The last line is the spec to paste.

Examples:

  sim tune --gun circular_mean --mover weave
  sim tune --gun 'guess_factor(escape=each(classic, walls, precise))' --mover walls
  sim tune --judge movers --mover random_orbit --gun linear --gun circular_mean
  sim tune battle.xml --gun linear_mean`
}

// course is where candidates are tried.
type course struct {
	plan    experiment.Plan
	subject string // the spec to tune
	heats   [3]string
	// battles returns how many a candidate plays in a heat.
	battles func(heat experiment.Heat) int
	// hold calls played with the ticks of each battle.
	hold func(heat experiment.Heat, specs []string, played func(ticks int)) ([]experiment.Standing, error)
}

func (c *tuneCommand) Run(e *env) error {
	defer collectLessOften()()
	ctx, stop := interruptible()
	defer stop()
	prepare := c.scenarioCourse
	if slices.ContainsFunc(c.Sources, robocode.Claims) {
		prepare = c.recordCourse
	}
	course, err := prepare(ctx, e)
	if err != nil {
		return badInput(err)
	}
	tuner, params, err := c.tuner(e, course)
	if err != nil {
		return badInput(err)
	}
	meter, trials := newMeter(e.stderr), tuner.Search.Length()
	expected := trials*course.battles(experiment.Searching) + min(trials, experiment.Finalists)*course.battles(experiment.Final) + 2*course.battles(experiment.Confirming)
	tuner.Hold = func(heat experiment.Heat, specs []string) ([]experiment.Standing, error) {
		standings, err := course.hold(heat, specs, func(ticks int) { meter.count(ticks, meter.battles+1, expected) })
		return standings, interruption(err)
	}
	found, err := tuner.Run()
	if meter.finish(); err != nil {
		return err
	}
	tuning := &report.Tuning{Tuning: found, Metric: course.plan.Metric, Judge: course.plan.Judge, Params: params, Heats: course.heats}
	if c.Format == "json" {
		return table.WriteJSON(e.stdout, tuning)
	}
	return report.WriteTuning(e.stdout, tuning)
}

// tuner returns a tuner that lacks only its Hold, and the names of what it varies.
func (c *tuneCommand) tuner(e *env, course *course) (t experiment.Tuner, params []string, err error) {
	if c.Trials < 1 || c.Trials > spec.MaxSweep {
		return t, nil, fmt.Errorf("--trials must be from 1 to %d, not %d", spec.MaxSweep, c.Trials)
	}
	bind := func(v spec.Value) (params []spec.Param, err error) {
		if course.plan.Judge == experiment.Movers {
			mover, err := e.catalogue.Mover(v, "")
			return mover.Params, err
		}
		gun, err := e.catalogue.Gun(v, "")
		return gun.Params, err
	}
	space, err := c.space(course.subject, bind)
	if err != nil {
		return t, nil, err
	}
	t = experiment.Tuner{Search: experiment.Search{Trials: c.Trials}, Judge: course.plan.Judge, Baseline: space.Baseline.String()}
	for _, axis := range space.Axes {
		t.Search.Sizes, t.Search.Start, params = append(t.Search.Sizes, len(axis.Values)), append(t.Search.Start, axis.Start), append(params, axis.Name)
	}
	t.Spec = func(point []int) (string, bool) {
		v := space.At(point)
		_, err := bind(v)
		return v.String(), err == nil
	}
	return t, params, nil
}

func (c *tuneCommand) space(subject string, bind func(spec.Value) ([]spec.Param, error)) (*spec.Space, error) {
	v, err := spec.Parse(subject)
	if err != nil {
		return nil, err
	}
	if len(v.Sweeps()) == 0 {
		params, err := bind(v)
		if err != nil {
			return nil, err
		}
		return spec.ParamSpace(v, params, c.Param)
	}
	if len(c.Param) > 0 {
		return nil, errors.New("--param cannot go with range(...) or each(...), which already say what to vary")
	}
	space, err := spec.SweepSpace(v)
	if err != nil {
		return nil, err
	}
	for _, probe := range space.Cross() {
		if _, err := bind(probe); err != nil {
			return nil, err
		}
	}
	return space, nil
}

// role returns whom to tune where --judge does not say: the gun, unless only the mover holds a sweep,
// or one mover is given with no gun or several.
func (c *tuneCommand) role() experiment.Role {
	swept := func(specs []string) bool {
		return slices.ContainsFunc(specs, func(text string) bool {
			v, _ := spec.Parse(text) // a bad spec is refused later
			return len(v.Sweeps()) > 0
		})
	}
	if len(c.Mover) == 1 && (len(c.Gun) != 1 || swept(c.Mover) && !swept(c.Gun)) {
		return experiment.Movers
	}
	return experiment.Guns
}
