package engine

import (
	"math/bits"
	"math/rand/v2"
)

// Shuffle makes bots and bullets take their turns in a random order for the rest of the round, as they
// do in Robocode, so that neither side has an edge.
func (s *State) Shuffle(source rand.PCG) { s.shuffled, s.shuffler = true, source }

// turnOrder returns the order in which n things act. It is valid until the next call.
func (s *State) turnOrder(n int) []int {
	if n > len(s.order) {
		s.order = make([]int, 2*n)
	}
	order := s.order[:n]
	var draw uint64
	for i := range order {
		place := uint64(i)
		if s.shuffled {
			if i%placesPerDraw == 0 {
				draw = s.shuffler.Uint64()
			}
			place, draw = bits.Mul64(draw, uint64(i+1))
		}
		order[i] = order[place]
		order[place] = i
	}
	return order
}

// One 64-bit draw is read as several digits of a mixed radix; this many leave no bias worth the name.
const placesPerDraw = 6
