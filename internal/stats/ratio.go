package stats

import "math"

// Ratio estimates the sum of all Of over the sum of all Per.
type Ratio struct {
	units  int
	sum    Part
	spread comoments
}

// Add takes one more unit.
func (r *Ratio) Add(p Part) {
	before := r.deviation(p)
	r.units++
	r.sum = Part{r.sum.Of + p.Of, r.sum.Per + p.Per}
	r.spread.add(before, r.deviation(p))
}

// Sum returns the totals over all units.
func (r *Ratio) Sum() Part { return r.sum }

// Estimate returns the ratio with Student's interval. With nothing to divide by it is 0, and the interval
// is unbounded, as it is for a single unit.
func (r *Ratio) Estimate() Estimate {
	if !r.hasSpread() {
		return around(r.value(), math.Inf(1))
	}
	return around(r.value(), margin(r.units, r.variance()))
}

// Rate is Estimate for successes in trials. It is Wilson's interval, for as many independent trials as
// would vary as much as the units do, so it stays within 0 to 1, and has a width even if no trial succeeded.
func (r *Ratio) Rate() Estimate {
	p := r.value()
	if !r.hasSpread() {
		return newEstimate(p, 0, 1)
	}
	k := float64(normal * normal / r.sum.Per) // where all trials ended alike, there is no spread to go by
	if t := studentT(r.units - 1); p > 0 && p < 1 {
		k = float64(t * t * max(r.variance(), 0) / (p * (1 - p)))
	}
	centre := p + float64(k/2)
	reach := math.Sqrt(k * (float64(p*(1-p)) + float64(k/4)))
	return newEstimate(p, (centre-reach)/(1+k), (centre+reach)/(1+k))
}

func (r *Ratio) hasSpread() bool { return r.units > 1 && r.sum.Per > 0 }

func (r *Ratio) value() float64 {
	if r.sum.Per == 0 {
		return 0
	}
	return r.sum.Of / r.sum.Per
}

func (r *Ratio) variance() float64 { return r.spread.covariance(r, r) }

func (r *Ratio) deviation(p Part) Part {
	n := float64(max(r.units, 1))
	return Part{p.Of - r.sum.Of/n, p.Per - r.sum.Per/n}
}

func margin(units int, variance float64) float64 {
	return float64(studentT(units-1) * math.Sqrt(max(variance, 0)))
}

// comoments are the sums of products of two series' deviations from their means, kept by Welford's method.
type comoments struct{ ofOf, ofPer, perOf, perPer float64 }

// add takes a unit's deviation from the first series' old mean, and from the second's new one.
func (c *comoments) add(a, b Part) {
	c.ofOf += float64(a.Of * b.Of)
	c.ofPer += float64(a.Of * b.Per)
	c.perOf += float64(a.Per * b.Of)
	c.perPer += float64(a.Per * b.Per)
}

// covariance returns that of the two series' ratios, to first order.
func (c *comoments) covariance(a, b *Ratio) float64 {
	n, x, y := float64(a.units), a.value(), b.value()
	residuals := c.ofOf - float64(y*c.ofPer) - float64(x*c.perOf) + float64(x*y*c.perPer)
	return residuals * n / ((n - 1) * a.sum.Per * b.sum.Per)
}
