package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"deflection/internal/experiment"
)

// archiveFlags name the results files of one experiment.
type archiveFlags struct {
	Files []string `arg:"" name:"file" sep:"none" help:"A file from sim batch --out, or one for each shard."`
	judgeFlags
}

func (f *archiveFlags) summary(page output) (*experiment.Summary, experiment.Request, error) {
	archive, err := experiment.OpenArchive(f.Files)
	if err != nil {
		return nil, experiment.Request{}, refusal(err)
	}
	defer archive.Close()
	request := archive.Request
	if request.Plan, err = f.plan(request.Plan); err == nil && request.Plan != archive.Request.Plan && request.Precision > 0 {
		err = errors.New("this experiment ran to a precision in its own comparison, so --metric and --judge cannot change that")
	}
	if err = errors.Join(err, checkOutputs(f.Files, page)); err != nil {
		return nil, request, badInput(err)
	}
	summary, err := archive.Summary(request.Plan)
	if err != nil {
		return nil, request, refusal(err)
	}
	if samples, _ := summary.Progress(); samples == 0 {
		return nil, request, badInput(fmt.Errorf("%s holds no battles yet", f.Files[0]))
	}
	return summary, request, nil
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
	summary, request, err := c.summary(output{"--report", c.Report})
	if err != nil {
		return err
	}
	return c.print(e, summary, request)
}

type reportCommand struct {
	archiveFlags
	Output string `short:"o" placeholder:"FILE" help:"The page to write. The default is the first file's name with .html."`
}

func (reportCommand) Help() string {
	return `The page has a heat map, interval plots, sweep curves, learning curves and guess-factor profiles, and needs no other file. sim batch --report writes it straight from a run.

Examples:

  sim batch --out challenge.jsonl
  sim report challenge.jsonl
  sim report challenge.jsonl --metric challenge_score -o score.html`
}

func (c *reportCommand) Run(e *env) error {
	if c.Output == "" {
		c.Output = strings.TrimSuffix(c.Files[0], filepath.Ext(c.Files[0])) + ".html"
	}
	summary, request, err := c.summary(output{"--output", c.Output})
	if err != nil {
		return err
	}
	if err = writeReport(c.Output, results(summary, request)); err == nil {
		fmt.Fprintln(e.stderr, "Wrote", c.Output)
	}
	return err
}
