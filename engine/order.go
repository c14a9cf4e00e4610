package engine

import "math/rand/v2"

// Shuffle makes bots and bullets take their turns in a random order for the rest of the round, as they
// do in Robocode, so that neither side has an edge.
func (s *State) Shuffle(source rand.PCG) { s.shuffled, s.shuffler = true, source }

// shuffle puts things that are about to act into their order.
func (s *State) shuffle(order []int) {
	for i := 1; i < len(order) && s.shuffled; i++ {
		j := s.shuffler.Uint64() % uint64(i+1)
		order[i], order[j] = order[j], order[i]
	}
}
