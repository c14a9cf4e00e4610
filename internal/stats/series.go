package stats

import "slices"

// Part is one unit's part of a ratio: Of hits in Per shots, say. For a plain mean, Per is 1.
// A unit whose Per is 0 is no sample.
type Part struct{ Of, Per float64 }

func (p Part) plus(q Part) Part { return Part{p.Of + q.Of, p.Per + q.Per} }

// maxGroups bounds the memory of a series. So many groups show the spread to within about 4%.
const maxGroups = 256

// Series holds one figure of one strategy against one opponent, unit by unit. The figure is the sum of all
// Of over the sum of all Per. The zero value is empty.
type Series struct {
	units  int
	sum    Part
	groups []Part // unit i is in group i modulo maxGroups
}

// Add takes the next unit. Add one that is no sample too, so that series stay in step with each other.
func (s *Series) Add(p Part) {
	if s.units < maxGroups {
		s.groups = append(s.groups, Part{})
	}
	group := &s.groups[s.units%maxGroups]
	*group = group.plus(p)
	s.sum = s.sum.plus(p)
	s.units++
}

// Sum returns the totals over all units.
func (s *Series) Sum() Part { return s.sum }

func (s *Series) value() float64 { return s.sum.Of / s.sum.Per }

func (s *Series) trials() float64 { return s.sum.Per }

// samples counts the groups that hold a sample.
func (s *Series) samples() (n float64) {
	for _, p := range s.groups {
		if p.Per > 0 {
			n++
		}
	}
	return n
}

// passes reports whether the figure lies above a value in any group.
func (s *Series) passes(value float64) bool {
	return slices.ContainsFunc(s.groups, func(p Part) bool { return p.Per > 0 && Round(p.Of/p.Per) > value })
}

// addResiduals adds how far each group moves the figure, to first order, times a weight.
func (s *Series) addResiduals(residuals *[maxGroups]float64, weight float64) {
	for i, p := range s.groups {
		residuals[i] += weight * (p.Of - float64(s.value()*p.Per)) / s.sum.Per
	}
}
