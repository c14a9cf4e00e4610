package record

import (
	"deflection/engine/battle"
	"deflection/engine/wave"
)

// Tally is one round of a scored recording.
type Tally struct {
	Ticks int
	Shots int   // those of the shooter that count
	Hits  []int // of the recorded gun, and then of each ghost
}

// Score replays the recording, and returns a tally for each round. An error is [ErrMelee] or a gun's
// [*battle.Fault].
func (r *Recording) Score(g Ghosts) ([]Tally, error) {
	if !r.IsDuel() {
		return nil, ErrMelee
	}
	tallies := make([]Tally, r.Rounds())
	for i, round := range r.rounds {
		tallies[i] = Tally{Ticks: round.lastTick(), Hits: make([]int, 1+len(g.Guns))}
	}
	replay, err := r.Replay(g)
	for more := true; more && err == nil; {
		if more, err = replay.Step(); more {
			tallies[replay.Round()-1].count(replay.Sides()[g.Shooter].Closed)
		}
	}
	return tallies, err
}

func (t *Tally) count(closed []*battle.Flight) {
	for _, f := range closed {
		if !f.Counts() {
			continue
		}
		t.Shots++
		if f.Outcome == wave.Hit {
			t.Hits[0]++
		}
		for ghost := range f.Aims {
			if f.GhostOutcome(ghost) == wave.Hit {
				t.Hits[1+ghost]++
			}
		}
	}
}
