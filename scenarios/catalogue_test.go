package scenarios_test

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/internal/dueltest"
	"deflection/scenarios"
)

// eachEntry gives every gun and every mover a short duel in which both sides move and fire, so that a
// new entry of the catalogue is tested with no more said.
func eachEntry(t *testing.T, test func(t *testing.T, setup *battle.Setup)) {
	t.Helper()
	guns, movers := gunSpecs(), dueltest.Movers()
	guns = append(guns, "best_of(best_of(linear, pattern), escape_lead(precise, 0.8))", "guess_factor(escape=walls)")
	movers = append(movers, "surfer(escape=precise, both=true, precise_segment=true)")
	const duel = "rounds = 3\n[[bot]]\ngun = %q\nmover = 'random_orbit'\npower = 'auto'\n[[bot]]\ngun = 'linear'\nmover = %q\npower = 0.7"
	for _, gun := range guns {
		t.Run(gun, func(t *testing.T) { test(t, dueltest.Parse(t, duel, gun, "random_walk")) })
	}
	for _, mover := range movers {
		t.Run(mover, func(t *testing.T) { test(t, dueltest.Parse(t, duel, "circular_mean", mover)) })
	}
}

// digest adds every bit of a battle's course to a hash. Any order that is not finite fails the battle.
func digest(t *testing.T, h hash.Hash, setup *battle.Setup, each func(b *battle.Battle)) string {
	t.Helper()
	var bits []byte
	dueltest.Step(t, setup, func(b *battle.Battle) {
		bits = bits[:0]
		for _, b := range b.State().Bots {
			for _, x := range []float64{b.Pos.X, b.Pos.Y, b.Heading, b.Velocity, b.GunHeading, b.Energy} {
				bits = binary.LittleEndian.AppendUint64(bits, math.Float64bits(x))
			}
		}
		h.Write(bits)
		if each != nil {
			each(b)
		}
	})
	return hex.EncodeToString(h.Sum(nil))
}

// finiteCanvas checks the points that it is given, and draws nothing.
type finiteCanvas struct{ t *testing.T }

func (c finiteCanvas) Line(from, to geom.Vec, ink bot.Ink) { c.Dot(from.Add(to), ink) }
func (c finiteCanvas) Arc(centre geom.Vec, radius, from, to float64, ink bot.Ink) {
	c.Dot(centre.Project(from+to, radius), ink)
}

func (c finiteCanvas) Dot(at geom.Vec, ink bot.Ink) {
	if math.IsNaN((at.Len() + ink.Fade) * 0) {
		c.t.Fatalf("painted %v with %v", at, ink)
	}
}
func (c finiteCanvas) Box(at geom.Vec, ink bot.Ink)             { c.Dot(at, ink) }
func (c finiteCanvas) Label(at geom.Vec, _ string, ink bot.Ink) { c.Dot(at, ink) }
func (finiteCanvas) Show(string, string)                        {}
func (finiteCanvas) Print(string)                               {}

func TestEveryEntryPlaysTheSameWatchedOrNot(t *testing.T) {
	eachEntry(t, func(t *testing.T, setup *battle.Setup) {
		t.Parallel()
		plain, result := digest(t, sha256.New(), setup, nil), dueltest.Play(t, setup, 1)
		setup.Bots[0].Ghosts = []bot.Recipe[bot.Gun]{dueltest.Challenge(t, "guess_factor", "still").Bots[0].Gun}
		var ticks, hits int
		watched := digest(t, sha256.New(), setup, func(b *battle.Battle) {
			for i, side := range b.Sides() {
				require.NoError(t, b.Paint(i, finiteCanvas{t}))
				side.Ranking(nil)
			}
			if b.State().Over() {
				ticks, hits = ticks+b.State().Tick, hits+b.Sides()[0].Tally.Hits
			}
		})
		assert.Equal(t, plain, watched, "painting and ghosts change nothing")
		assert.Equal(t, [2]int{result.Ticks, result.Hits}, [2]int{ticks, hits}, "stepping ends as running does")
	})
}

func TestEveryEntryCopesWithOddArenas(t *testing.T) {
	eachEntry(t, func(t *testing.T, setup *battle.Setup) {
		t.Parallel()
		setup.Rounds, setup.Arena.InactivityTicks = 2, 50
		for _, odd := range [][3]float64{{200, 200, 0.1}, {200, 1500, 10}, {3000, 3000, 0.7}} {
			setup.Arena.Width, setup.Arena.Height = odd[0], odd[1]
			setup.Arena.GunCooling = odd[2]
			assert.Equal(t, 2, dueltest.Play(t, setup, 1).Rounds)
		}
	})
}

func TestEveryEntryKeepsBoundedMemory(t *testing.T) {
	eachEntry(t, func(t *testing.T, setup *battle.Setup) {
		// Each learning gun has filled its memory half-way through.
		setup.Rounds = 100
		if *dueltest.Thorough {
			setup.Rounds = 1000
		}
		var heap []float64
		require.NoError(t, battle.Run(setup, 1, battle.Observer{Round: func(r battle.RoundResult) bool {
			if r.Round%(setup.Rounds/2) == 0 {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				heap = append(heap, float64(stats.HeapAlloc))
			}
			return true
		}}))
		assert.Less(t, heap[1]-heap[0], 1.5e6, "bytes gained in the second half")
	})
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	b, err := battle.New(setupOf(t, scenarios.Choice{Source: "duel"}), 1)
	require.NoError(t, err)
	for b.Round() < 30 {
		_, _ = b.Step()
	}
	const ticks = 100 // twice over, within one round
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range ticks {
			_, _ = b.Step()
		}
	}))
	assert.Equal(t, 2*ticks, b.State().Tick)
}

// A tape may start its bots anywhere, even on top of each other.
func TestEveryGunCopesWithATargetAtNoDistance(t *testing.T) {
	tape := `{"tape":1,"gun_cooling":1e9,"bots":[{"x":18,"y":18},{"x":18,"y":18}]}`
	for tick := 1; tick <= 150; tick++ {
		tape += fmt.Sprintf("\n"+`{"tick":%d,"orders":[{"fire":0.1},{"ahead":%d}]}`, tick, tick/100*100)
	}
	path := filepath.Join(t.TempDir(), "tape")
	require.NoError(t, os.WriteFile(path, []byte(tape), 0o600))
	for _, gun := range gunSpecs() {
		if gun == "none" {
			continue
		}
		stage, err := scenarios.Choice{Source: path, Guns: []string{gun}}.Stage(scenarios.Builtin(), 1)
		require.NoError(t, err)
		match, err := stage.Start()
		for more := true; more && err == nil; more, err = match.Step() {
			require.NoError(t, match.Paint(0, finiteCanvas{t}), gun)
		}
		require.NoError(t, err, gun)
	}
}
