package scenarios_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/internal/dueltest"
	"deflection/scenarios"
)

// benchmark reports the ticks a second of whole battles, on one core.
func benchmark(b *testing.B, setup *battle.Setup) {
	var ticks int
	var early, late struct {
		ticks int
		time  time.Duration
	}
	for number := 1; b.Loop(); number++ {
		start := time.Now()
		require.NoError(b, battle.Run(setup, number, battle.Observer{Round: func(r battle.RoundResult) bool {
			ticks += r.Ticks
			switch r.Round {
			case 5:
				early.ticks, early.time = early.ticks+r.Ticks, early.time+time.Since(start)
			case 35:
				late.ticks, late.time = late.ticks+r.Ticks, late.time+time.Since(start)
			}
			start = time.Now()
			return true
		}}))
	}
	b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
	b.ReportMetric(late.time.Seconds()/float64(late.ticks)/(early.time.Seconds()/float64(early.ticks)), "round35/round5")
}

func BenchmarkDuel(b *testing.B) { benchmark(b, setupOf(b, scenarios.Choice{Source: "duel"})) }

func BenchmarkGun(b *testing.B) {
	for _, gun := range append(gunSpecs(), "circular_mean(window=1000)", "guess_factor(escape=walls)", "guess_factor(escape=precise)") {
		b.Run(gun, func(b *testing.B) { benchmark(b, dueltest.Challenge(b, gun, "random_orbit")) })
	}
}

func BenchmarkMover(b *testing.B) {
	for _, mover := range dueltest.Movers() {
		b.Run(mover, func(b *testing.B) { benchmark(b, dueltest.Challenge(b, "circular", mover)) })
	}
}
