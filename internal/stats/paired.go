package stats

import "math"

// Paired estimates how far one ratio lies above another that was measured on the same units. What the two
// share, such as an easy battle, drops out of the interval.
type Paired struct {
	subject, baseline Ratio
	shared            comoments
}

// Add takes one more unit.
func (p *Paired) Add(subject, baseline Part) {
	before := p.subject.deviation(subject)
	p.subject.Add(subject)
	p.baseline.Add(baseline)
	p.shared.add(before, p.baseline.deviation(baseline))
}

// Difference returns the subject's ratio less the baseline's. The interval is unbounded if either's is.
func (p *Paired) Difference() Estimate {
	a, b := &p.subject, &p.baseline
	if !a.hasSpread() || !b.hasSpread() {
		return around(a.value()-b.value(), math.Inf(1))
	}
	shared := p.shared.covariance(a, b)
	return around(a.value()-b.value(), margin(a.units, (a.variance()-shared)+(b.variance()-shared)))
}
