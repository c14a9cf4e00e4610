// Package wave follows shots as waves: the circle of all the places where a bullet could be.
//
// A shot that leaves on tick T starts where the shooter stood after T − 1, and was aimed with the scans
// up to T − 2. On tick T + k it covers the stretch from k to k + 1 times its speed, and meets the target's
// box as it stood after tick T + k − 1.
package wave

import (
	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

// Shot is what both bots know of a shot: everything but its heading.
type Shot struct {
	ID     int // counts the shooter's shots through the battle; −1 for a virtual wave
	Tick   int // T, on which it leaves
	Origin geom.Vec
	Power  float64
	Speed  float64

	Arena     *engine.Arena
	Target    scan.History // up to tick T − 2
	Bearing   float64      // from the origin to the target's latest scan
	Distance  float64      // likewise
	Direction float64      // 1 if the target circles the origin clockwise, −1 if not
}

// NewShot returns the shot that is aimed with the given scans of its target.
func NewShot(id int, arena *engine.Arena, origin geom.Vec, power float64, target scan.History) Shot {
	line := target.Now().Pos.Sub(origin)
	return Shot{
		ID: id, Tick: target.Tick() + 2, Origin: origin, Power: power, Speed: engine.BulletSpeed(power),
		Arena: arena, Target: target, Bearing: line.Heading(), Distance: line.Len(), Direction: target.Direction(origin),
	}
}

// Radius returns how far the bullet is from its origin after a tick.
func (s *Shot) Radius(tick int) float64 { return float64(float64(tick-s.Tick+1) * s.Speed) }

// Lead returns the angle from the shot's bearing to a heading, positive the way that the target circles.
func (s *Shot) Lead(heading float64) float64 {
	return float64(geom.Wrap(heading-s.Bearing) * s.Direction)
}

// HeadingAt returns the heading with the given lead.
func (s *Shot) HeadingAt(lead float64) float64 { return s.Bearing + float64(lead*s.Direction) }
