package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/scenarios"
)

// write saves a script as s.star in a new folder, and returns its path.
func write(tb testing.TB, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "s.star")
	require.NoError(tb, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// call returns the spec of a script with arguments.
func call(path, args string) string { return fmt.Sprintf("script(%q, %s)", path, args) }

// duel returns a shipped scenario with the first bot's gun and the second bot's mover replaced.
func duel(source, gun, mover string, rounds int) (*battle.Setup, error) {
	s, err := scenarios.Choice{Source: source, Guns: []string{gun}, Movers: []string{mover}, Rounds: &rounds}.Scenario(scenarios.Builtin())
	if err != nil {
		return nil, err
	}
	s.Setup.Bots[0].Gun, s.Setup.Bots[1].Mover = s.Guns[0].Recipe, s.Movers[0].Recipe
	return &s.Setup, nil
}

func mustDuel(tb testing.TB, source, gun, mover string, rounds int) *battle.Setup {
	tb.Helper()
	setup, err := duel(source, gun, mover, rounds)
	require.NoError(tb, err)
	return setup
}

// play runs one battle of the duel scenario, and returns what stopped it.
func play(gun, mover string, rounds int) error {
	setup, err := duel("duel", gun, mover, rounds)
	if err != nil {
		return err
	}
	return battle.Run(setup, 1, battle.Observer{})
}
