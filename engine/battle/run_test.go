package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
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
