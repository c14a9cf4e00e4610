package guns

import (
	"strconv"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// FixedPower fires every shot at the same power.
type FixedPower float64

// Power implements [bot.PowerPolicy].
func (p FixedPower) Power(*bot.View) float64 { return float64(p) }

func (p FixedPower) String() string { return strconv.FormatFloat(float64(p), 'g', -1, 64) }

// AutoPower fires less at long range, when low on energy, and when a smaller shot would kill.
type AutoPower struct{}

// Power implements [bot.PowerPolicy].
func (AutoPower) Power(v *bot.View) float64 {
	const (
		pointBlank = 150 // full power up to here
		falloff    = 300 // each such distance beyond takes 1 off, down to 1
		shotsLeft  = 10  // never spend more than this share of the energy
	)
	byRange := max(engine.MaxPower-(v.Distance()-pointBlank)/falloff, 1)
	power := min(byRange, v.Self.Now().Energy/shotsLeft, powerToKill(v.Enemy.Now().Energy))
	return geom.Clamp(power, engine.MinPower, engine.MaxPower)
}

func (AutoPower) String() string { return "auto" }

// powerToKill inverts [engine.BulletDamage].
func powerToKill(energy float64) float64 { return min(energy/4, (energy+2)/6) }
