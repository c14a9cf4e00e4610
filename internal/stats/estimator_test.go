package stats

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Property tests draw the same cases on every run, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

var (
	damage  = Estimator{Max: 3500, Rounds: 35}
	records = Estimator{Max: 1, Independent: true}
)

func seriesOf(parts ...Part) *Series {
	s := new(Series)
	for _, p := range parts {
		s.Add(p)
	}
	return s
}

// over returns a series of units that each have the same Per.
func over(per float64, of ...float64) *Series {
	s := new(Series)
	for _, x := range of {
		s.Add(Part{x, per})
	}
	return s
}

func times(n int, values ...float64) []float64 { return slices.Repeat(values, n) }

func rows(all ...*Series) []*Series { return all }

func assertAround(t *testing.T, mean, margin float64, e Estimate) {
	t.Helper()
	assert.InDeltaSlice(t, []float64{mean, mean - margin, mean + margin}, []float64{e.Mean, e.Low, e.High}, 2e-6)
}

func TestAnOrdinaryMeanHasStudentsInterval(t *testing.T) {
	assertAround(t, 1300, 2.7764*100*math.Sqrt(2.5/5), damage.Mean(over(1, 1100, 1200, 1300, 1400, 1500)))
	// These lean a little, as normal units do by chance. Their squares add up to 148,000.
	assertAround(t, 1320, 2.7764*math.Sqrt(148_000.0/4/5), damage.Mean(over(1, 1100, 1200, 1300, 1400, 1600)))
}

func TestARatioWeighsUnitsByTheirSize(t *testing.T) {
	// The residuals from 0.22 are −12, 80 and −68.
	e := Rate.Mean(seriesOf(Part{1088, 5000}, Part{2280, 10_000}, Part{1032, 5000}))
	assertAround(t, 0.22, 4.3027*math.Sqrt((144+6400+4624)*3/2)/20_000, e)
}

func TestEveryRowWeighsTheSame(t *testing.T) {
	short, long := over(10, 5, 7), over(1000, 90, 110)
	empty := over(0, 0, 0)
	assert.Equal(t, 0.35, Rate.Mean(short, long, empty).Mean)
	assert.Equal(t, 0.25, Rate.Difference(rows(short, long, long, empty), rows(long, long, empty, long)).Mean)
}

func TestRowsShareTheirLuckUnlessTheyAreIndependent(t *testing.T) {
	s := over(1000, 100, 200, 300, 400, 500)
	standardError := math.Sqrt(0.025 / 5)
	assertAround(t, 0.3, 2.7764*standardError, Rate.Mean(s, s))
	assertAround(t, 0.3, 2.3060*standardError/math.Sqrt2, records.Mean(s, s))
}

func TestRecordsOfOneRoundGoByEachOther(t *testing.T) {
	e := records.Mean(over(1000, 100), over(1000, 200), over(1000, 300), over(1000, 400), over(1000, 500))
	// Welch's rule gives these squared distances, 4, 1, 0, 1 and 4, two degrees of freedom.
	assert.Equal(t, Round(0.3+4.3027*math.Sqrt(0.025/5)), e.High)
}

func TestPairingRemovesSharedLuck(t *testing.T) {
	e := Rate.Difference(rows(over(10_000, 1190, 5210, 3190, 8210)), rows(over(10_000, 1000, 5000, 3000, 8000)))
	assertAround(t, 0.02, 3.1824*0.001/math.Sqrt(3), e)
	assert.Equal(t, Better, e.Verdict())
	assert.Equal(t, Worse, e.Negated().Verdict())
}

func TestOneSampleHasNoInterval(t *testing.T) {
	one, none := seriesOf(Part{}, Part{30, 100}, Part{}), over(0, 0, 0, 0)
	assert.Equal(t, Estimate{0.3, 0, 1}, Rate.Mean(one))
	assert.Equal(t, Estimate{0.3, 0, 1}, records.Mean(one, none))
	assert.Equal(t, Estimate{0, 0, 1}, Rate.Mean(none))
	assert.Equal(t, Estimate{0.6, -1, 1}, Rate.Difference(rows(over(100, 90, 90, 90)), rows(one)))
	text, err := json.Marshal(damage.Mean(over(1, 250)))
	require.NoError(t, err)
	assert.JSONEq(t, `{"mean": 250, "low": 0, "high": null}`, string(text))
}

func TestAFewUnitsThatAgreeAreNotCertainty(t *testing.T) {
	score := Estimator{Max: 180, Rounds: 1}
	for n := 1; n <= 20; n++ {
		want := CannotTell
		if n >= 6 { // as in the sign test
			want = Better
		}
		won, lost := over(1, times(n, 1)...), over(1, times(n, 0)...)
		assert.Equal(t, want, Rate.Difference(rows(won), rows(lost)).Verdict(), "%d rounds", n)
		oneShotEach := records.Difference(slices.Repeat(rows(over(1, 1)), n), slices.Repeat(rows(over(1, 0)), n))
		assert.Equal(t, want, oneShotEach.Verdict(), "%d records", n)
		if n != 5 {
			assert.Equal(t, want, score.Difference(rows(over(1, times(n, 180)...)), rows(lost)).Verdict(), "%d scores", n)
		}
	}
}

func TestUnitsThatAllAgreeStillLeaveAWidth(t *testing.T) {
	const unseen = 2.0930 * 1.96
	share := unseen / (unseen + 700)
	assert.Equal(t, newEstimate(1, 1-share, 1), Rate.Mean(over(35, times(20, 35)...)))
	assert.Equal(t, newEstimate(0.2, 0.2-0.2*share, 0.2+0.8*share), Rate.Mean(over(35, times(20, 7)...)))
	assert.Equal(t, Estimate{3500, 3495, 3500}, damage.Mean(over(1, times(20, 3500)...)), "one round of 700")
}

func TestANearlyPerfectFigureAllowsForABadRound(t *testing.T) {
	assert.Equal(t, Round(3495-3495.0/700), damage.Mean(over(1, times(10, 3490, 3500)...)).Low)
	assert.Equal(t, Round(5+3495.0/700), damage.Mean(over(1, times(10, 10, 0)...)).High)
	steady := over(1, times(10, 3495, 3497)...)
	assert.InDelta(t, 3496-2.4, damage.Mean(over(1, times(10, 3493.9, 3498.1)...)).Low, 0.1, "about half a round")
	assert.InDelta(t, 3496-0.5, damage.Mean(steady).Low, 0.1, "hardly more than Student's")
	assertAround(t, 0, 5, damage.Difference(rows(steady), rows(over(1, times(20, 3496)...))))
}

func TestAnIntervalIsLongerOnTheSideOfARareEvent(t *testing.T) {
	lostOnce := over(35, append(times(99, 35), 25)...)
	e := Rate.Mean(lostOnce)
	// Once seen, a Poisson event may come 5.6 times in the long run.
	assert.InDelta(t, 5.6, (1-e.Low)/(1-e.Mean), 0.2)
	assert.Equal(t, 1.0, e.High)
	beside := records.Mean(lostOnce, over(35, times(100, 35)...))
	assert.InDelta(t, (1+e.Low)/2, beside.Low, 1e-6)
}

func TestDamageIsCutAtItsUsualTopUntilAUnitPassesIt(t *testing.T) {
	assert.Equal(t, 3500.0, damage.Mean(over(1, 3300, 3400, 3500)).High)
	passing := over(1, 3310, 3410, 3510)
	assert.Greater(t, damage.Mean(passing).High, 3600.0)
	assert.Less(t, damage.Difference(rows(over(1, 0, 0, 0)), rows(passing)).Low, -3600.0)
}

func TestALongSeriesKeepsItsSpreadInBoundedMemory(t *testing.T) {
	const n = 100_000
	random := rand.New(rand.NewPCG(1, 2))
	var s Series
	for range n {
		s.Add(Part{2000 + 100*random.NormFloat64(), 1})
	}
	assert.Len(t, s.groups, maxGroups)
	assert.InEpsilon(t, 1.96*100/math.Sqrt(n), damage.Mean(&s).Margin(), 0.1)
}

// Each record has its own hit rate, and each round its own luck and number of shots, which may be none.
func TestRecordsOfAnyLengthsAreCovered(t *testing.T) {
	const trials = 1000
	for _, lengths := range [][]int{{2, 35}, {3, 3}, {1, 10, 10}, {10, 10, 35, 35}, slices.Repeat([]int{1}, 20), slices.Repeat([]int{2}, 20)} {
		random := rand.New(rand.NewPCG(1, 2))
		covered, margin := 0, 0.0
		for range trials {
			var all []*Series
			for i, rounds := range lengths {
				s := seriesOf(Part{})
				for range rounds {
					shots := float64(10 + random.IntN(40))
					rate := 0.3 + 0.1*(float64(i)/float64(len(lengths)-1)-0.5) + 0.08*random.NormFloat64()
					s.Add(Part{math.Round(shots * rate), shots})
				}
				all = append(all, s)
			}
			e := records.Mean(all...)
			margin += e.Margin() / trials
			if e.Low <= 0.3 && 0.3 <= e.High {
				covered++
			}
		}
		assert.GreaterOrEqual(t, covered, 930, lengths)
		if len(lengths) > 3 {
			assert.Less(t, margin, 0.06, lengths)
		}
	}
}

func TestPropertiesOfAnyData(t *testing.T) {
	part := rapid.Custom(func(t *rapid.T) Part {
		shots := rapid.IntRange(0, 2000).Draw(t, "shots")
		return Part{float64(rapid.IntRange(0, shots).Draw(t, "hits")), float64(shots)}
	})
	rapid.Check(t, func(t *rapid.T) {
		e := Estimator{Max: 1, Rounds: rapid.IntRange(0, 3).Draw(t, "rounds"), Independent: rapid.Bool().Draw(t, "independent")}
		var a, b []*Series
		for range rapid.IntRange(1, 4).Draw(t, "rows") {
			a = append(a, seriesOf(rapid.SliceOf(part).Draw(t, "subject")...))
			b = append(b, seriesOf(rapid.SliceOf(part).Draw(t, "baseline")...))
		}
		mean, difference := e.Mean(a...), e.Difference(a, b)
		assert.IsNonDecreasing(t, []float64{0, mean.Low, mean.Mean, mean.High, 1})
		assert.IsNonDecreasing(t, []float64{-1, difference.Low, difference.Mean, difference.High, 1})
		assert.Less(t, mean.Low, mean.High)
		assert.InDelta(t, difference.Low, -e.Difference(b, a).High, 2e-6)
		itself := e.Difference(a, a)
		assert.Equal(t, CannotTell, itself.Verdict())
		assert.False(t, math.Signbit(itself.Mean))
	})
}
