package guns

import (
	"strconv"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// Fixed is the power policy that a bare number stands for.
var Fixed = bot.Kind[bot.PowerPolicy]{
	Name: "fixed", Help: "Fires every shot at the same power.",
	Bind: func(p bot.Params) func() bot.PowerPolicy {
		power := p.Float("power", engine.MaxPower, engine.MinPower, engine.MaxPower, "The power.")
		return bot.Stateless[bot.PowerPolicy](FixedPower(power))
	},
}

// Auto is the catalogue's entry for [AutoPower].
var Auto = bot.Kind[bot.PowerPolicy]{
	Name: "auto", Help: "Fires less at long range, when low on energy, and when a smaller shot would kill.",
	Bind: func(bot.Params) func() bot.PowerPolicy { return bot.Stateless[bot.PowerPolicy](AutoPower{}) },
}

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
