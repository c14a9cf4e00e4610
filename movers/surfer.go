package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/movers/internal/surf"
)

// Surfer dodges: it learns where the enemy aims, and is somewhere else when each wave arrives.
var Surfer = bot.Kind[bot.Mover]{
	Name: "surfer", Help: "Learns where the enemy's bullets go, and plans a path through the next three waves to be elsewhere.",
	Bind: func(p bot.Params) func() bot.Mover {
		var o surf.Options
		o.Escape = bot.EscapeParam(p, wave.Classic, "The escape angle that guess factors are measured in.")
		o.Walls = p.Floats("walls", []float64{0.25, 0.5, 0.75}, 0, wave.MaxWallDistance, "Where to cut the wall distance; [] for no wall segments.")
		o.ReverseWalls = p.Floats("reverse_walls", o.Walls, 0, wave.MaxWallDistance, "The same in reverse. Unless given, it follows walls.")
		o.Both = p.Bool("both", false, "Keep classic and precise statistics side by side.")
		o.PreciseSegment = p.Bool("precise_segment", false, "Add statistics that are segmented on the precise escape angle.")
		o.Simple = p.Bool("simple", true, "Also expect head-on, linear and circular shots, as far as they explain the bullets seen.")
		o.Distance = p.Float("distance", 600, 100, engine.MaxSide, "The distance that it tries to keep.")
		return func() bot.Mover { return &surfer{Surfer: surf.New(o)} }
	},
}

type surfer struct {
	*surf.Surfer
	backOff
}

func (m *surfer) StartRound(v *bot.View) {
	m.Surfer.StartRound(v)
	m.backOff = backOff{patience: turnPatience}
}

func (m *surfer) Move(v *bot.View) bot.Drive {
	d := m.Surfer.Move(v)
	m.free(v, &d)
	return d
}
