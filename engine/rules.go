// Package engine holds the rules of Robocode 1.11.1: a [State] that can be copied, [State.Step] to play
// one tick of it, and [Arena.Move], the movement that predictors reuse.
//
// The engine knows nothing of guns or movers. It takes each bot's [Orders] and reports [Event]s.
package engine

import (
	"math"

	"deflection/engine/geom"
)

// The fixed figures of the game. Speeds and turn rates are for one tick.
const (
	HalfBot        = 18 // from a bot's centre to the side of its box
	MaxSpeed       = 8
	MaxBodyTurn    = 10 * geom.Degree
	MaxGunTurn     = 20 * geom.Degree
	MinPower       = 0.1
	MaxPower       = 3
	StartEnergy    = 100
	StartGunHeat   = 3
	RamDamage      = 0.6 // to each bot of a collision
	DrainRate      = 0.1 // the energy that inactivity takes in a tick
	ActivityEnergy = 10  // each time the bots have lost this much, the inactivity count starts again
	MinBots        = 2
	MaxBots        = 16

	bulletRadius = 3
	leastEnergy  = 0.01
)

// BulletSpeed returns the distance that a bullet covers in a tick. A power out of range counts as the nearest in it.
func BulletSpeed(power float64) float64 { return 20 - float64(3*geom.Clamp(power, MinPower, MaxPower)) }

// BulletDamage returns the energy that a hit takes from its victim.
func BulletDamage(power float64) float64 { return float64(4*power) + float64(2*max(power-1, 0)) }

// HitSwing returns by how much a hit changes the lead in energy: its damage, and what its owner gets back.
func HitSwing(power float64) float64 { return BulletDamage(power) + float64(3*power) }

// GunHeat returns the heat of a gun that has just fired.
func GunHeat(power float64) float64 { return 1 + power/5 }

// TurnRate returns the most that a body can turn in a tick.
func TurnRate(velocity float64) float64 {
	return MaxBodyTurn - float64(0.75*geom.Degree*math.Abs(velocity))
}

// NextVelocity returns the velocity after one tick of a bot that wants to cover the distance ahead and
// then stop. The sign of maxSpeed is ignored.
func NextVelocity(velocity, ahead, maxSpeed float64) float64 {
	way := geom.Sign(ahead)
	v := float64(way * velocity)
	goal := geom.Clamp(math.Abs(maxSpeed), 0, stoppableSpeed(float64(way*ahead)))
	// A reversing bot brakes at 2 for part of the tick and accelerates at 1 for the rest.
	gain := min(1-min(float64(v/2), 0), 2)
	if goal < v-2 {
		goal = v - 2
	}
	return float64(way * min(goal, v+gain))
}

// stoppableSpeed returns the top speed from which a bot can still stop within a distance. It covers that
// in n ticks, each 2 slower than the one before.
func stoppableSpeed(distance float64) float64 {
	switch {
	case distance >= 8+6+4+2:
		return MaxSpeed
	case distance > 6+4+2:
		return 6 + float64((distance-12)/4)
	case distance > 4+2:
		return 4 + (distance-6)/3
	case distance > 2:
		return 2 + float64((distance-2)/2)
	default:
		return distance
	}
}
