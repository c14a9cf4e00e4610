package geom

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ulps(want, got float64) float64 {
	return math.Abs(want-got) / (math.Nextafter(math.Abs(want), math.Inf(1)) - math.Abs(want))
}

func TestFunctionsAgreeWithPackageMath(t *testing.T) {
	for _, f := range []struct {
		name       string
		ours, want func(float64) float64
		low, high  float64
	}{
		{"sin", Sin, math.Sin, -20, 20},
		{"cos", Cos, math.Cos, -20, 20},
		{"small sin", Sin, math.Sin, -0.05, 0.05},
		{"tan", Tan, math.Tan, -1.5, 1.5},
		{"atan", Atan, math.Atan, -30, 30},
		{"small atan", Atan, math.Atan, -0.1, 0.1},
		{"atan2 behind", func(y float64) float64 { return Atan2(y, -3) }, func(y float64) float64 { return math.Atan2(y, -3) }, -30, 30},
		{"asin", Asin, math.Asin, -0.9, 0.9},
		{"acos", Acos, math.Acos, -0.9, 0.7},
		{"exp", Exp, math.Exp, -40, 40},
		{"log", Log, math.Log, 0, 9},
	} {
		random, worst := rand.New(rand.NewPCG(1, 2)), 0.0
		for range 100_000 {
			x := f.low + (f.high-f.low)*random.Float64()
			worst = max(worst, ulps(f.want(x), f.ours(x)))
		}
		assert.LessOrEqual(t, worst, 4.0, "%s, in ulp; package math has up to 2 of its own", f.name)
	}
}

func TestCompassPointsAreExact(t *testing.T) {
	assert.Equal(t, Vec{0, 1}, Dir(0))
	assert.Equal(t, [3]float64{1, -1, -1}, [3]float64{Sin(math.Pi / 2), Cos(math.Pi), Sin(Radians(270))})
	assert.InEpsilon(t, 1.2246467991473532e-16, Sin(math.Pi), 1e-15)
	assert.Equal(t, [5]float64{0, math.Pi / 2, math.Pi, -math.Pi / 2, 0},
		[5]float64{Vec{0, 2}.Heading(), Vec{2, 0}.Heading(), Vec{0, -2}.Heading(), Vec{-2, 0}.Heading(), Vec{}.Heading()})
}

func TestEdgesOfTheDomain(t *testing.T) {
	assert.Equal(t, [4]float64{0, math.Inf(1), math.Inf(-1), 0}, [4]float64{Exp(-1e9), Exp(1e9), Log(0), Log(1)})
	for _, x := range []float64{Exp(math.NaN()), Log(-1), Asin(2), Sin(math.Inf(1)), Atan2(math.NaN(), 1), Compass(math.NaN())} {
		assert.True(t, math.IsNaN(x))
	}
	assert.InDelta(t, 1, Dir(1e300).Len(), 1e-15)
	assert.Equal(t, [3]float64{1, 1, -1}, [3]float64{Sign(0), Sign(math.Copysign(0, -1)), Sign(-3)})
}

func TestAnglesStayInRange(t *testing.T) {
	for _, angle := range []float64{0, -1e-20, Tau, -Tau, 7, -7, 100, -100, math.Pi} {
		compass, wrapped := Compass(angle), Wrap(angle)
		require.True(t, compass >= 0 && compass < Tau, angle)
		require.LessOrEqual(t, math.Abs(wrapped), math.Pi)
		assert.InDelta(t, 0, Dir(compass).DistanceTo(Dir(angle)), 1e-13)
		assert.InDelta(t, 0, Dir(wrapped).DistanceTo(Dir(angle)), 1e-13)
	}
}

func TestVectorsTurnClockwise(t *testing.T) {
	assert.InDelta(t, 0.7, Dir(0.3).Rotate(Dir(0.4)).Heading(), 1e-15)
	assert.InDelta(t, 0.4, Dir(0.3).AngleTo(Dir(0.7)), 1e-15)
	assert.Equal(t, Vec{1, 0}, Vec{0, 1}.Right())
}

func TestSegments(t *testing.T) {
	assert.True(t, Segment{Vec{-3, 1}, Vec{3, 1}}.TouchesSquare(Vec{}, 1), "along an edge")
	assert.False(t, Segment{Vec{0, 2.1}, Vec{2.1, 0}}.TouchesSquare(Vec{}, 1), "past a corner")
	assert.True(t, Segment{Vec{0, 0}, Vec{2, 2}}.Crosses(Segment{Vec{0, 2}, Vec{1, 1}}), "at an end")
	assert.False(t, Segment{Vec{0, 0}, Vec{2, 2}}.Crosses(Segment{Vec{1, 1}, Vec{3, 3}}), "parallel")
}
