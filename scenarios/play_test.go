package scenarios

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
)

// setupOf returns the choice's duel, with its first gun and mover in place.
func setupOf(tb testing.TB, ch Choice) *battle.Setup {
	tb.Helper()
	s, err := ch.Scenario(Builtin())
	require.NoError(tb, err)
	if len(ch.Guns) > 0 {
		s.Setup.Bots[0].Gun = s.Guns[0].Recipe
	}
	if len(ch.Movers) > 0 {
		s.Setup.Bots[1].Mover = s.Movers[0].Recipe
	}
	return &s.Setup
}

// challenge is a gun against a mover under Targeting Challenge rules.
func challenge(tb testing.TB, gun, mover string) *battle.Setup {
	tb.Helper()
	return setupOf(tb, Choice{Source: "challenge", Guns: []string{gun}, Movers: []string{mover}})
}

// written returns the duel of a scenario's text, which may have verbs for fmt.
func written(tb testing.TB, text string, args ...any) *battle.Setup {
	tb.Helper()
	s, err := Parse(Builtin(), bot.File{Path: "test.toml", Text: fmt.Sprintf(text, args...)})
	require.NoError(tb, err)
	return &s.Setup
}

// totals is what the first bot did over some battles.
type totals struct {
	shots, hits, ticks, rounds int
	damage                     float64
}

func (t totals) rate() float64 { return float64(t.hits) / float64(t.shots) }

func play(tb testing.TB, setup *battle.Setup, battles int) (t totals) {
	tb.Helper()
	for number := 1; number <= battles; number++ {
		t.add(tb, setup, number)
	}
	return t
}

func (t *totals) add(tb testing.TB, setup *battle.Setup, number int) {
	tb.Helper()
	require.NoError(tb, battle.Run(setup, number, battle.Observer{Round: func(r battle.RoundResult) bool {
		first := r.Bots[0]
		*t = totals{t.shots + first.Shots, t.hits + first.Hits, t.ticks + r.Ticks, t.rounds + 1, t.damage + first.Score.BulletDamage}
		return true
	}}))
}

// stepThrough calls visit at every moment of the first battle.
func stepThrough(tb testing.TB, setup *battle.Setup, visit func(b *battle.Battle)) {
	tb.Helper()
	b, err := battle.New(setup, 1)
	for more := true; more && err == nil; more, err = b.Step() {
		visit(b)
	}
	require.NoError(tb, err)
}

// entries returns the catalogue's guns and movers that need no argument.
func entries() (guns, movers []string) {
	c := Builtin()
	for _, kind := range c.Guns {
		if kind.Name != "script" {
			guns = append(guns, kind.Name)
		}
	}
	for _, kind := range c.Movers {
		if kind.Name != "script" {
			movers = append(movers, kind.Name)
		}
	}
	return append(guns, "linear_mean(window=auto)", "circular_mean(window=auto)"), movers
}
