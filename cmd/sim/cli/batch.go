package cli

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"deflection/engine/batch"
	"deflection/render/report"
	"deflection/render/table"
)

type batchCommand struct {
	Scenario string `arg:"" optional:"" default:"challenge" help:"A shipped scenario or a scenario file."`
	choiceFlags
	Battles int    `default:"20" help:"Battles for each pair."`
	Workers int    `help:"Battles to play at once. The default is one for each core."`
	Format  string `enum:"table,json,csv" default:"table" help:"One of table, json and csv."`
	Judge   string `enum:"guns,movers" default:"guns" help:"Compare each of the guns, or each of the movers, with the first."`
	ByRound bool   `help:"Split hit rates by round."`
}

func (c *batchCommand) Run(e *env) error {
	s, err := c.choice(c.Scenario).Scenario(e.catalogue)
	if err != nil {
		return badInput(err)
	}
	x := batch.NewExperiment(s.Setup, s.Guns, s.Movers)
	summary := batch.NewSummary(x.Grid(), batch.Plan{Battles: max(c.Battles, 1), Metric: batch.HitRate, Judge: batch.Role(c.Judge)}, batch.Shard{})
	start := time.Now()
	if err := (batch.Runner{Workers: cmp.Or(c.Workers, runtime.GOMAXPROCS(0))}).Run(context.Background(), x, summary); err != nil {
		return err
	}
	results := summary.Results()
	results.Scenario = s.Name
	fmt.Fprintf(e.stderr, "%.0f ticks a second\n", float64(results.Ticks)/time.Since(start).Seconds())
	switch details := (report.Details{ByRound: c.ByRound}); c.Format {
	case "json":
		return table.WriteJSON(e.stdout, results)
	case "csv":
		return report.WriteCSV(e.stdout, results, details)
	default:
		return report.WriteText(e.stdout, results, details)
	}
}
