package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/report"
	"deflection/internal/table"
	"deflection/scenarios"
)

// resultFlags say how the results of an experiment are shown.
type resultFlags struct {
	formatFlag
	Full     bool   `help:"Print every metric and every interval, in place of the grid."`
	ByRound  bool   `help:"Split hit rates by round, to show learning."`
	Extremes bool   `help:"Name each pair's best and worst battle, or round of a record, with the command that opens it."`
	Report   string `placeholder:"FILE" help:"Also write the results as a page of charts, in HTML."`
}

// Validate is called by the parser.
func (f *resultFlags) Validate() error {
	if f.Format == "csv" && f.ByRound && f.Extremes {
		return errors.New("--by-round and --extremes need different rows of CSV; give one of them, or --format json")
	}
	return nil
}

func (f *resultFlags) print(e *env, r *experiment.Results) error {
	err := f.writeReport(e, r) // first, because a closed pipe ends the program
	details := report.Details{Full: f.Full, ByRound: f.ByRound, Extremes: f.Extremes}
	switch f.Format {
	case "json":
		return cmp.Or(table.WriteJSON(e.stdout, r), err)
	case "csv":
		if notes := strings.TrimSpace(strings.Join(r.Caveats, " ") + " " + r.Note); notes != "" {
			fmt.Fprint(e.stderr, table.Wrap(table.Printable(notes)))
		}
		fmt.Fprint(e.stderr, report.Exceptions(r.Exceptions))
		return cmp.Or(report.WriteCSV(e.stdout, r, details), err)
	default:
		return cmp.Or(report.WriteText(e.stdout, r, details), err)
	}
}

func (f *resultFlags) writeReport(e *env, r *experiment.Results) error {
	if f.Report == "" {
		return nil
	}
	if _, err := os.Stat(f.Report); err == nil && !r.Complete {
		fmt.Fprintf(e.stderr, "%s is left as it was, because these results are unfinished.\n", f.Report)
		return nil
	}
	return writeFile(f.Report, func(w io.Writer) error { return report.WriteHTML(w, r) })
}

// runFlags are those of every command that plays an experiment and shows its results.
type runFlags struct {
	workersFlag
	resultFlags
	Shots string `placeholder:"FILE" help:"Write every counted shot to this file, as CSV."`
}

func (f *runFlags) outputs() []output { return []output{{"--shots", f.Shots}, {"--report", f.Report}} }

// play adds the missing samples to a summary, and to the journal if there is one.
func (f *runFlags) play(ctx context.Context, e *env, source experiment.Source, summary *experiment.Summary, journal *experiment.Journal) error {
	grid := source.Grid()
	meter := newMeter(e.stderr, grid.Unit())
	defer meter.finish()
	runner := experiment.Runner{Workers: int(f.Workers), Journal: journal, Profiles: journal != nil || f.Report != ""}
	runner.Each = func(s *experiment.Sample) {
		done, expected := summary.Progress()
		meter.count(s, done+1, expected)
	}
	if f.Shots == "" {
		return runner.Run(ctx, source, summary)
	}
	err := writeFile(f.Shots, func(w io.Writer) error {
		shots := bufio.NewWriterSize(w, 64<<10)
		_, _ = shots.WriteString(report.ShotTitles(grid)) // the buffer keeps an error for later
		runner.Shots, runner.AppendShot = shots, report.ShotRows(grid)
		return cmp.Or(runner.Run(ctx, source, summary), shots.Flush())
	})
	if err != nil {
		return fmt.Errorf("%w\nthe shots were not written to %s", runError(err), f.Shots)
	}
	return nil
}

// finish prints what is known after a run, however it ended.
func (f *runFlags) finish(e *env, summary *experiment.Summary, request experiment.Request, ended error) error {
	if samples, _ := summary.Progress(); samples == 0 && ended != nil {
		return ended
	}
	return errors.Join(ended, f.print(e, scenarios.Results(summary, request)))
}
