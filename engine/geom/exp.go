package geom

import "math"

// ln2High has so few bits that its product with a binary exponent is exact.
const (
	ln2High = 0x1.62e42fep-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp returns e to the power x.
func Exp(x float64) float64 {
	x = Clamp(x, -750, 750)
	k := float64(x*math.Log2E) + rounder - rounder
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	sum := 1.0
	for n := 14.0; n > 0; n-- {
		sum = 1 + float64(sum*(r/n))
	}
	return math.Ldexp(sum, int(k))
}

// Log returns the natural logarithm: −Inf at 0, and NaN below it.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case !(x > 0):
		return math.NaN()
	case x > math.MaxFloat64:
		return x
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = fraction+fraction, exponent-1
	}
	// log f = 2·atanh s = 2·(s + s³/3 + s⁵/5 + …)
	s := (fraction - 1) / (fraction + 1)
	s2, tail := float64(s*s), 0.0
	for n := 23.0; n > 1; n -= 2 {
		tail = float64(s2 * (tail + 2/n))
	}
	k := float64(exponent)
	return float64(k*ln2High) + (s + s + (float64(s*tail) + float64(k*ln2Low)))
}
