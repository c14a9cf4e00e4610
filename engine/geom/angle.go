package geom

import "math"

const (
	// Tau is a full turn.
	Tau = 2 * math.Pi
	// Degree is one degree in radians.
	Degree = math.Pi / 180

	// Adding rounder to a number below 2^51 leaves the nearest integer in the low bits of the sum.
	rounder = 3 << 51
	// Angles beyond this size are first reduced by whole turns, at some cost in precision.
	largeAngle = 1e5
)

// Radians converts from degrees. Compass headings come out exact.
func Radians(degrees float64) float64 { return float64(degrees / 180 * math.Pi) }

// Degrees converts from radians.
func Degrees(radians float64) float64 { return float64(radians / math.Pi * 180) }

// Wrap returns the same angle in [−π, π].
func Wrap(angle float64) float64 {
	turns := float64(angle*(1/Tau)) + rounder - rounder
	return angle - float64(turns*Tau)
}

// WrapHalf returns the same line as an angle in [−π/2, π/2], and −1 if that points the other way, or else 1.
func WrapHalf(angle float64) (rest, way float64) {
	shifted := float64(angle*(1/math.Pi)) + rounder
	return angle - float64((shifted-rounder)*math.Pi), signs[math.Float64bits(shifted)&1]
}

var signs = [2]float64{1, -1}

// Compass returns the same angle in [0, 2π).
func Compass(angle float64) float64 {
	if angle >= 0 && angle < Tau {
		return angle
	}
	return reduceToCompass(angle)
}

func reduceToCompass(angle float64) float64 {
	if math.Abs(angle) >= 2*Tau {
		angle = math.Mod(angle, Tau)
	}
	for angle < 0 {
		angle += Tau
	}
	if angle >= Tau {
		angle -= Tau
	}
	return angle
}

// Clamp returns x limited to [low, high].
func Clamp(x, low, high float64) float64 {
	// Branches are much cheaper than the built-in min and max, which must order zeros and NaN.
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}

// Sign returns −1 for a negative x, and otherwise 1.
func Sign(x float64) float64 { return signs[math.Float64bits(x+0)>>63] }
