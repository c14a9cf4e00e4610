package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/input"
	"deflection/internal/report"
	"deflection/scenarios"
)

// archiveFlags name the results files of one experiment.
type archiveFlags struct {
	Files []string `arg:"" name:"file" sep:"none" help:"A file from sim batch --out, or one for each shard."`
	judgeFlags
}

// results returns what the files hold, if the page may be written beside them.
func (f *archiveFlags) results(page output) (*experiment.Results, error) {
	archive, err := experiment.OpenArchive(f.Files)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	asked, err := f.plan(nil)
	if err = errors.Join(err, checkOutputs(f.Files, page)); err != nil {
		return nil, input.Bad(err)
	}
	stored := archive.Request.Plan
	plan := asked.Or(stored)
	plan.Precision = stored.Precision
	if plan.Precision > 0 && plan != stored {
		return nil, input.Bad(errors.New("this experiment ran to a precision in its own comparison, so --metric and --judge cannot change that"))
	}
	summary, err := archive.Summary(plan)
	if err != nil {
		return nil, err
	}
	if samples, _ := summary.Progress(); samples == 0 {
		return nil, input.Errorf("%s holds no battles yet", f.Files[0])
	}
	return scenarios.Results(summary, archive.Request), nil
}

type mergeCommand struct {
	archiveFlags
	resultFlags
}

func (mergeCommand) Help() string {
	return `It prints the very bytes that one batch without shards would have, and names any shard that is missing, given twice or unfinished.

Examples:

  sim batch --battles 100 --shard 1/2 --out part1.jsonl
  sim batch --battles 100 --shard 2/2 --out part2.jsonl
  sim merge part1.jsonl part2.jsonl --format json`
}

func (c *mergeCommand) Run(e *env) error {
	c.Files = expand(c.Files)
	r, err := c.results(output{"--report", c.Report})
	if err != nil {
		return err
	}
	return c.print(e, r)
}

type reportCommand struct {
	archiveFlags
	Output string `short:"o" placeholder:"FILE" help:"The page to write. The default is the first file's name with .html."`
}

func (reportCommand) Help() string {
	return `The page has a heat map, interval plots, sweep curves, misses, learning curves and guess-factor profiles, and needs no other file. sim batch --report writes it straight from a run.

Examples:

  sim batch --out challenge.jsonl
  sim report challenge.jsonl
  sim report challenge.jsonl --metric challenge_score -o score.html`
}

func (c *reportCommand) Run(e *env) error {
	c.Files = expand(c.Files)
	if c.Output == "" {
		c.Output = strings.TrimSuffix(c.Files[0], filepath.Ext(c.Files[0])) + ".html"
	}
	r, err := c.results(output{"--output", c.Output})
	if err != nil {
		return err
	}
	err = writeFile(c.Output, func(w io.Writer) error { return report.WriteHTML(w, r) })
	if err == nil {
		fmt.Fprintln(e.stderr, "Wrote", c.Output)
	}
	return err
}
