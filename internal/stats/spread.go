package stats

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/stat/distuv"
)

// spread is how a mean would vary from run to run, going by how its units differ.
type spread struct {
	variance float64
	skewness float64 // of the mean, which is that of the units over the root of their number
	freedom  int     // Student's degrees of freedom; at 0 the spread is unknown
}

// sharedSpread returns that of the mean of rows whose units share their luck.
func sharedSpread(rows []row) spread {
	var residuals [maxGroups]float64
	n := float64(maxGroups)
	for _, r := range rows {
		r.subject.addResiduals(&residuals, 1/float64(len(rows)))
		r.baseline.addResiduals(&residuals, -1/float64(len(rows)))
		n = min(n, r.least((*Series).samples))
	}
	if len(rows) == 0 || n < 2 {
		return spread{}
	}
	var squares, cubes float64
	for _, r := range residuals {
		squares += float64(r * r)
		cubes += float64(r * r * r)
	}
	s := spread{variance: squares * n / (n - 1), freedom: int(n) - 1}
	// A skewness within two standard errors of that of normal units is taken for chance.
	chance := 2 * math.Sqrt(6*(n-2)/((n+1)*(n+3)*n))
	if skewness := cubes / (squares * math.Sqrt(squares)); n > 2 && math.Abs(skewness) > chance {
		s.skewness = skewness
	}
	return s
}

// independentSpread returns that of the mean of several rows that share no luck.
func independentSpread(rows []row, mean float64) spread {
	k := float64(len(rows))
	var seen, expected varianceSum
	cubes := 0.0
	for _, r := range rows {
		s := sharedSpread([]row{r})
		units := float64(s.freedom + 1)
		if s.freedom == 0 { // a single unit has no spread, so it goes by how far it lies from the other rows
			distance := r.value() - mean
			s = spread{variance: distance * distance * k / (k - 1), freedom: 1}
		}
		seen.add(s.variance, s.freedom)
		expected.add(1/units, s.freedom) // a short row may look steady by chance
		cubes += float64(s.skewness * s.variance * math.Sqrt(s.variance))
	}
	if seen.total == 0 {
		return spread{freedom: expected.freedom()}
	}
	return spread{
		variance: seen.total / (k * k),
		skewness: cubes / (seen.total * math.Sqrt(seen.total)),
		freedom:  min(seen.freedom(), expected.freedom()),
	}
}

// varianceSum adds estimated variances, and gives the sum Welch and Satterthwaite's degrees of freedom.
type varianceSum struct{ total, noise float64 }

func (v *varianceSum) add(variance float64, freedom int) {
	v.total += variance
	v.noise += variance * variance / float64(freedom)
}

func (v *varianceSum) freedom() int { return int(Round(v.total * v.total / v.noise)) }

// reach returns how far the interval goes up, for side 1, or down, for -1. It is Student's, but longer on the
// side of a long tail: a mean further out that way would come with more variance, as in Wilson's interval.
func (s spread) reach(side float64) float64 {
	t := studentT(s.freedom)
	shift := float64(t * t * max(side*s.skewness, 0) / 2)
	return float64(math.Sqrt(s.variance) * (shift + math.Sqrt(float64(t*t)+float64(shift*shift))))
}

var quantiles sync.Map // by degrees of freedom

// studentT returns how many standard errors a 95% interval reaches to each side. It is rounded because
// gonum's last bits differ between processors.
func studentT(freedom int) float64 {
	t, known := quantiles.Load(freedom)
	if !known {
		t = math.Round(distuv.StudentsT{Sigma: 1, Nu: float64(freedom)}.Quantile(0.975)*1e4) / 1e4
		quantiles.Store(freedom, t)
	}
	return t.(float64)
}
