package timeline

import (
	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/miss"
)

// Shot is a real shot, from its aim to its end.
type Shot struct {
	Escape
	Owner  int
	Number int // among its owner's shots in the round, from 1

	// Aims starts with the bullet's own. Then come the virtual guns in the order of their ranks, and the ghosts.
	Aims    []Aim
	AimedBy string        // the virtual gun whose aim was fired, if there are any
	Aiming  Side          // its owner as it aimed
	Past    []engine.Body // the target's latest ticks by then

	Outcome  wave.Outcome
	Reached  bool          // its wave met the target before the round ended
	Interval wave.Interval // if it did
	Arrived  int           // the tick on which it did
	Closed   int           // the tick on which the wave had passed, or the round ended
	Ended    geom.Vec      // where the bullet ended, unless the outcome is a plain miss
	// Path is the target on each tick from the last that the gun saw, until the wave is halfway across it.
	Path []engine.Body
}

// Aim is where one gun aimed a shot, and what a bullet on that heading would have done, other bullets aside.
type Aim struct {
	Heading float64
	Verdict wave.Outcome
	Why     miss.Explanation // not for a virtual gun
}

// newShot notes a shot that has just left, given the frame on which it was aimed.
func newShot(f *battle.Wave, owner int, aimed *Frame) *Shot {
	s := &Shot{
		Escape: newEscape(f.Shot), Owner: owner, Number: f.Number, Aiming: aimed.Sides[owner], Past: aimed.Trails[1-owner],
		Aims: []Aim{{Heading: f.Heading}}, Closed: End,
	}
	for _, rank := range s.Aiming.Ranks {
		s.Aims = append(s.Aims, Aim{Heading: rank.Aim})
		if rank.InUse {
			s.AimedBy = rank.Name
		}
	}
	for _, heading := range f.Aims {
		s.Aims = append(s.Aims, Aim{Heading: heading})
	}
	return s
}

// close notes how the shot ended, given its target on each tick up to the one on which the wave closed.
func (s *Shot) close(f *battle.Wave, target []engine.Body) {
	s.Outcome = f.Outcome
	s.Reached = f.Reached()
	s.Closed = len(target) - 1
	met := s.Closed
	if s.Reached {
		s.Arrived, _ = f.Crossing()
		s.Interval, met = f.Interval(), miss.Met(&f.Wave)
	}
	for i := range s.Aims {
		s.Aims[i].Verdict = f.Verdict(s.Aims[i].Heading)
	}
	s.Path = target[max(s.Tick-2, 0) : met+1 : met+1]
}

// GhostAim returns a ghost's aim, by its index.
func (s *Shot) GhostAim(ghost int) *Aim { return &s.Aims[1+len(s.Aiming.Ranks)+ghost] }

// Met returns where the target was as the wave crossed it.
func (s *Shot) Met() geom.Vec { return s.Path[len(s.Path)-1].Pos }

// Error returns how far a heading's lead lay outside the hit interval, or 0. The wave must have reached its target.
func (s *Shot) Error(heading float64) float64 {
	lead := s.Lead(heading)
	return lead - geom.Clamp(lead, s.Interval.Low, s.Interval.High)
}

// Factor returns a heading's guess factor on the classic angle.
func (s *Shot) Factor(heading float64) float64 { return s.Classic.Factor(s.Lead(heading)) }

// Flying reports whether the wave is on the field after a tick.
func (s *Shot) Flying(tick int) bool { return tick >= s.Tick && tick < s.Closed }
