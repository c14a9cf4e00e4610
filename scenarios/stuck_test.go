package scenarios

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine"
	"deflection/engine/battle"
)

// A mover that hangs on the shooter or on a wall would make every gun look good.
func TestNoMoverStaysStuckOnTheEnemy(t *testing.T) {
	_, movers := entries()
	// These stand, or drive blind, by design.
	movers = slices.DeleteFunc(movers, func(m string) bool { return slices.Contains([]string{"still", "ram", "circle", "stop_and_go"}, m) })
	for _, mover := range movers {
		setup := challenge(t, "none", mover)
		setup.Rounds = 200
		var contact, rams, stuck, ticks int
		stepThrough(t, setup, func(b *battle.Battle) {
			s := b.State()
			if ticks++; !s.Bots[0].Pos.Within(4*engine.HalfBot, s.Bots[1].Pos) || s.Bots[1].Energy == 0 || s.Tick == 0 {
				contact, rams = 0, 0
			} else if contact++; s.Bots[1].Rammed {
				rams++
			}
			if contact > 60 && rams > 3 {
				stuck++
			}
		})
		t.Logf("%s %.4f", mover, float64(stuck)/float64(ticks))
		assert.Less(t, float64(stuck)/float64(ticks), 0.01, mover)
	}
}
