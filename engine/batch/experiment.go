// Package batch plays many battles on many cores, and says what they show.
//
// An [Experiment] is a grid of guns against movers, and every pair plays the same numbered battles. Each
// battle leaves a [Sample]. Samples always reach the [Summary] in one order, by battle and then by pair, so
// results are the same to the bit whether they come from one worker or many, from a file, or from shards.
package batch

import (
	"deflection/engine/battle"
	"deflection/engine/bot"
)

// Experiment is a duel, and the guns and movers to compare in it.
type Experiment struct {
	Setup battle.Setup
	// Guns stand in turn as the first bot's gun, and Movers as the second bot's mover. Neither is empty.
	Guns   []bot.Recipe[bot.Gun]
	Movers []bot.Recipe[bot.Mover]
}

// NewExperiment returns an experiment in which an empty list stands for the duel's own gun or mover.
func NewExperiment(setup battle.Setup, guns []bot.Recipe[bot.Gun], movers []bot.Recipe[bot.Mover]) *Experiment {
	if len(guns) == 0 {
		guns = append(guns, setup.Bots[0].Gun)
	}
	if len(movers) == 0 {
		movers = append(movers, setup.Bots[1].Mover)
	}
	return &Experiment{setup, guns, movers}
}

// Grid is the shape of an experiment: all that its results need to know of it.
type Grid struct {
	Bots   [2]string `json:"bots"`
	Seed   uint64    `json:"seed"`
	Rounds int       `json:"rounds"`
	Guns   []string  `json:"guns"`
	Movers []string  `json:"movers"`
}

// Grid returns the experiment's shape.
func (x *Experiment) Grid() Grid {
	bots := [2]string{x.Setup.Bots[0].Name, x.Setup.Bots[1].Name}
	return Grid{bots, x.Setup.Seed, x.Setup.Rounds, names(x.Guns), names(x.Movers)}
}

func names[T any](recipes []bot.Recipe[T]) []string {
	all := make([]string, len(recipes))
	for i, recipe := range recipes {
		all[i] = recipe.Name
	}
	return all
}

// Pairs returns the number of pairs of a gun and a mover. They are numbered from 0, guns outermost.
func (g *Grid) Pairs() int { return len(g.Guns) * len(g.Movers) }

// Split returns the gun and the mover of a pair, as indexes.
func (g *Grid) Split(pair int) (gun, mover int) { return pair / len(g.Movers), pair % len(g.Movers) }

func (x *Experiment) setup(pair int) *battle.Setup {
	setup := x.Setup
	setup.Bots[0].Gun, setup.Bots[1].Mover = x.Guns[pair/len(x.Movers)], x.Movers[pair%len(x.Movers)]
	return &setup
}
