package experiment

import (
	"math"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/bot"
	"deflection/internal/record"
	"deflection/internal/robocode"
	"deflection/internal/stats"
)

// replays returns the recorded gun and a head-on one, on two real records.
func replays(t *testing.T, maxTicks int, reads *atomic.Int32) *Replays {
	t.Helper()
	records, err := ReadRecords([]string{"diamond-vs-crazy.xml.gz", "walls.xml.zip"}, 1, maxTicks, func(name string) (*record.Recording, record.Ghosts, error) {
		reads.Add(1)
		r, err := robocode.Read("../record/testdata/records/" + name)
		return r, record.Ghosts{}, err
	})
	require.NoError(t, err)
	return &Replays{Records: records, Guns: []Entry{{Label: "recorded"}, gun("head_on", func(_ *bot.View, s bot.Shot) float64 { return s.Bearing })}}
}

func TestRecordsAreScoredRoundByRound(t *testing.T) {
	var reads atomic.Int32
	source := replays(t, math.MaxInt, &reads)
	r := run(t, Runner{Workers: 3}, source, DefaultPlan())
	recorded, headOn := r.Pairs[1], r.Pairs[3]
	assert.Equal(t, []int{35, 407, 245, 407, 33}, []int{recorded.Rounds, recorded.Shots, recorded.Hits, headOn.Shots, headOn.Hits})
	assert.Equal(t, stats.Worse, headOn.Verdict)
	assert.Nil(t, headOn.Damage)
	assert.InDelta(t, (r.Pairs[0].HitRate.Mean+recorded.HitRate.Mean)/2, r.Overall[0].HitRate.Mean, 1e-6)
	assert.EqualValues(t, 2, reads.Load())

	source.Counts = func(round int) bool { return round == 2 }
	second := run(t, Runner{Workers: 1}, source, DefaultPlan())
	assert.True(t, second.Complete)
	assert.Equal(t, recorded.ByRound[1].Hits, second.Pairs[1].Hits)

	again := run(t, Runner{Workers: 2}, replays(t, 0, &reads), DefaultPlan())
	assert.Equal(t, r.Pairs, again.Pairs)
	assert.EqualValues(t, 5, reads.Load(), "the record that was not kept is read once more, for all its guns")
}
