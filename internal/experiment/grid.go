package experiment

import "fmt"

// Grid is the shape of an experiment: all that its results need to know of it.
type Grid struct {
	Bots   [2]string `json:"bots"`
	Seed   uint64    `json:"seed"`
	Rounds int       `json:"rounds"`
	Guns   []string  `json:"guns"`
	Movers []string  `json:"movers"`
}

// Check refuses a grid that is empty, or past the limit.
func (g *Grid) Check() error {
	if g.Rounds < 1 || g.Pairs() < 1 || g.Pairs() > maxPairs {
		return fmt.Errorf("a batch may have from 1 to %d pairs, and %d guns against %d movers make %d", maxPairs, len(g.Guns), len(g.Movers), g.Pairs())
	}
	return nil
}

// Pairs returns the number of pairs of a gun and a mover. They are numbered from 0, guns outermost.
func (g *Grid) Pairs() int { return len(g.Guns) * len(g.Movers) }

// Split returns the gun and the mover of a pair, as indexes.
func (g *Grid) Split(pair int) (gun, mover int) { return pair / len(g.Movers), pair % len(g.Movers) }

// Sides returns the strategies that play a role, and their opponents.
func (g *Grid) Sides(role Role) (judged, opponents []string) {
	if role == Movers {
		return g.Movers, g.Guns
	}
	return g.Guns, g.Movers
}

// Pair returns the pair in which a strategy that plays a role meets an opponent.
func (g *Grid) Pair(role Role, judged, opponent int) int {
	if role == Movers {
		judged, opponent = opponent, judged
	}
	return judged*len(g.Movers) + opponent
}

// place is the inverse of [Grid.Pair].
func (g *Grid) place(role Role, pair int) (judged, opponent int) {
	gun, mover := g.Split(pair)
	if role == Movers {
		return mover, gun
	}
	return gun, mover
}
