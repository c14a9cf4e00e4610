package scenarios

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
)

var challengeRecords = flag.String("records", "", "the folder of BeepBoop's seven challenge records")

// hitsOn returns the hits of the recorded gun, and then of each of the guns.
func hitsOn(t *testing.T, path string, guns ...string) []int {
	t.Helper()
	choice := Choice{Source: path, Guns: guns}
	r, ghosts, err := choice.Duel()
	require.NoError(t, err)
	recipes, err := choice.Ghosts(Builtin())
	require.NoError(t, err)
	hits := make([]int, 1+len(guns))
	for i := range hits {
		ghosts.Guns = recipes[max(i-1, 0):i]
		require.NoError(t, r.Run(ghosts, battle.Observer{Round: func(round battle.RoundResult) bool {
			hits[i] += round.Bots[0].Hits
			return true
		}}))
	}
	return hits
}

func TestGunsHitARealTargetAsOftenAsCountedApart(t *testing.T) {
	hits := hitsOn(t, "../internal/record/testdata/records/walls.xml.zip", "head_on", "linear", "circular", "linear_mean", "circular_mean", "ace")
	assert.Equal(t, []int{245, 33, 201, 201, 179, 179}, hits[:6])
	assert.Greater(t, hits[6], hits[0]*11/10, "ace beats BeepBoop")
}

func TestAceOutshootsBeepBoop(t *testing.T) {
	if *challengeRecords == "" {
		t.Skip("needs 8 MB of records; name their folder with -records")
	}
	var recorded, ace int
	add := func(targets ...string) {
		for _, target := range targets {
			hits := hitsOn(t, filepath.Join(*challengeRecords, target+".xml.zip"), "ace")
			recorded, ace = recorded+hits[0], ace+hits[1]
		}
		t.Logf("ace %d, BeepBoop %d", ace, recorded)
	}
	add("aristocles", "gouldingi", "tityus")
	assert.GreaterOrEqual(t, ace, recorded, "on the random movers")
	add("crazy", "poet", "spinbot", "walls")
	assert.GreaterOrEqual(t, 4*ace, 5*recorded, "on all seven")
}

func TestAceIsTheBestGunAgainstTheSurfer(t *testing.T) {
	t.Parallel()
	rivals, battles := []string{"pattern", "knn"}, 2
	if *thorough {
		rivals, battles = append(rivals, "best_of", "guess_factor", "circular_mean(window=auto)"), 20
	}
	rate := func(gun string) float64 { return play(t, challenge(t, gun, "surfer"), battles).rate() }
	ace := rate("ace")
	for _, rival := range rivals {
		assert.Greater(t, ace, rate(rival), rival)
	}
}

func TestAceHitsAtARangeWhereItsBinsAreWiderThanABot(t *testing.T) {
	const duel = "rounds = 2\n[arena]\nwidth = 60000\nheight = 60000\ninactivity_ticks = 1500\n" +
		"[[bot]]\ngun = 'ace'\npower = 0.1\nx = 30000\ny = 30000\n[[bot]]\nmover = 'route(drive(50000), loop=false)'\nx = 29000\ny = 35000\nheading = 90"
	assert.Greater(t, play(t, written(t, duel), 1).rate(), 0.95)
}

func TestAGhostOfAceAimsAsAceDoes(t *testing.T) {
	setup := challenge(t, "ace", "random_orbit")
	setup.Rounds, setup.Bots[0].Ghosts = 3, append(setup.Bots[0].Ghosts, setup.Bots[0].Gun)
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
		require.InDelta(t, f.Lead(f.Heading), f.Lead(f.Aims[0]), 1e-9)
	}}))
}

// A tape may start its bots anywhere, even on top of each other.
func TestEveryGunCopesWithATargetAtNoDistance(t *testing.T) {
	tape := `{"tape":1,"gun_cooling":1e9,"bots":[{"x":18,"y":18},{"x":18,"y":18}]}`
	for tick := 1; tick <= 150; tick++ {
		tape += fmt.Sprintf("\n"+`{"tick":%d,"orders":[{"fire":0.1},{"ahead":%d}]}`, tick, tick/100*100)
	}
	path := filepath.Join(t.TempDir(), "tape")
	require.NoError(t, os.WriteFile(path, []byte(tape), 0o600))
	guns, _ := entries()
	for _, gun := range guns {
		if gun == "none" {
			continue
		}
		stage, err := Choice{Source: path, Guns: []string{gun}}.Stage(Builtin(), 1)
		require.NoError(t, err)
		match, err := stage.Start()
		for more := true; more && err == nil; more, err = match.Step() {
			require.NoError(t, match.Paint(0, finiteCanvas{t}), gun)
		}
		require.NoError(t, err, gun)
	}
}
