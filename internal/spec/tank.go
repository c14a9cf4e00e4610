package spec

import (
	"slices"

	"deflection/engine/bot"
)

// Tank is a whole bot.
type Tank struct {
	Gun   Bound[bot.Gun]
	Mover Bound[bot.Mover]
	Power Bound[bot.PowerPolicy]
}

// Files returns all that the tank's parts were made from.
func (t *Tank) Files() []bot.File { return slices.Concat(t.Gun.Files, t.Mover.Files, t.Power.Files) }
