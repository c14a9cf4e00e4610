package experiment

import (
	"slices"
	"strings"
)

// findUnaimed returns, for each opponent, whether a strategy that has shots against others has none against it.
func (s *Summary) findUnaimed() []bool {
	judged, opponents := s.grid.Sides(s.plan.Judge)
	unaimed := make([]bool, len(opponents))
	for i := range judged {
		var without []int
		for j := range opponents {
			if s.series(HitRate, i, j)[0].Sum().Per == 0 {
				without = append(without, j)
			}
		}
		for _, j := range without {
			unaimed[j] = unaimed[j] || len(without) < len(opponents)
		}
	}
	return unaimed
}

// comparable returns those of some opponents that a mean of the metric takes in. They are the same for all
// strategies, so that their means can be compared.
func (s *Summary) comparable(m Metric, opponents []int) []int {
	if m != HitRate || len(opponents) == 1 {
		return opponents
	}
	kept := slices.DeleteFunc(slices.Clone(opponents), func(j int) bool { return s.unaimed[j] })
	if len(kept) == 0 {
		return opponents
	}
	return kept
}

func (s *Summary) caveats(request *Request) (caveats []string) {
	if request.Partial {
		caveats = append(caveats, request.Setting+".")
	}
	if request.Caveat != "" {
		caveats = append(caveats, request.Caveat)
	}
	_, opponents := s.grid.Sides(s.plan.Judge)
	var left []string
	for j, name := range opponents {
		if s.unaimed[j] {
			left = append(left, name)
		}
	}
	if len(left) > 0 && len(left) < len(opponents) {
		caveats = append(caveats, "Mean hit rates leave out "+strings.Join(left, ", ")+", where some pairs have no shots.")
	}
	if s.undigested {
		caveats = append(caveats, "Version 0.1.0 played these battles. Its movers differ from today's, so one that is opened again may go otherwise.")
	}
	return caveats
}
