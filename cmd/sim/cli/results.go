package cli

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"strconv"

	"deflection/internal/experiment"
	"deflection/internal/report"
	"deflection/internal/table"
	"deflection/scenarios"
)

// resultFlags say how the results of a batch are shown.
type resultFlags struct {
	formatFlag
	ByRound  bool   `help:"Split hit rates by round, to show learning."`
	Extremes bool   `help:"Name each pair's best and worst battle, with the command that opens it."`
	Report   string `placeholder:"FILE" help:"Also write the results as a page of charts, in HTML."`
}

func (f *resultFlags) print(e *env, summary *experiment.Summary, request experiment.Request) error {
	r := results(summary, request)
	var err error
	if f.Report != "" { // first, because a closed pipe ends the program
		err = writeReport(f.Report, r)
	}
	switch details := (report.Details{ByRound: f.ByRound, Extremes: f.Extremes}); f.Format {
	case "json":
		return cmp.Or(table.WriteJSON(e.stdout, r), err)
	case "csv":
		return cmp.Or(report.WriteCSV(e.stdout, r, details), err)
	default:
		return cmp.Or(report.WriteText(e.stdout, r, details), err)
	}
}

// results returns those of a summary, with the commands that open their battles.
func results(summary *experiment.Summary, request experiment.Request) *experiment.Results {
	r := summary.Results()
	r.Scenario, r.Description = request.Scenario, request.Description
	for pair := range r.Pairs {
		gun, mover := r.Split(pair)
		choice := scenarios.Choice{
			Source: request.Scenario, Guns: request.GunSpecs[gun : gun+1], Movers: request.MoverSpecs[mover : mover+1],
			Power: request.Power, Seed: &r.Seed, Rounds: request.Rounds,
		}
		for _, extreme := range []*experiment.Extreme{&r.Pairs[pair].Best, &r.Pairs[pair].Worst} {
			if extreme.Battle > 0 {
				extreme.Command = choice.Command("watch", "--battle", strconv.Itoa(extreme.Battle))
			}
		}
	}
	return r
}

func writeReport(path string, r *experiment.Results) error {
	var page bytes.Buffer
	if err := report.WriteHTML(&page, r); err != nil {
		return err
	}
	return os.WriteFile(path, page.Bytes(), 0o666)
}

// refusal marks an error as bad input if it is about what a results file holds.
func refusal(err error) error {
	if errors.As(err, new(experiment.Refusal)) {
		return badInput(err)
	}
	return err
}
