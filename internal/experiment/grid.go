package experiment

import (
	"fmt"
	"slices"
)

// maxPairs is the limit on the pairs of a batch.
const maxPairs = 10_000

// Grid is the shape of an experiment: all that its results need to know of it.
type Grid struct {
	Bots   [2]string `json:"bots,omitzero"`
	Seed   uint64    `json:"seed"`
	Rounds int       `json:"rounds"` // in a battle, or in the longest record
	// Guns has the labels of the first bots, and Movers those of the second bots or of the records.
	Guns    []string `json:"guns"`
	Movers  []string `json:"movers"`
	Records []Record `json:"records,omitempty"`
	// WholeBots says that a side is of whole bots, and not of guns or movers.
	WholeBots bool `json:"whole_bots,omitempty"`
}

// IsRecorded reports whether the second axis is of records.
func (g *Grid) IsRecorded() bool { return len(g.Records) > 0 }

// Keys returns what the first and the second of a pair are called in JSON and in CSV.
func (g *Grid) Keys() (first, second string) {
	switch {
	case g.IsRecorded():
		return "gun", "record"
	case g.WholeBots:
		return "bot", "against"
	default:
		return "gun", "mover"
	}
}

// Nouns returns what they are called in a sentence.
func (g *Grid) Nouns() (first, second string) {
	if g.WholeBots {
		return "bot", "opponent"
	}
	return g.Keys()
}

// Unit returns what each sample is of.
func (g *Grid) Unit() string {
	if g.IsRecorded() {
		return "round"
	}
	return "battle"
}

// metrics returns those to show beside the compared one. A record cannot tell the damage of another gun.
func (g *Grid) metrics(compared Metric) []Metric {
	switch {
	case g.IsRecorded():
		return []Metric{HitRate}
	case slices.Contains(Metrics[:], compared):
		return Metrics[:]
	default:
		return append(Metrics[:], compared)
	}
}

// Samples returns how many samples all pairs yield in some battles each. A record is one battle.
func (g *Grid) Samples(battles int) (samples int) {
	if !g.IsRecorded() {
		return battles * g.Pairs()
	}
	for _, r := range g.Records {
		samples += r.Rounds * len(g.Guns)
	}
	return samples
}

// Check refuses a grid that is empty, or past the limit.
func (g *Grid) Check() error {
	if g.Rounds < 1 || g.Pairs() < 1 || g.Pairs() > maxPairs {
		return fmt.Errorf("a batch may have from 1 to %d pairs, and %d against %d make %d", maxPairs, len(g.Guns), len(g.Movers), g.Pairs())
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

// Label names a pair in a sentence.
func (g *Grid) Label(pair int) string {
	gun, mover := g.Split(pair)
	return g.Guns[gun] + " against " + g.Movers[mover]
}
