package experiment

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/internal/stats"
)

// Trials draw from a pool of real battles, so that the long-run values are known exactly: they are the pool's.
// The two guns are one noisy gun on two random streams.
func TestIntervalsCoverTheLongRun(t *testing.T) {
	const poolSize, trials = 800, 1000
	x := small()
	x.Setup.Rounds, x.Movers = 3, x.Movers[1:]
	var pool []*Sample
	run(t, Runner{Workers: 2, Each: func(s *Sample) error { pool = append(pool, s); return nil }}, x, planOf(poolSize))
	for i := range 2 * poolSize { // each battle again with the streams swapped, so that the guns are exactly equal
		swapped := *pool[i^1]
		swapped.Pair = i % 2
		pool = append(pool, &swapped)
	}
	whole := NewSummary(x.Grid(), planOf(2*poolSize), Shard{})
	for _, sample := range pool {
		whole.Add(sample)
	}
	want := whole.Results().Pairs[1]
	require.Zero(t, want.Difference.Mean)

	precise := planOf(MaxBattles)
	precise.Precision = 0.015
	for name, plan := range map[string]Plan{"fixed": planOf(20), "to a precision": precise} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			covered, different, battles := map[string]int{}, 0, 0
			count := func(what string, got, want stats.Estimate) {
				if got.Low <= want.Mean && want.Mean <= got.High {
					covered[what]++
				}
			}
			for range trials {
				summary := NewSummary(x.Grid(), plan, Shard{})
				for !summary.Complete() {
					drawn := 2 * random.IntN(2*poolSize)
					summary.Add(pool[drawn])
					summary.Add(pool[drawn+1])
				}
				r := summary.Results().Pairs[1]
				count("hit rate", r.HitRate, want.HitRate)
				count("score", r.Score, want.Score)
				count("difference", *r.Difference, *want.Difference)
				if battles += r.Battles; r.Verdict != stats.CannotTell {
					different++
				}
			}
			t.Logf("covered %v, called different %d, mean battles %d", covered, different, battles/trials)
			require.Len(t, covered, 3)
			for what, n := range covered {
				assert.InDelta(t, 950, n, 20, what)
			}
			assert.LessOrEqual(t, different, 65, "5%, and two standard errors")
		})
	}
}
