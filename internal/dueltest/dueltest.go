// Package dueltest plays duels for the tests of guns and movers.
package dueltest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/scenarios"
)

// Parse returns the duel of a scenario's text, which may have verbs for fmt.
func Parse(t *testing.T, text string, args ...any) *battle.Setup {
	t.Helper()
	s, err := scenarios.Parse(scenarios.Builtin(), bot.File{Path: "test.toml", Text: fmt.Sprintf(text, args...)})
	require.NoError(t, err)
	return &s.Setup
}

// Step calls visit at every moment of the first battle.
func Step(t *testing.T, setup *battle.Setup, visit func(b *battle.Battle)) {
	t.Helper()
	b, err := battle.New(setup, 1)
	for more := true; more && err == nil; more, err = b.Step() {
		visit(b)
	}
	require.NoError(t, err)
}
