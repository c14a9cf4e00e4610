package scenarios

import (
	"deflection/engine/bot"
	"deflection/guns"
	"deflection/internal/script"
	"deflection/internal/spec"
	"deflection/movers"
)

// Builtin returns a new catalogue of the built-in guns and movers.
func Builtin() *spec.Catalogue {
	return &spec.Catalogue{
		Guns: []bot.Kind[bot.Gun]{
			guns.HeadOn,
			guns.Linear,
			guns.Circular,
			guns.LinearMean,
			guns.CircularMean,
			guns.BestOf,
			guns.EscapeLead,
			guns.Pattern,
			guns.GuessFactor,
			script.Gun,
			guns.KNN,
			guns.Ace,
			guns.None,
		},
		Movers: []bot.Kind[bot.Mover]{
			movers.Still,
			movers.Route,
			movers.Walls,
			movers.Circle,
			movers.Oscillate,
			movers.Weave,
			movers.Orbit,
			movers.Escape,
			movers.RandomOrbit,
			movers.RandomWalk,
			movers.StopAndGo,
			movers.Ram,
			movers.Surfer,
			script.Mover,
		},
		Powers: []bot.Kind[bot.PowerPolicy]{guns.Fixed, guns.Auto, script.Power},
	}
}
