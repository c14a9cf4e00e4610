package script_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
)

func BenchmarkExamples(b *testing.B) {
	paths, err := filepath.Glob("../../scenarios/script/examples/*.star")
	require.NoError(b, err)
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			setup, err := duel("challenge", path, "random_orbit", 35)
			if err != nil {
				setup = mustDuel(b, "challenge", "circular_mean", path, 35)
			}
			ticks, number := 0, 0
			for b.Loop() {
				number++
				require.NoError(b, battle.Run(setup, number, battle.Observer{Round: func(r battle.RoundResult) bool {
					ticks += r.Ticks
					return true
				}}))
			}
			b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}
