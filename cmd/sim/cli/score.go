package cli

import (
	"fmt"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/input"
	"deflection/internal/table"
	"deflection/scenarios"
)

type scoreCommand struct {
	Records []string `arg:"" name:"record" sep:"none" help:"Robocode records of duels in XML, or tapes: plain, zipped or gzipped."`
	Gun     []string `sep:"none" placeholder:"SPEC" help:"A gun to try, or a sweep. May repeat. The default is the main built-in guns."`
	shooterFlag
	Baseline word    `enum:"recorded,first" default:"recorded" help:"Compare each gun with the recorded one, or with the first --gun."`
	Rounds   *int    `placeholder:"N" help:"Score only the first rounds of each record."`
	Seed     *uint64 `placeholder:"N" help:"The seed of guns that draw random numbers."`
	runFlags
}

var defaultScoreGuns = []string{"head_on", "linear", "circular", "linear_mean", "circular_mean", "pattern", "guess_factor", "knn", "ace"}

func (*scoreCommand) Help() string {
	return `Each gun aims the very shots that the shooter fired: the same tick, origin and power. It learns as it would
live, and sees nothing that the shooter could not have seen. The target cannot react to the new gun.

Examples:

  sim score battle.xml
  sim score records/*.xml.zip --shooter MyBot --gun ace --gun my_gun.star
  sim score battle.xml --gun 'circular_mean(window=range(2, 21))' --baseline first --format csv`
}

// maxScoredTicks is how many ticks of records stay in memory, which is about 25 battles. The rest are read twice.
const maxScoredTicks = 1_000_000

func (c *scoreCommand) Run(e *env) error {
	choice := scenarios.Choice{Guns: c.Gun, Shooter: c.Shooter, Rounds: c.Rounds, Seed: c.Seed}
	if len(c.Gun) == 0 {
		choice.Guns = defaultScoreGuns
	}
	replays, err := choice.Replays(e.catalogue)
	if err != nil {
		return input.Bad(err)
	}
	paths := expand(c.Records)
	inputs := slices.Clone(paths)
	for _, gun := range replays.Guns {
		for _, file := range gun.Gun.Files {
			inputs = append(inputs, file.Path)
		}
	}
	if err := checkOutputs(inputs, c.outputs()...); err != nil {
		return input.Bad(err)
	}
	if replays.Records, err = readRecords(e, choice, paths, int(c.Workers), maxScoredTicks); err != nil {
		return err
	}
	plan := experiment.DefaultPlan()
	if c.Baseline == "first" {
		plan.Baseline = 1 // after the recorded gun
	}
	summary := experiment.NewSummary(replays.Grid(), plan, experiment.Shard{})
	ctx, stop := interruptible()
	defer stop()
	return c.finish(e, summary, experiment.Request{}, runError(c.play(ctx, e, replays, summary, nil)))
}

func readRecords(e *env, choice scenarios.Choice, paths []string, workers, maxTicks int) ([]experiment.Record, error) {
	records, notes, err := choice.Records(paths, workers, maxTicks)
	for _, note := range notes {
		fmt.Fprintln(e.stderr, table.Printable(note))
	}
	return records, input.Bad(err)
}
