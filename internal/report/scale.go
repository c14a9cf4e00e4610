package report

import (
	"math"
	"strconv"

	"deflection/internal/stats"
)

// scale maps a range of values onto a stretch of a drawing.
type scale struct {
	low, high, step float64 // the step between ticks
	from, to        float64
}

// tick is a labelled place on an axis.
type tick struct {
	At    float64
	Label string
}

// newScale returns the scale of a range, with about five ticks at round values.
func newScale(low, high, from, to float64) scale {
	if high-low < 1e-9*max(1, math.Abs(low)) {
		high = low + max(1, math.Abs(low)/10)
	}
	step := 1e-9
	for i := 0; step*6 < high-low; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3] // 1, 2, 5, 10, …
	}
	return scale{low, high, step, from, to}
}

// widened moves both ends out to a tick.
func (s scale) widened() scale {
	s.low, s.high = math.Floor(s.low/s.step+1e-6)*s.step, math.Ceil(s.high/s.step-1e-6)*s.step
	return s
}

// at returns a value's place, to a tenth. What lies outside the range goes to its edge.
func (s scale) at(x float64) float64 {
	share := min(max((x-s.low)/(s.high-s.low), 0), 1)
	return math.Round((s.from+float64(share*(s.to-s.from)))*10) / 10
}

func (s scale) ticks() (ticks []tick) {
	for i := math.Ceil(s.low/s.step - 1e-6); i <= s.high/s.step+1e-6; i++ {
		x := float64(i*s.step) + 0
		ticks = append(ticks, tick{s.at(x), strconv.FormatFloat(x, 'g', 10, 64)})
	}
	return ticks
}

// bounds is the least range that holds some figures. The zero value holds 0.
type bounds struct{ low, high float64 }

func (b *bounds) include(e stats.Estimate) {
	for _, x := range [...]float64{e.Mean, e.Low, e.High} {
		if !math.IsInf(x, 0) {
			b.low, b.high = min(b.low, x), max(b.high, x)
		}
	}
}

// scaled returns an estimate in the unit that it is shown in.
func (m measure) scaled(e stats.Estimate) stats.Estimate {
	return stats.Estimate{Mean: float64(e.Mean * m.Scale), Low: float64(e.Low * m.Scale), High: float64(e.High * m.Scale)}
}
