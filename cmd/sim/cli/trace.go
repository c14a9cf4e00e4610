package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/input"
	"deflection/internal/record"
	"deflection/internal/table"
	"deflection/scenarios"
)

type traceCommand struct {
	Source string `arg:"" optional:"" help:"A scenario, a tape or a Robocode record. Without one, a built-in match."`
	stageFlags
	Round  *int `placeholder:"R" help:"Print only this round, from 1."`
	Tick   *int `placeholder:"T" help:"Print only this tick, or from it until --to. Ticks count from 0."`
	To     *int `placeholder:"T" help:"The last tick to print."`
	Events bool `help:"Add what happened in each tick."`
	Waves  bool `help:"Add the real waves, with their hit intervals."`
	Aims   bool `help:"Add where each gun aimed, as a shot leaves and as its wave closes."`
}

func (*traceCommand) Help() string {
	return `Prints the state at tick 0 and after each tick, and a line of scores at the end of each round.
Headings are in radians. What scripts and robots print goes to standard error, with its round and tick.

Examples:

  sim trace hunt --round 1
  sim trace hunt --round 2 --tick 100 --to 140 --waves --events
  sim trace battle.xml --gun ace --gun circular --aims
  sim trace round.tape.jsonl.gz`
}

func (c *traceCommand) Run(e *env) error {
	stage, err := c.choice(cmp.Or(c.Source, scenarios.DefaultWatch)).Stage(e.catalogue, c.Battle)
	if err != nil {
		return input.Bad(err)
	}
	defer stage.Close()
	trace, err := c.trace(stage)
	if err != nil {
		return input.Bad(err)
	}
	match, err := stage.Start()
	if err != nil {
		return err
	}
	defer match.Close()
	if slices.ContainsFunc(stage.Cast, func(b scenarios.Bot) bool { return b.Prints }) { // painting takes time
		trace.Visit = func(m battle.Match) error { return writeLog(e.stderr, m, stage.Cast) }
	}
	out := bufio.NewWriterSize(e.stdout, 64<<10)
	return cmp.Or(trace.Write(out, match), out.Flush())
}

func (c *traceCommand) trace(stage *scenarios.Stage) (*record.Trace, error) {
	t := &record.Trace{To: math.MaxInt, Events: c.Events, Waves: c.Waves, Aims: c.Aims}
	first := 1
	if c.Round != nil {
		t.Round, first = *c.Round, *c.Round
	}
	if c.Tick != nil {
		t.From, t.To = *c.Tick, *c.Tick
	}
	if c.To != nil {
		t.To = *c.To
	}
	err := checkMoment(stage, first, t.From)
	switch {
	case err != nil:
		return nil, err
	case t.To < t.From:
		return nil, fmt.Errorf("--to must be at least %d, not %d", t.From, t.To)
	case (t.Waves || t.Aims) && len(stage.Cast) > 2:
		return nil, errors.New("--waves and --aims need a duel, and this is a melee")
	}
	for _, b := range stage.Cast {
		t.Crews = append(t.Crews, record.TraceCrew{Gun: b.Gun, Ghosts: b.Ghosts})
	}
	return t, nil
}

// writeLog writes out what the strategies of a match have printed in its present tick.
func writeLog(out io.Writer, m battle.Match, cast []scenarios.Bot) error {
	for side := range m.Sides() {
		err := m.Paint(side, bot.Log(func(line string) {
			line = table.Printable(strings.ReplaceAll(line, "\t", "    "))
			fmt.Fprintf(out, "round %d, tick %d, %s: %s\n", m.Round(), m.State().Tick, cast[side].Name, line)
		}))
		if err != nil {
			return err
		}
	}
	return nil
}
