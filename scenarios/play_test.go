package scenarios_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/scenarios"
)

// setupOf returns the choice's duel, with its first gun and mover in place.
func setupOf(tb testing.TB, ch scenarios.Choice) *battle.Setup {
	tb.Helper()
	s, err := ch.Scenario(scenarios.Builtin())
	require.NoError(tb, err)
	if len(ch.Guns) > 0 {
		s.Setup.Bots[0].Gun = s.Guns[0].Recipe
	}
	if len(ch.Movers) > 0 {
		s.Setup.Bots[1].Mover = s.Movers[0].Recipe
	}
	return &s.Setup
}

// gunSpecs returns the catalogue's guns that need no argument.
func gunSpecs() (guns []string) {
	for _, kind := range scenarios.Builtin().Guns {
		if kind.Name != "script" {
			guns = append(guns, kind.Name)
		}
	}
	return append(guns, "linear_mean(window=auto)", "circular_mean(window=auto)")
}
