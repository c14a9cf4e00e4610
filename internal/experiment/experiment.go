// Package experiment plays many battles on many cores, and says what they show.
//
// An [Experiment] is a grid of guns against movers, and every pair plays the same numbered battles. Each
// battle leaves a [Sample]. Samples always reach the [Summary] in one order, by battle and then by pair, so
// results are the same to the bit whether they come from one worker or many, from a file, or from shards.
package experiment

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

func (x *Experiment) setup(pair int) *battle.Setup {
	setup := x.Setup
	setup.Bots[0].Gun, setup.Bots[1].Mover = x.Guns[pair/len(x.Movers)], x.Movers[pair%len(x.Movers)]
	return &setup
}
