package wave

import (
	"deflection/engine"
	"deflection/engine/geom"
)

// Escape is a way to reckon the maximum escape angle: how far off a shot's bearing the target can get
// before the bullet arrives.
type Escape uint8

// The escape angles, for a bullet of speed v.
const (
	Classic Escape = iota // asin(8/v): full speed in a straight line, on the best heading
	Orbit                 // 8/v: full speed on a circle around the shooter
	Atan                  // atan(8/v): a common mistake, kept so that its cost can be shown
	Walls                 // the classic angle cut by the walls, from geometry alone
	Precise               // the furthest that the engine's own movement can take the target
)

// EscapeNames returns the names that users type, in the order of the constants.
func EscapeNames() []string { return []string{"classic", "orbit", "atan", "walls", "precise"} }

func (e Escape) String() string { return EscapeNames()[e] }

// Open returns the angle on an open field, for a bullet's speed. For Walls and Precise that is the classic one.
func (e Escape) Open(speed float64) float64 {
	ratio := engine.MaxSpeed / speed
	switch e {
	case Orbit:
		return ratio
	case Atan:
		return geom.Atan(ratio)
	default:
		return geom.Asin(ratio)
	}
}

// Cone returns the shot's escape angle on each side.
func (s *Shot) Cone(e Escape) Cone {
	switch e {
	case Walls:
		return s.wallsCone()
	case Precise:
		return s.preciseCone()
	default:
		angle := e.Open(s.Speed)
		return Cone{angle, angle}
	}
}

// Cone is the escape angle the way that the target circles, and the other way. Near a wall, or for a
// target that cannot turn back in time, one of them can be zero or negative.
type Cone struct{ Forward, Reverse float64 }

// leastAngle keeps guess factors finite on a side where the target has no room.
const leastAngle = 0.05

// Factor returns the guess factor of a lead: 1 at the forward edge of the cone, and −1 at the other.
func (c Cone) Factor(lead float64) float64 { return lead / c.side(lead) }

// Factors returns the guess factors of a range of leads.
func (c Cone) Factors(leads Interval) Interval {
	return Interval{c.Factor(leads.Low), c.Factor(leads.High)}
}

// Lead returns the lead at a guess factor.
func (c Cone) Lead(factor float64) float64 { return float64(factor * c.side(factor)) }

func (c Cone) side(sign float64) float64 {
	if sign < 0 {
		return max(c.Reverse, leastAngle)
	}
	return max(c.Forward, leastAngle)
}
