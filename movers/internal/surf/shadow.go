package surf

import (
	"math"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// shadow is the leads of an enemy wave whose bullet would meet one of the surfer's own.
type shadow struct {
	leads  wave.Interval
	chance float64 // that they do meet
	bullet int     // the ID of the surfer's shot
	tick   int     // by which they have met
}

// appendShadows appends those that a bullet casts on a wave. Two bullets are sure to meet if their steps of one
// tick cross. If a step crosses the other's of the tick before, it depends on which moves first.
func appendShadows(shadows []shadow, s *bot.Shot, b bot.Bullet) []shadow {
	start, along := b.Origin.Sub(s.Origin), geom.Dir(b.Heading)
	nearest, aside := -start.Dot(along), start.Cross(along)
	// flown returns how far the bullet has come when it enters the circle that the wave has after a tick.
	flown := func(tick int) float64 {
		radius := s.Radius(tick)
		return nearest - math.Sqrt(max(float64(radius*radius)-float64(aside*aside), 0))
	}
	// Each shadow starts where the one before ends, so the latest lead is kept.
	lastFlown, lastLead := math.NaN(), 0.0
	lead := func(flown float64) float64 {
		if flown != lastFlown {
			lastFlown, lastLead = flown, s.Lead(start.Add(along.Scale(flown)).Heading())
		}
		return lastLead
	}
	// It skips the ticks in which they could not meet even head-on.
	first := max(b.Tick, s.Tick-1)
	first += max(int((start.Len()-b.Radius(first)-s.Radius(first+1))/(b.Speed+s.Speed)), 0)
	// entries has flown for the ticks from own − 2 to own + 1.
	entries := [4]float64{flown(max(first-2, s.Tick-1)), flown(max(first-1, s.Tick-1)), flown(first), flown(first + 1)}
	for own := first; b.Radius(own-1) < entries[0]; own++ {
		for theirs := own + 1; theirs >= max(own-1, s.Tick); theirs-- {
			from, to := max(b.Radius(own-1), entries[theirs-own+2]), min(b.Radius(own), entries[theirs-own+1])
			if from >= to {
				continue
			}
			one, other := lead(from), lead(to)
			cast := shadow{wave.Interval{Low: min(one, other), High: max(one, other)}, 0.5, b.ID, max(own, theirs)}
			if own == theirs {
				cast.chance = 1
			}
			if cast.leads.HalfWidth() < math.Pi/2 { // or else it lies behind the shooter
				shadows = append(shadows, cast)
			}
		}
		entries = [4]float64{entries[1], entries[2], entries[3], flown(own + 2)}
	}
	return shadows
}
