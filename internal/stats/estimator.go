package stats

import (
	"math"
	"slices"
)

// Estimator gives a figure its intervals. Every row, which is a series against one opponent, weighs the same.
type Estimator struct {
	// Max is the top of the figure's range, which starts at 0. Damage and scores can pass their usual top, so
	// once a unit has done so, no interval is cut there.
	Max float64
	// Rounds is the number in each unit. It is 0 for a rate, whose parts count the trials themselves.
	Rounds int
	// Independent is true if the rows share no luck, as with records. Otherwise unit i of each row does.
	Independent bool
}

// Rate is the estimator of successes in trials.
var Rate = Estimator{Max: 1}

// row is a figure less that of a baseline, on the same units.
type row struct{ subject, baseline *Series }

// zero is the baseline of a plain mean.
var zero = &Series{sum: Part{Of: 0, Per: 1}}

func (r row) value() float64 { return r.subject.value() - r.baseline.value() }

// least returns the lesser of a count over the row's series.
func (r row) least(count func(*Series) float64) float64 {
	if r.baseline == zero {
		return count(r.subject)
	}
	return min(count(r.subject), count(r.baseline))
}

// Mean returns the mean of the rows' figures. It leaves out rows with no samples, and is 0 if all are such.
func (e Estimator) Mean(rows ...*Series) Estimate {
	var measured []row
	for _, s := range rows {
		if s.sum.Per > 0 {
			measured = append(measured, row{s, zero})
		}
	}
	estimate := e.estimate(measured, 0)
	estimate.Low = max(estimate.Low, 0)
	return estimate
}

// Difference returns the mean of how far each of the subject's rows lies above the same row of the baseline.
// What the two share, such as an easy battle, drops out. It leaves out rows in which either has no samples.
func (e Estimator) Difference(subject, baseline []*Series) Estimate {
	var measured []row
	for i, s := range subject {
		if s.sum.Per > 0 && baseline[i].sum.Per > 0 {
			measured = append(measured, row{s, baseline[i]})
		}
	}
	return e.estimate(measured, -e.Max)
}

// estimate returns the mean of rows whose range runs from bottom to e.Max.
func (e Estimator) estimate(rows []row, bottom float64) Estimate {
	mean := 0.0
	for _, r := range rows {
		mean += r.value() / float64(len(rows))
	}
	s := sharedSpread(rows)
	if e.Independent && len(rows) > 1 {
		s = independentSpread(rows, mean)
	}
	down, up := math.Inf(1), math.Inf(1)
	if s.freedom > 0 {
		down = max(s.reach(-1), e.allowance(rows, s, max(mean-bottom, 0)))
		up = max(s.reach(1), e.allowance(rows, s, max(e.Max-mean, 0)))
	}
	limit := e.limit(rows, s)
	return newEstimate(mean, max(mean-down, -limit), min(mean+up, limit))
}

// limit returns the size that neither the figure nor a difference in it can pass.
func (e Estimator) limit(rows []row, s spread) float64 {
	if e.Max == 1 { // a fraction
		return 1
	}
	passed := func(r row) bool { return r.subject.passes(e.Max) || r.baseline.passes(e.Max) }
	if s.freedom == 0 || slices.ContainsFunc(rows, passed) {
		return math.Inf(1)
	}
	return e.Max
}
