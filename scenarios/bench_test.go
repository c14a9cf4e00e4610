package scenarios

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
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
			switch ticks += r.Ticks; r.Round {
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

func BenchmarkDuel(b *testing.B) { benchmark(b, setupOf(b, Choice{Source: "duel"})) }

func BenchmarkGun(b *testing.B) {
	guns, _ := entries()
	for _, gun := range append(guns, "circular_mean(window=1000)", "guess_factor(escape=walls)", "guess_factor(escape=precise)") {
		b.Run(gun, func(b *testing.B) { benchmark(b, challenge(b, gun, "random_orbit")) })
	}
}

func BenchmarkMover(b *testing.B) {
	_, movers := entries()
	for _, mover := range movers {
		b.Run(mover, func(b *testing.B) { benchmark(b, challenge(b, "circular", mover)) })
	}
}
