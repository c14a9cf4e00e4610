package record

import (
	"deflection/engine/battle"
	"deflection/engine/wave"
)

// Run replays a duel to its end, and reports to an observer as [battle.Run] does, with the shooter as the
// first bot. The shots are the recorded ones or, if there are ghosts, the same shots as the first ghost
// aimed them. A round's result has only its ticks and that tally. An error is [ErrMelee] or a [*battle.Fault].
func (r *Recording) Run(g Ghosts, o battle.Observer) error {
	if !r.IsDuel() {
		return ErrMelee
	}
	replay, err := r.Replay(g)
	if err != nil {
		return err
	}
	defer replay.Close()
	var result battle.RoundResult
	for {
		for _, f := range replay.Sides()[g.Shooter].Closed {
			if !f.Counts() {
				continue
			}
			shot := asAimed(f)
			result.Bots[0].Add(shot)
			if o.Shot != nil {
				o.Shot(replay.Round(), shot)
			}
		}
		if replay.state.Tick == replay.round.lastTick() {
			result.Round, result.Ticks = replay.Round(), replay.state.Tick
			if o.Round != nil && !o.Round(result) {
				return nil
			}
			result = battle.RoundResult{}
		}
		if more, err := replay.Step(); !more {
			return err
		}
	}
}

// asAimed returns a counted wave with the heading and the outcome of the first ghost, if there is one.
func asAimed(f *battle.Wave) *battle.Wave {
	if len(f.Aims) == 0 {
		return f
	}
	aimed := *f
	aimed.Heading, aimed.Outcome = f.Aims[0], f.GhostOutcome(0)
	if !f.Reached() { // it counts because the recorded bullet was shot down, so it counts for every gun
		aimed.Outcome = wave.Intercepted
	}
	return &aimed
}
