// Package dueltest plays duels for the tests of guns, movers and battles.
package dueltest

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/scenarios"
)

// Thorough asks for the tests that take minutes.
var Thorough = flag.Bool("thorough", false, "also run the tests that take minutes")

// Parse returns the duel of a scenario's text, which may have verbs for fmt.
func Parse(t testing.TB, text string, args ...any) *battle.Setup {
	t.Helper()
	s, err := scenarios.Parse(scenarios.Builtin(), bot.File{Path: "test.toml", Text: fmt.Sprintf(text, args...)})
	require.NoError(t, err)
	return &s.Setup
}

// Challenge is a gun against a mover under Targeting Challenge rules.
func Challenge(t testing.TB, gun, mover string) *battle.Setup {
	t.Helper()
	return Parse(t, "bot = [{gun = %q}, {mover = %q}]", gun, mover)
}

// OpenField has a still shooter at (10000, 10000), far from any wall, and a target that starts eastward.
func OpenField(t *testing.T, gun string, power, x, y float64, mover string) *battle.Setup {
	t.Helper()
	return Parse(t, `rounds = 2
arena = {width = 20000, height = 20000}
bot = [{x = 10000, y = 10000, heading = 0, gun = %q, power = %v}, {x = %v, y = %v, heading = 90, mover = %q}]`, gun, power, x, y, mover)
}

// Movers returns the names of the built-in movers that need no argument.
func Movers() (names []string) {
	for _, kind := range scenarios.Builtin().Movers {
		if kind.Name != "script" {
			names = append(names, kind.Name)
		}
	}
	return names
}

// Totals is what the first bot did over some battles.
type Totals struct {
	Shots, Hits, Rounds, Ticks int
	Damage                     float64
}

// HitRate returns the share of shots that hit.
func (t Totals) HitRate() float64 { return float64(t.Hits) / float64(t.Shots) }

// Play plays a setup's first battles.
func Play(t *testing.T, setup *battle.Setup, battles int) (sum Totals) {
	t.Helper()
	for number := range battles {
		require.NoError(t, battle.Run(setup, number+1, battle.Observer{Round: func(r battle.RoundResult) bool {
			first := r.Bots[0]
			sum = Totals{sum.Shots + first.Shots, sum.Hits + first.Hits, sum.Rounds + 1, sum.Ticks + r.Ticks, sum.Damage + first.Score.BulletDamage}
			return true
		}}))
	}
	return sum
}

// Untuned plays the Targeting Challenge on a seed that nothing was tuned on: many battles, or a few in a quick run.
func Untuned(t *testing.T, gun, mover string, few int) Totals {
	t.Helper()
	setup := Challenge(t, gun, mover)
	setup.Seed = 20270102
	switch {
	case !*Thorough:
		return Play(t, setup, few)
	case strings.HasPrefix(mover, "surfer"): // whose battles take a hundred times as long
		return Play(t, setup, 20)
	default:
		return Play(t, setup, 200)
	}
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
