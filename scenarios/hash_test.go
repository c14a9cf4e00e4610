package scenarios

import (
	"crypto/sha256"
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
)

var update = flag.Bool("update", false, "write testdata/hash.txt again")

// The hash is the same on every processor. It changes whenever a built-in strategy does.
func TestOneHashPinsEveryEntry(t *testing.T) {
	h := sha256.New()
	eachEntry(t, func(t *testing.T, setup *battle.Setup) { digest(t, h, setup, nil) })
	scripted := digest(t, h, setupOf(t, Choice{
		Source: "duel", Guns: []string{"testdata/portable.star"}, Movers: []string{"testdata/portable.star"}, Rounds: new(3),
	}), nil)
	if *update {
		require.NoError(t, os.WriteFile("testdata/hash.txt", []byte(scripted+"\n"), 0o644))
	}
	want, err := os.ReadFile("testdata/hash.txt")
	require.NoError(t, err)
	assert.Equal(t, string(want), scripted+"\n", "if a strategy was meant to change, run the test with -update")
}
