package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/dueltest"
)

func TestBotsThatDieOnOneTickBothWin(t *testing.T) {
	for gun, want := range map[string][2]bool{"none": {true, true}, "head_on": {true, false}} {
		setup := dueltest.Parse(t, "rounds = 1\nbot = [{gun = %q}, {}]", gun)
		var won [2]bool
		require.NoError(t, battle.Run(setup, 1, battle.Observer{Round: func(r battle.RoundResult) bool {
			won = [2]bool{r.Bots[0].Won, r.Bots[1].Won}
			return true
		}}))
		assert.Equal(t, want, won, gun)
	}
}

// dice is a mover that stands still, and notes its first random number.
type dice struct{ first *uint64 }

func (dice) Move(*bot.View) bot.Drive { return bot.Drive{} }
func (m dice) StartRound(v *bot.View) { *m.first = v.Rand.Uint64() }

func TestEachBotHasRandomNumbersOfItsOwn(t *testing.T) {
	setup := dueltest.Parse(t, "rounds = 1\nbot = [{}, {}]")
	var first [2]uint64
	for i := range setup.Bots {
		setup.Bots[i].Mover.New = bot.Stateless[bot.Mover](dice{&first[i]})
	}
	require.NoError(t, battle.Run(setup, 1, battle.Observer{}))
	assert.NotEqual(t, first[0], first[1])
}

func TestNeitherBotAlwaysActsFirst(t *testing.T) {
	// Both drive head-on across an odd gap, so the one that moves second rams first.
	setup := dueltest.Parse(t, `rounds = 60
bot = [{mover = "ram", x = 200, y = 300, heading = 90}, {mover = "ram", x = 401, y = 300, heading = 270}]`)
	firstRammer := map[int]int{} // by round
	dueltest.Step(t, setup, func(b *battle.Battle) {
		for _, e := range b.State().Events {
			if _, known := firstRammer[b.Round()]; e.Kind == engine.Rammed && !known {
				firstRammer[b.Round()] = e.Bot
			}
		}
	})
	second := 0
	for _, rammer := range firstRammer {
		second += rammer
	}
	assert.InDelta(t, 30, second, 12)
}
