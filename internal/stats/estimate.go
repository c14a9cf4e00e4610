// Package stats turns independent units, such as battles, into estimates with 95% intervals.
//
// The shots within a battle are not independent, so every interval comes from how the units differ from
// each other. A [Series] gathers the units in bounded memory, and an [Estimator] reads it. The same units in
// the same order give the same bits on every processor.
package stats

import (
	"encoding/json"
	"math"
)

// Estimate is a figure and its 95% interval, to six decimals. An end that the data cannot place is infinite.
type Estimate struct{ Mean, Low, High float64 }

func newEstimate(mean, low, high float64) Estimate {
	return Estimate{Round(mean), Round(low), Round(high)}
}

// Round rounds to the six decimals of an estimate.
func Round(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 }

// Margin returns the distance from the mean to the further end of the interval.
func (e Estimate) Margin() float64 { return max(e.High-e.Mean, e.Mean-e.Low) }

// Negated returns the estimate of the figure's negative.
func (e Estimate) Negated() Estimate { return Estimate{0 - e.Mean, 0 - e.High, 0 - e.Low} }

// MarshalJSON writes the keys mean, low and high. An infinite end is null.
func (e Estimate) MarshalJSON() ([]byte, error) {
	finite := func(x float64) *float64 {
		if math.IsInf(x, 0) {
			return nil
		}
		return &x
	}
	return json.Marshal(struct {
		Mean float64  `json:"mean"`
		Low  *float64 `json:"low"`
		High *float64 `json:"high"`
	}{e.Mean, finite(e.Low), finite(e.High)})
}

// Verdict is what a difference shows.
type Verdict string

// The verdicts.
const (
	Better     Verdict = "better"
	Worse      Verdict = "worse"
	CannotTell Verdict = "cannot tell"
)

// Verdict judges a difference in a figure of which more is better.
func (e Estimate) Verdict() Verdict {
	switch {
	case e.Low > 0:
		return Better
	case e.High < 0:
		return Worse
	default:
		return CannotTell
	}
}
