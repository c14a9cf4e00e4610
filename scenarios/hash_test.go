package scenarios_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/internal/dueltest"
	"deflection/scenarios"
)

var update = flag.Bool("update", false, "write testdata/hashes.txt again")

// Each hash is the same on every processor, and changes only if its strategy, or the engine, plays otherwise.
func TestAHashPinsEachStrategy(t *testing.T) {
	var hashes strings.Builder
	pin := func(t *testing.T, setup *battle.Setup) {
		fmt.Fprintf(&hashes, "%.16s %s\n", digest(t, sha256.New(), setup, nil), path.Base(t.Name()))
	}
	eachEntry(t, pin)
	t.Run("champion", func(t *testing.T) { // only together do its parts cover one another
		const champion = "{gun = 'ace(paths=5)', mover = 'surfer', power = 'auto'}"
		pin(t, dueltest.Parse(t, "rounds = 2\nbot = [%s, %[1]s]", champion))
	})
	t.Run("script", func(t *testing.T) {
		script := []string{"testdata/portable.star"}
		pin(t, setupOf(t, scenarios.Choice{Source: "duel", Guns: script, Movers: script, Rounds: new(3)}))
	})
	if *update {
		require.NoError(t, os.WriteFile("testdata/hashes.txt", []byte(hashes.String()), 0o644))
	}
	want, err := os.ReadFile("testdata/hashes.txt")
	require.NoError(t, err)
	assert.Equal(t, string(want), hashes.String(), "if a strategy was meant to change, run the test with -update")
}
