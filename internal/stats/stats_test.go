package stats

import (
	"encoding/json"
	"flag"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Property tests draw the same cases on every run, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

func ratioOf(parts ...Part) (r Ratio) {
	for _, p := range parts {
		r.Add(p)
	}
	return r
}

func TestAMeanHasStudentsInterval(t *testing.T) {
	r := ratioOf(Part{1, 1}, Part{2, 1}, Part{3, 1}, Part{4, 1}, Part{5, 1})
	e := r.Estimate()
	assert.Equal(t, 3.0, e.Mean)
	assert.InDelta(t, 2.7764*math.Sqrt(2.5/5), e.Margin(), 1e-6)
}

func TestARatioWeighsUnitsByTheirSize(t *testing.T) {
	r := ratioOf(Part{1, 10}, Part{30, 100}, Part{13, 90})
	// The residuals from 0.22 are −1.2, 8 and −6.8.
	assert.Equal(t, 0.22, r.Estimate().Mean)
	assert.InDelta(t, 4.3027*math.Sqrt((1.44+64+46.24)*3/2)/200, r.Estimate().Margin(), 1e-6)
}

func TestTooLittleDataGivesAnHonestInterval(t *testing.T) {
	one, none := ratioOf(Part{3, 10}), ratioOf(Part{}, Part{})
	assert.Equal(t, Estimate{0.3, 0, 1}, one.Rate())
	assert.Equal(t, Estimate{0, 0, 1}, none.Rate())
	text, err := json.Marshal(one.Estimate())
	require.NoError(t, err)
	assert.JSONEq(t, `{"mean": 0.3, "low": null, "high": null}`, string(text))

	var p Paired
	p.Add(Part{9, 10}, Part{1, 10})
	assert.Equal(t, CannotTell, p.Difference().Verdict())
}

func TestARateOfNoneOrAllStillHasAWidth(t *testing.T) {
	none, all, steady := ratioOf(Part{0, 50}, Part{0, 50}), ratioOf(Part{50, 50}, Part{50, 50}), ratioOf(Part{5, 50}, Part{5, 50})
	assert.Equal(t, Estimate{0, 0, 0.036995}, none.Rate())
	assert.Equal(t, Estimate{1, 0.963005, 1}, all.Rate())
	assert.Equal(t, Estimate{0.1, 0.1, 0.1}, steady.Rate())
}

func TestPairingRemovesSharedLuck(t *testing.T) {
	var p Paired
	for _, luck := range []float64{10, 50, 30, 80} {
		p.Add(Part{luck + 2, 100}, Part{luck, 100})
	}
	assert.Equal(t, Estimate{0.02, 0.02, 0.02}, p.Difference())
	assert.Equal(t, Better, p.Difference().Verdict())
	assert.Equal(t, Worse, p.Difference().Negated().Verdict())
}

func TestPropertiesOfAnyData(t *testing.T) {
	part := rapid.Custom(func(t *rapid.T) Part {
		shots := rapid.IntRange(0, 2000).Draw(t, "shots")
		return Part{float64(rapid.IntRange(0, shots).Draw(t, "hits")), float64(shots)}
	})
	rapid.Check(t, func(t *rapid.T) {
		var r Ratio
		var same, forth, back Paired
		for _, a := range rapid.SliceOf(part).Draw(t, "parts") {
			b := part.Draw(t, "other")
			r.Add(a)
			same.Add(a, a)
			forth.Add(a, b)
			back.Add(b, a)
		}
		rate := r.Rate()
		assert.IsNonDecreasing(t, []float64{0, rate.Low, rate.Mean, rate.High, 1})
		assert.Equal(t, CannotTell, same.Difference().Verdict())
		assert.InDelta(t, forth.Difference().Low, -back.Difference().High, 2e-6)
	})
}
