package geom

import "math"

// The tangents from 0 to 1 are cut into equal steps, each with the start of its own Taylor series.
const tangentSteps = 128

var atanSeries = expandAtan()

// octants is by whether y is negative, x is negative, and y is the larger in size.
var octants = [8]struct{ start, way float64 }{
	{0, 1}, {math.Pi / 2, -1}, {math.Pi, -1}, {math.Pi / 2, 1},
	{0, -1}, {-math.Pi / 2, 1}, {-math.Pi, 1}, {-math.Pi / 2, -1},
}

// expandAtan uses that the n-th term of atan about t is the imaginary part of −(−z)ⁿ/n, for z = 1/(t − i).
func expandAtan() (all [256][8]float64) {
	for k := range tangentSteps + 1 {
		t, series := float64(float64(k)/tangentSteps), &all[k]
		for range 4 { // of Newton's method
			sin, cos := Sincos(series[0])
			series[0] += (float64(t*cos) - sin) / (cos + float64(t*sin))
		}
		minusZ := Vec{1, t}.Scale(-1 / (1 + float64(t*t))) // imaginary part first, as Rotate multiplies
		power := minusZ
		for n := 1; n < len(series); n++ {
			series[n] = -power.X / float64(n)
			power = power.Rotate(minusZ)
		}
	}
	return all
}

// Atan2 returns the angle in [−π, π] whose tangent is y/x, to about 2 ulp. Atan2(0, 0) is 0.
func Atan2(y, x float64) float64 {
	// Integers and a table sort out the octant, where branches would be mispredicted.
	const sign = 1 << 63
	yBits, xBits := math.Float64bits(y), math.Float64bits(x)
	ySize, xSize := yBits&^sign, xBits&^sign
	o := &octants[yBits>>63<<2|xBits>>63<<1|(xSize-ySize)>>63]
	t := math.Float64frombits(min(ySize, xSize)) / math.Float64frombits(max(ySize, xSize, 1))

	shifted := t + rounder/tangentSteps
	c, d := &atanSeries[uint8(math.Float64bits(shifted))], t-(shifted-rounder/tangentSteps)
	d2 := float64(d * d)
	low := float64(c[1]*d) + float64(d2*(c[2]+float64(c[3]*d)))
	high := c[4] + float64(c[5]*d) + float64(d2*(c[6]+float64(c[7]*d)))
	return o.start + float64(o.way*(c[0]+low+float64(float64(d2*d2)*high)))
}

// Atan returns the arctangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the arcsine, or NaN outside [−1, 1].
func Asin(x float64) float64 { return Atan2(x, math.Sqrt((1-x)*(1+x))) }

// Acos returns the arccosine, or NaN outside [−1, 1].
func Acos(x float64) float64 { return Atan2(math.Sqrt((1-x)*(1+x)), x) }
