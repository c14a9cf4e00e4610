package guns

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/scan"
)

func TestAMatchIsFollowedByTheMovesAfterIt(t *testing.T) {
	const period, ticks = 8, 200
	var scans scan.Log
	for tick := range ticks {
		scans.Add(&engine.Body{Velocity: float64(tick % period)}, engine.StartEnergy)
	}
	log := moveLog{limit: 1000}
	log.startRound()
	log.catchUp(scans.History())
	moves := log.following(scans.History(), 20)
	require.GreaterOrEqual(t, len(moves), 20)
	for i := range moves {
		_, velocity := moves[i].lastMove()
		assert.Equal(t, float64((ticks+i)%period), velocity)
	}
	assert.Nil(t, log.following(scans.History(), ticks), "no match has so many moves after it")
}
