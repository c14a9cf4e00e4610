package timeline

import (
	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// Escape is what decides a shot's escape angles. It holds neither the arena nor the target's history.
type Escape struct {
	wave.Shot
	Seen    engine.Body // the target as the gun last saw it
	Classic wave.Cone
}

func newEscape(s wave.Shot) Escape {
	seen := s.Target.Now().Body
	s.Arena, s.Target = nil, scan.History{}
	return Escape{s, seen, s.Cone(wave.Classic)}
}

// EscapeAt returns the escape of a shot at a target at rest.
func EscapeAt(origin geom.Vec, power float64, target engine.Body) *Escape {
	target.Velocity = 0
	return new(newEscape(wave.NewShot(-1, nil, origin, power, new(scan.Log).Add(&target, 0))))
}

// WithPower returns the escape of the same shot at another power.
func (e Escape) WithPower(power float64) *Escape {
	e.Power, e.Speed = power, engine.BulletSpeed(power)
	e.Classic = e.Cone(wave.Classic)
	return &e
}
