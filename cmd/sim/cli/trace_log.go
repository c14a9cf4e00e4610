package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/record"
	"deflection/internal/table"
	"deflection/scenarios"
)

// logged is a match that writes out what its strategies print, on the ticks that a trace covers.
type logged struct {
	battle.Match
	cast  []scenarios.Bot
	trace *record.Trace
	out   io.Writer
}

// withLog leaves a match without scripts or robots as it is, because painting would only slow it down.
func withLog(m battle.Match, stage *scenarios.Stage, trace *record.Trace, out io.Writer) (battle.Match, error) {
	if !slices.ContainsFunc(stage.Cast, func(p scenarios.Bot) bool { return p.Prints }) {
		return m, nil
	}
	l := &logged{m, stage.Cast, trace, out}
	return l, l.write()
}

func (l *logged) Step() (bool, error) {
	if stepped, err := l.Match.Step(); !stepped || err != nil {
		return stepped, err
	}
	return true, l.write()
}

func (l *logged) write() error {
	round, tick := l.Round(), l.State().Tick
	if !l.trace.Covers(round, tick) {
		return nil
	}
	for side := range l.Sides() {
		err := l.Paint(side, bot.Log(func(line string) {
			fmt.Fprintf(l.out, "round %d, tick %d, %s: %s\n", round, tick, l.cast[side].Name, table.Printable(strings.ReplaceAll(line, "\t", "    ")))
		}))
		if err != nil {
			return err
		}
	}
	return nil
}
