package cli

import "deflection/render"

type watchCommand struct{ viewFlags }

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
	return c.show(e, func(v render.View) error { return render.Watch(v, e.stdout) })
}
