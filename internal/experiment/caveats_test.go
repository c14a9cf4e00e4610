package experiment

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAllOverallHitRatesTakeInTheSameOpponents(t *testing.T) {
	grid := Grid{Rounds: 1, Guns: []string{"a", "b"}, Movers: []string{"easy", "hard"}}
	summary := NewSummary(grid, Plan{Battles: 1, Metric: HitRate, Judge: Guns}, Shard{})
	for pair, totals := range []Totals{{Shots: 10, Hits: 10}, {Shots: 10, Hits: 2}, {}, {Shots: 10, Hits: 3}} {
		summary.Add(&Sample{Job: Job{1, pair}, Totals: totals, Digest: 1, SpanShots: []int{0}, SpanHits: []int{0}})
	}
	r := summary.Results(Request{})
	assert.Equal(t, []float64{0.2, 0.3, 0.1}, []float64{r.Overall[0].HitRate.Mean, r.Overall[1].HitRate.Mean, r.Overall[1].Difference.Mean})
	assert.Equal(t, 1.0, r.Pairs[0].HitRate.Mean)
	assert.Equal(t, []string{"Mean hit rates leave out easy, where some pairs have no shots."}, r.Caveats)
}
