package cli

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"os"
	"strings"

	"deflection/engine/record"
)

type traceCommand struct {
	Source string `arg:"" help:"A scenario, a tape or a Robocode record."`
	stageFlags
}

func (c *traceCommand) Run(e *env) error {
	out := bufio.NewWriter(e.stdout)
	defer out.Flush()
	lines := json.NewEncoder(out)
	if strings.HasSuffix(c.Source, ".gz") {
		f, _ := os.Open(c.Source)
		z, _ := gzip.NewReader(f)
		t, err := record.ReadTape(z)
		for more := true; more && err == nil; more, err = t.Step() {
			lines.Encode(record.NewTraceTick(0, t.State))
		}
		lines.Encode(record.TraceScores{Scores: t.State.Scores})
		return err
	}
	stage, err := c.stage(e, c.Source)
	if err != nil {
		return err
	}
	match, err := stage.Start()
	for more := true; more && err == nil; more, err = match.Step() {
		state := match.State()
		lines.Encode(record.NewTraceTick(match.Round(), state))
		if state.Over() {
			lines.Encode(record.TraceScores{Round: match.Round(), Scores: state.Scores})
		}
	}
	return err
}
