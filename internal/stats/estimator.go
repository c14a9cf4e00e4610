package stats

import "math"

// Estimator gives a figure its intervals. Every row, which is a series against one opponent, weighs the same.
type Estimator struct {
	Max    float64 // the figure runs from 0 to this, which may be infinite
	Rounds int     // in each unit
	// Independent is true if the rows share no luck, as with records. Otherwise unit i of each row does.
	Independent bool
}

// Rate is the estimator of successes in trials.
var Rate = Estimator{Max: 1}

// Mean returns the mean of the rows' figures. It leaves out rows with no samples, and is 0 if all are such.
func (e Estimator) Mean(rows ...*Series) Estimate {
	var terms [][]*Series
	for _, row := range rows {
		if row.sum.Per > 0 {
			terms = append(terms, []*Series{row})
		}
	}
	return e.estimate(terms).Within(0, e.Max)
}

// Difference returns the mean of how far each of the subject's rows lies above the same row of the baseline.
// What the two share, such as an easy battle, drops out. It leaves out rows in which either has no samples.
func (e Estimator) Difference(subject, baseline []*Series) Estimate {
	var terms [][]*Series
	for i, row := range subject {
		if row.sum.Per > 0 && baseline[i].sum.Per > 0 {
			terms = append(terms, []*Series{row, baseline[i]})
		}
	}
	return e.estimate(terms).Within(-e.Max, e.Max)
}

func (e Estimator) estimate(terms [][]*Series) Estimate {
	var mean, variance float64
	var residuals [maxGroups]float64
	fewest := maxGroups
	for i, term := range terms {
		for side, s := range term {
			weight := float64(1-2*side) / float64(len(terms))
			mean += float64(weight * s.value())
			samples := 0
			for g, p := range s.groups {
				residuals[g] += weight * (p.Of - float64(s.value()*p.Per)) / s.sum.Per
				if p.Per > 0 {
					samples++
				}
			}
			fewest = min(fewest, samples)
		}
		if e.Independent || i == len(terms)-1 {
			for _, r := range residuals {
				variance += float64(r * r)
			}
			clear(residuals[:])
		}
	}
	if len(terms) == 0 || fewest < 2 {
		return around(mean, math.Inf(1))
	}
	return around(mean, margin(fewest, variance*float64(fewest)/float64(fewest-1)))
}
