package timeline

import (
	"slices"

	"deflection/engine/battle"
	"deflection/engine/wave"
)

// Bins is the number of guess factors in a profile, from −1 to 1.
const Bins = 41

// Stats is how one side's real shots have gone since the match began.
type Stats struct {
	battle.Tally
	Waves     int           // those that reached the target
	GhostHits []int         // out of Shots, for each ghost
	Profile   [Bins]float64 // a [wave.Profile] of their hit intervals, on the classic angle
}

// with returns the stats after one more wave.
func (s Stats) with(f *battle.Wave) *Stats {
	s.Add(f)
	if !f.Reached() {
		return &s
	}
	s.Waves++
	s.GhostHits = slices.Clone(s.GhostHits)
	for ghost := range s.GhostHits {
		if f.GhostOutcome(ghost) == wave.Hit {
			s.GhostHits[ghost]++
		}
	}
	wave.Profile(s.Profile[:]).Add(f.Cone(wave.Classic).Factors(f.Interval()))
	return &s
}

// Total is what a bot has won since the match began.
type Total struct {
	Wins  int
	Score float64
}
