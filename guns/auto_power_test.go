package guns_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/internal/dueltest"
)

// autoPowers returns the power of each shot that a gun fires at a still target, with power=auto.
func autoPowers(t *testing.T, gun, enemyGun string, distance float64) (powers []float64) {
	t.Helper()
	setup := dueltest.Parse(t, `rounds = 1
bot = [{x = 100, y = 300, gun = %q, power = "auto"}, {x = %v, y = 300, gun = %q, power = 0.1}]`, gun, 100+distance, enemyGun)
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) { powers = append(powers, f.Power) }}))
	return powers
}

func TestAutoPowerFiresHardUpCloseAndJustEnoughToKill(t *testing.T) {
	assert.Equal(t, []float64{3, 3, 3, 3, 3, 3, 1}, autoPowers(t, "head_on", "none", 100), "six hits of 16 leave 4, which power 1 takes")
}

func TestAutoPowerFollowsItsHitRate(t *testing.T) {
	const wide = "escape_lead" // it misses a still target
	assert.Greater(t, slices.Max(autoPowers(t, "head_on", wide, 500)), 1.9)
	assert.Less(t, autoPowers(t, wide, wide, 500)[20], 0.3)
}

func TestAutoPowerNeverDisablesItsBot(t *testing.T) {
	setup := dueltest.Parse(t, `rounds = 1
arena = {inactivity_ticks = 20000}
bot = [{x = 100, y = 300, gun = "escape_lead", power = "auto"}, {x = 200, y = 300}]`)
	least := 100.0
	dueltest.Step(t, setup, func(b *battle.Battle) {
		if b.State().Tick < 10_000 {
			least = min(least, b.State().Bots[0].Energy)
		}
	})
	assert.InDelta(t, 0.1, least, 0.09)
}

// Both hit less than one time in seven, so the bot that fires only when it gains by it outlasts the other.
func TestAutoPowerOutlastsItsTwinByFiringOnlyForCover(t *testing.T) {
	t.Parallel()
	setup := dueltest.Parse(t, `rounds = 10
bot = [{gun = "ace(paths=5)", mover = "surfer", power = "auto"}, {gun = "ace(paths=5)", mover = "surfer", power = 0.1}]`)
	var shots, wins [2]int
	dueltest.Step(t, setup, func(b *battle.Battle) {
		for _, e := range b.State().Events {
			switch e.Kind {
			case engine.Fired:
				shots[e.Bot]++
			case engine.Died:
				wins[1-e.Bot]++
			}
		}
	})
	t.Log(shots, wins)
	assert.Less(t, shots[0], shots[1]*2/3)
	assert.Greater(t, wins[0], wins[1])
}

func TestAutoPowerNeverWaitsForCoverThatItsMoverCannotUse(t *testing.T) {
	setup := dueltest.Parse(t, `rounds = 1
bot = [{x = 100, y = 300, gun = "escape_lead", power = "auto"}, {x = 600, y = 300, gun = "escape_lead", power = 0.1}]`)
	var ticks []int
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) { ticks = append(ticks, f.Tick) }}))
	assert.Less(t, ticks[40], 30+40*16, "the slowest reload is 16 ticks")
}

func TestAutoPowerFiresAtFullPowerOnceBothGunsProveSure(t *testing.T) {
	setup := dueltest.Parse(t, `rounds = 12
bot = [{x = 100, y = 300, gun = "head_on", power = "auto"}, {x = 600, y = 300, gun = "head_on", power = 3}]`)
	var opening float64
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
		if f.Tick < 40 {
			opening = f.Power
		}
	}}))
	assert.Equal(t, 3.0, opening, "of the last round")
}

// A gun that seldom hits runs its own bot down, unless it stops once it is ahead.
func TestAutoPowerKeepsItsLeadOverAnEnemyThatHoldsFire(t *testing.T) {
	setup := dueltest.Parse(t, `rounds = 35
bot = [{gun = "linear", mover = "orbit", power = "auto"}, {mover = "oscillate"}]`)
	deaths := 0
	dueltest.Step(t, setup, func(b *battle.Battle) {
		if b.State().Over() && b.State().Bots[0].Energy <= 0 {
			deaths++
		}
	})
	assert.LessOrEqual(t, deaths, 4)
}
