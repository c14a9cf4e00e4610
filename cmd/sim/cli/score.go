package cli

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"deflection/engine/bot"
	"deflection/internal/record"
	"deflection/internal/report"
	"deflection/internal/table"
	"deflection/scenarios"
)

type scoreCommand struct {
	Records []string `arg:"" name:"record" help:"Robocode records of duels in XML, or tapes: plain, zipped or gzipped."`
	Gun     []string `sep:"none" placeholder:"SPEC" help:"A gun to try, or a sweep. May repeat. The default is the main built-in guns."`
	shooterFlag
	Baseline word    `enum:"recorded,first" default:"recorded" help:"Compare each gun with the recorded one, or with the first --gun."`
	Rounds   *int    `placeholder:"N" help:"Score only the first rounds of each record."`
	Seed     *uint64 `placeholder:"N" help:"The seed of guns that draw random numbers."`
	workersFlag
	formatFlag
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

func (c *scoreCommand) Run(e *env) error {
	if len(c.Gun) == 0 {
		c.Gun = defaultScoreGuns
	}
	guns, err := scenarios.Choice{Guns: c.Gun}.Ghosts(e.catalogue)
	if err != nil {
		return badInput(err)
	}
	scored, err := c.scoreAll(guns)
	if err != nil {
		return err
	}
	names := make([]string, len(guns))
	for i, gun := range guns {
		names[i] = gun.Name
	}
	results := record.Summarise(scored, names, map[word]int{"recorded": 0, "first": 1}[c.Baseline])
	switch c.Format {
	case "json":
		return table.WriteJSON(e.stdout, results)
	case "csv":
		fmt.Fprint(e.stderr, table.Wrap(results.Note))
		return report.WriteScoreCSV(e.stdout, results)
	default:
		return report.WriteScoreText(e.stdout, results)
	}
}

// scoreAll holds no more records in memory than there are workers. Of several errors it returns the first record's.
func (c *scoreCommand) scoreAll(guns []bot.Recipe[bot.Gun]) ([]record.Scored, error) {
	workers := c.workers()
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(workers)
	cores := semaphore.NewWeighted(int64(workers))
	scored, errs := make([]record.Scored, len(c.Records)), make([]error, len(c.Records))
	for i := 0; i < len(c.Records) && ctx.Err() == nil; i++ {
		group.Go(func() error {
			scored[i], errs[i] = c.score(c.Records[i], guns, cores)
			return errs[i]
		})
	}
	_ = group.Wait() // errs has the same error, in a fixed place
	return scored, cmp.Or(errs...)
}

func (c *scoreCommand) score(path string, guns []bot.Recipe[bot.Gun], cores *semaphore.Weighted) (record.Scored, error) {
	r, ghosts, err := scenarios.Choice{Source: path, Shooter: c.Shooter, Rounds: c.Rounds, Seed: c.Seed}.Duel()
	if err != nil {
		return record.Scored{}, badInput(err)
	}
	ghosts.Guns = guns
	tallies, err := r.ScoreEach(ghosts, cores)
	if err != nil {
		return record.Scored{}, fmt.Errorf("%s: %w", path, err)
	}
	return record.Scored{Record: path, Shooter: r.Names[ghosts.Shooter], Target: r.Names[1-ghosts.Shooter], Rounds: r.Rounds(), Tallies: tallies}, nil
}
