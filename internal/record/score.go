package record

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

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

func (t *Tally) count(closed []*battle.Wave) {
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

// ScoreEach is Score with a replay for each gun, of which as many run at once as there are cores to be had.
// There must be a gun.
func (r *Recording) ScoreEach(g Ghosts, cores *semaphore.Weighted) ([]Tally, error) {
	each, errs := make([][]Tally, len(g.Guns)), make([]error, len(g.Guns))
	var running sync.WaitGroup
	var failed atomic.Bool
	for i := 0; i < len(g.Guns) && !failed.Load(); i++ {
		_ = cores.Acquire(context.Background(), 1) // only a context can make it fail
		running.Go(func() {
			defer cores.Release(1)
			if each[i], errs[i] = r.Score(Ghosts{g.Shooter, g.Guns[i : i+1], g.Seed}); errs[i] != nil {
				failed.Store(true)
			}
		})
	}
	if running.Wait(); failed.Load() {
		return nil, cmp.Or(errs...)
	}
	tallies := each[0]
	for _, more := range each[1:] {
		for round := range tallies {
			tallies[round].Hits = append(tallies[round].Hits, more[round].Hits[1])
		}
	}
	return tallies, nil
}
