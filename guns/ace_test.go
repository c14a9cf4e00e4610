package guns_test

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/dueltest"
	"deflection/scenarios"
)

var challengeRecords = flag.String("records", "", "the folder of BeepBoop's seven challenge records")

// hitsOn returns the hits of the recorded gun, and then of each of the guns.
func hitsOn(t *testing.T, path string, guns ...string) []int {
	t.Helper()
	stage, err := scenarios.Choice{Source: path, Guns: guns}.Stage(scenarios.Builtin(), 1)
	require.NoError(t, err)
	match, err := stage.Start()
	hits := make([]int, 1+len(guns))
	for more := true; more && err == nil; more, err = match.Step() {
		for _, w := range match.Sides()[stage.Shooter].Closed {
			if w.Outcome == wave.Hit {
				hits[0]++
			}
			for ghost := range guns {
				if w.GhostOutcome(ghost) == wave.Hit {
					hits[1+ghost]++
				}
			}
		}
	}
	require.NoError(t, err)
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

func TestNoGunIsClearlyBetterThanAceAgainstTheSurfer(t *testing.T) {
	t.Parallel()
	rivals, battles := []string{"knn"}, 2
	if *dueltest.Thorough {
		rivals, battles = append(rivals, "best_of", "guess_factor", "circular_mean(window=auto)"), 20
	}
	rate := func(gun string) float64 {
		return dueltest.Play(t, dueltest.Challenge(t, gun, "surfer"), battles).HitRate()
	}
	ace := rate("ace")
	for _, rival := range rivals {
		assert.Greater(t, ace, rate(rival), rival)
	}
	assert.Greater(t, ace, 0.9*rate("pattern"), "which the surfer cannot foresee, and which does about as well")
}

func TestAceHitsAtARangeWhereItsBinsAreWiderThanABot(t *testing.T) {
	const duel = "rounds = 2\n[arena]\nwidth = 60000\nheight = 60000\ninactivity_ticks = 1500\n" +
		"[[bot]]\ngun = 'ace'\npower = 0.1\nx = 30000\ny = 30000\n[[bot]]\nmover = 'route(drive(50000), loop=false)'\nx = 29000\ny = 35000\nheading = 90"
	assert.Greater(t, dueltest.Play(t, dueltest.Parse(t, duel), 1).HitRate(), 0.95)
}

func TestAGhostOfAceAimsAsAceDoes(t *testing.T) {
	setup := dueltest.Challenge(t, "ace", "random_orbit")
	setup.Rounds, setup.Bots[0].Ghosts = 3, append(setup.Bots[0].Ghosts, setup.Bots[0].Gun)
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
		require.InDelta(t, f.Lead(f.Heading), f.Lead(f.Aims[0]), 1e-9)
	}}))
}

func TestAceScattersItsAimAtAStillTargetThatFiresAndStillHits(t *testing.T) {
	setup := dueltest.Parse(t, `rounds = 1
bot = [{x = 100, y = 300, gun = "ace", power = 0.3}, {x = 600, y = 300, gun = "escape_lead", power = 0.1}]`)
	var offsets []float64
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, f *battle.Wave) {
		if f.Number > 10 {
			offsets = append(offsets, f.Lead(f.Heading)*f.Distance)
			assert.True(t, f.Hits(f.Heading), "shot %d", f.Number)
		}
	}}))
	slices.Sort(offsets)
	assert.Greater(t, offsets[len(offsets)*3/4]-offsets[len(offsets)/4], 8.0)
}

// withoutCover hides that a mover is a [bot.Dodger].
type withoutCover struct{ surfer }

type surfer interface {
	bot.Mover
	bot.Witness
	bot.RoundStarter
}

func TestAceCoversASurfer(t *testing.T) {
	t.Parallel()
	setup := dueltest.Parse(t, `rounds = 12
bot = [{gun = "pattern", mover = "surfer", power = 1}, {gun = "ace(paths=5)", mover = "surfer", power = 0.1}]`)
	covered := dueltest.Play(t, setup, 4).HitRate()
	newSurfer := setup.Bots[1].Mover.New
	setup.Bots[1].Mover.New = func() bot.Mover { return withoutCover{newSurfer().(surfer)} }
	uncovered := dueltest.Play(t, setup, 4).HitRate()
	t.Logf("hit by %.2f%% with cover, and %.2f%% without", 100*covered, 100*uncovered)
	assert.Less(t, covered, 0.85*uncovered)
}
