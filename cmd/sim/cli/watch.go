package cli

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/atotto/clipboard"

	"deflection/render/control"
	"deflection/render/replay"
	"deflection/render/screen"
	"deflection/render/window"
)

type watchCommand struct {
	viewFlags
	Paused bool     `help:"Open paused."`
	Break  []string `placeholder:"EVENT" help:"Pause at each: shot, hit, miss, wall, ram, switch (of virtual gun) or round (its end)."`
}

func (*watchCommand) Help() string {
	return `Space pauses, Left and Right step, M goes to the next miss and explains it, and ? lists every key.
The first --gun fires; any more are ghosts, which aim every shot but never fire. Saving the scenario
or one of its scripts replays the battle to the same moment.

Examples:

  sim watch
  sim watch duel --paused --round 3 --tick 250
  sim watch --gun circular_mean --gun head_on --mover walls --break miss
  sim watch battle.xml --gun 'linear_mean(window=auto)'`
}

func (c *watchCommand) Run(e *env) error {
	size, err := c.size()
	if err != nil {
		return err
	}
	options := control.Options{Paused: c.Paused}
	if err := switchOn[replay.MarkKind](options.Breaks[:], "event", c.Break); err != nil {
		return badInput(err)
	}
	debug.SetGCPercent(40) // recorded frames are most of the heap, and by default it would grow to twice their size
	session, err := c.open(e, options)
	if err != nil {
		return err
	}
	defer session.Close()
	session.Watch()
	s := screen.New(session)
	s.Copy = func(command string) string {
		fmt.Fprintln(e.stdout, command)
		if clipboard.WriteAll(command) != nil {
			return "Printed in the terminal. To reach the clipboard too, install xclip."
		}
		return "Copied to the clipboard, and printed in the terminal."
	}
	if err = window.Run(s, size); errors.Is(err, window.ErrNoDisplay) {
		return badInput(fmt.Errorf("%w (on Linux it takes DISPLAY, libx11-6 and libgl1); sim batch plays battles without one, and sim snapshot draws them", err))
	}
	return err
}
