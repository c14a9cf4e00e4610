package scan

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine"
)

func TestAHistoryEndsAtItsOwnTick(t *testing.T) {
	var log Log
	for tick := range 6 {
		log.Add(&engine.Body{Velocity: float64(tick)}, engine.StartEnergy)
	}
	for asked, want := range map[int]int{-1: 0, 0: 0, 3: 3, 5: 5, 9: 5} {
		h := log.History().Until(asked)
		assert.Equal(t, want, h.Tick())
		assert.Equal(t, float64(want), h.Now().Velocity)
		assert.Equal(t, float64(max(want-2, 0)), h.Ago(2).Velocity)
		assert.Equal(t, want, h.Until(9).Tick(), "it has no way to a later tick")
	}
}
