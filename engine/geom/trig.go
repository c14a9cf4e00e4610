package geom

import (
	"math"
	"math/big"
)

// The circle is cut into equal steps whose sines and cosines are known to the last bit. Sincos
// finds the nearest step and covers the small rest with a few terms of a Taylor series.
const (
	steps = 256
	step  = Tau / steps

	// The first two parts have so few bits that their product with a step count is exact.
	stepHigh   = 0x1.921fb54p-6
	stepMiddle = 0x1.10b4611p-36
	stepLow    = step - stepHigh - stepMiddle
)

var stepDirs = tabulate()

// tabulate returns Dir at every step, from the recurrence cos(a+s) = 2·cos s·cos a − cos(a−s) in 128 bits.
func tabulate() (dirs [steps]Vec) {
	number := func(x float64) *big.Float { return big.NewFloat(x).SetPrec(128) }
	twiceCos := number(0) // of a quarter turn; each pass halves the angle
	for n := steps / 4; n > 1; n /= 2 {
		twiceCos.Sqrt(twiceCos.Add(twiceCos, number(2)))
	}
	var cos [steps/4 + 1]float64
	before, now := number(0).Quo(twiceCos, number(2)), number(1)
	for k := range steps / 4 {
		cos[k], _ = now.Float64()
		next := number(0).Mul(twiceCos, now)
		before, now = now, next.Sub(next, before)
	}
	for k := range steps / 4 {
		dir := Vec{cos[steps/4-k], cos[k]}
		for quarter := range 4 {
			dirs[k+quarter*steps/4] = dir
			dir = dir.Right()
		}
	}
	return dirs
}

// Sincos returns the sine and cosine of an angle, to about 2 ulp.
func Sincos(angle float64) (sin, cos float64) {
	for angle*angle > largeAngle*largeAngle {
		angle = Wrap(angle)
	}
	shifted := float64(angle*(1/step)) + rounder
	near, k := stepDirs[math.Float64bits(shifted)%steps], shifted-rounder
	r := angle - float64(k*stepHigh) - float64(k*stepMiddle) - float64(k*stepLow)
	r2 := float64(r * r)
	r4 := float64(r2 * r2)
	sinR := r + float64(float64(r*r2)*(float64(r2*(1.0/120))-1.0/6-float64(r4*(1.0/5040))))
	cosRLessOne := float64(r4*(1.0/24-float64(r2*(1.0/720)))) - float64(r2*0.5)
	sin = near.X + (float64(near.X*cosRLessOne) + float64(near.Y*sinR))
	cos = near.Y + (float64(near.Y*cosRLessOne) - float64(near.X*sinR))
	return sin, cos
}

// Sin returns the sine.
func Sin(angle float64) float64 { return Dir(angle).X }

// Cos returns the cosine.
func Cos(angle float64) float64 { return Dir(angle).Y }

// Tan returns the tangent.
func Tan(angle float64) float64 {
	sin, cos := Sincos(angle)
	return sin / cos
}
