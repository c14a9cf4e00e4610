package guns

import (
	"strconv"

	"deflection/engine"
	"deflection/engine/bot"
)

// Fixed is the power policy that a bare number stands for.
var Fixed = bot.Kind[bot.PowerPolicy]{
	Name: "fixed", Help: "Fires every shot at the same power.",
	Bind: func(p bot.Params) func() bot.PowerPolicy {
		power := p.Float("power", engine.MaxPower, engine.MinPower, engine.MaxPower, "The power.")
		return bot.Stateless[bot.PowerPolicy](FixedPower(power))
	},
}

// FixedPower fires every shot at the same power.
type FixedPower float64

// Power implements [bot.PowerPolicy].
func (p FixedPower) Power(*bot.View) float64 { return float64(p) }

func (p FixedPower) String() string { return strconv.FormatFloat(float64(p), 'g', -1, 64) }
