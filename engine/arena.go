package engine

import (
	"fmt"
	"math"

	"deflection/engine/geom"
)

// Arena is the part of the rules that a battle chooses.
type Arena struct {
	Width, Height   float64
	GunCooling      float64 // heat lost in a tick
	InactivityTicks int     // quiet ticks before energy drains
}

// The limits of an arena. They bound the length of a round too.
const (
	MinSide            = 200
	MaxSide            = 100_000
	MinGunCooling      = 0.01
	MaxGunCooling      = 10
	MaxInactivityTicks = 100_000
)

// DefaultArena returns Robocode's defaults.
func DefaultArena() Arena {
	return Arena{Width: 800, Height: 600, GunCooling: 0.1, InactivityTicks: 450}
}

// Check returns an error that names the first setting outside its limits.
func (a *Arena) Check() error {
	for _, s := range []struct {
		name             string
		value, low, high float64
	}{
		{"width", a.Width, MinSide, MaxSide},
		{"height", a.Height, MinSide, MaxSide},
		{"gun_cooling", a.GunCooling, MinGunCooling, MaxGunCooling},
		{"inactivity_ticks", float64(a.InactivityTicks), 0, MaxInactivityTicks},
	} {
		if !(s.value >= s.low && s.value <= s.high) {
			return fmt.Errorf("%s must be from %v to %v, not %v", s.name, s.low, s.high, s.value)
		}
	}
	return nil
}

// CoolingTicks returns how many ticks a gun takes to lose some heat, but for rounding errors.
func (a *Arena) CoolingTicks(heat float64) int { return int(math.Ceil(heat/a.GunCooling - 1e-9)) }

// Centre returns the middle of the field.
func (a *Arena) Centre() geom.Vec { return geom.Vec{X: a.Width, Y: a.Height}.Scale(0.5) }

// Inside reports whether p is at least margin from every wall.
func (a *Arena) Inside(p geom.Vec, margin float64) bool {
	return p.X >= margin && p.Y >= margin && p.X <= a.Width-margin && p.Y <= a.Height-margin
}

// Clamp returns the point nearest to p that is at least margin from every wall.
func (a *Arena) Clamp(p geom.Vec, margin float64) geom.Vec {
	return geom.Vec{X: geom.Clamp(p.X, margin, a.Width-margin), Y: geom.Clamp(p.Y, margin, a.Height-margin)}
}

// BoxesOverlap reports whether bots at p and q overlap. Touching is not enough.
func BoxesOverlap(p, q geom.Vec) bool {
	return max(math.Abs(p.X-q.X), math.Abs(p.Y-q.Y)) < 2*HalfBot
}

// Room returns how far a bot at p can drive along a unit vector before it meets a wall.
func (a *Arena) Room(p, along geom.Vec) float64 {
	const slack = 1e-6 // lets a bot that is on a wall drive along it
	centre := a.Centre()
	x := centre.X - HalfBot - float64((p.X-centre.X)*geom.Sign(along.X))
	y := centre.Y - HalfBot - float64((p.Y-centre.Y)*geom.Sign(along.Y))
	return min((math.Abs(x)+slack)/math.Abs(along.X), (math.Abs(y)+slack)/math.Abs(along.Y))
}
