// Package guns holds the built-in guns, one idea a file, and the policies that choose a shot's power.
package guns

import (
	"deflection/engine/bot"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// None never fires.
var None = bot.Kind[bot.Gun]{
	Name: "none", Help: "Never fires.", Unarmed: true,
	Bind: func(bot.Params) func() bot.Gun { return bot.Stateless[bot.Gun](bot.Unarmed{}) },
}

// HeadOn fires at where the target is.
var HeadOn = bot.Kind[bot.Gun]{
	Name: "head_on", Help: "Fires at where the target is.",
	Bind: func(bot.Params) func() bot.Gun { return bot.Stateless[bot.Gun](headOn{}) },
}

type headOn struct{}

func (headOn) Aim(_ *bot.View, s bot.Shot) float64 { return s.Bearing }

// Linear expects the present heading and velocity to go on.
var Linear = bot.Kind[bot.Gun]{
	Name: "linear", Help: "Expects the present heading and velocity to go on.",
	Bind: func(bot.Params) func() bot.Gun { return bot.Stateless[bot.Gun](extrapolator{model: linear}) },
}

func linear(target scan.History, _ int) wave.Motion {
	return wave.Steady(target.Now().Heading, target.Now().Velocity, 0)
}

// Circular expects the present velocity and rate of turn to go on, which is a mean over one tick.
var Circular = bot.Kind[bot.Gun]{
	Name: "circular", Help: "Expects the present velocity and rate of turn to go on.",
	Bind: func(bot.Params) func() bot.Gun { return bot.Stateless[bot.Gun](extrapolator{circularMean, 1}) },
}
