package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
)

// benchmark reports the ticks a second of whole battles, on one core.
func benchmark(b *testing.B, ch Choice) {
	setup := setupOf(b, ch)
	ticks, number := 0, 0
	for b.Loop() {
		number++
		require.NoError(b, battle.Run(setup, number, battle.Observer{Round: func(r battle.RoundResult) bool {
			ticks += r.Ticks
			return true
		}}))
	}
	b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
}

// setupOf returns the choice's duel, with its first gun and mover in place.
func setupOf(tb testing.TB, ch Choice) *battle.Setup {
	tb.Helper()
	s, err := ch.Scenario(Builtin())
	require.NoError(tb, err)
	if len(ch.Guns) > 0 {
		s.Setup.Bots[0].Gun = s.Guns[0]
	}
	if len(ch.Movers) > 0 {
		s.Setup.Bots[1].Mover = s.Movers[0]
	}
	return &s.Setup
}

func BenchmarkDuel(b *testing.B) { benchmark(b, Choice{Source: "duel"}) }
