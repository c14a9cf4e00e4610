package odds

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// passed returns a wave from the south that has passed a target with a steady step, and where the bullet was level with it.
func passed(step geom.Vec) (w *wave.Wave, met geom.Vec) {
	arena, pos := engine.Arena{Width: 5000, Height: 5000}, geom.Vec{X: 2000, Y: 2400}
	var log scan.Log
	log.Add(&engine.Body{Pos: pos}, 100)
	shot := wave.NewShot(0, &arena, geom.Vec{X: 2000, Y: 2000}, 3, log.History())
	w = new(wave.Wave)
	w.Launch(&shot, 0)
	for tick := shot.Tick; !w.Advance(tick, pos.Add(step.Scale(float64(tick-1)))); tick++ {
		continue
	}
	for ticks := 0.0; ; ticks += 0.01 {
		if met = pos.Add(step.Scale(ticks)); shot.Reaches((ticks-0.5)*shot.Speed, met) && ticks > 1 {
			return w, met
		}
	}
}

func curveOf(w *wave.Wave) Curve {
	votes := NewVotes(&w.Shot)
	votes.Add(w.Interval().Middle(), w.Interval().HalfWidth(), 1)
	return votes.Curve()
}

func TestVotesAreSharedOutOverTheirIntervals(t *testing.T) {
	w, _ := passed(geom.Vec{})
	lead, votes := w.Cone(wave.Classic).Lead, NewVotes(&w.Shot)
	assert.Equal(t, Curve{}, votes.Curve())
	votes.Add(lead(Factor(70)), lead(2*BinWidth), 3)
	votes.Add(lead(-9), 0.1, 1)
	curve := votes.Curve()
	assert.InDeltaSlice(t, []float64{0, 0.375, 0.75, 0.75, 0.75, 0.375, 0}, curve[67:74], 1e-9)
	curve.Blur(0.5)
	assert.Equal(t, Factor(70), curve.Peak())
	assert.Zero(t, new(Curve).Peak())
}

func TestATargetsVoteIsItsHitInterval(t *testing.T) {
	for _, step := range []geom.Vec{{}, {X: 8}, {X: -5, Y: 5}, {X: 3, Y: -7}} {
		w, met := passed(step)
		votes := NewVotes(&w.Shot)
		votes.AddTarget(met, step, 1)
		guess, truth := votes.Curve(), curveOf(w)
		assert.Greater(t, guess.dot(&truth), 0.85*max(guess.dot(&guess), truth.dot(&truth)), "%v", step)
	}
}

func TestABlendFindsHowOftenEachCurveIsRight(t *testing.T) {
	left, _ := passed(geom.Vec{X: -8})
	right, _ := passed(geom.Vec{X: 8})
	still, _ := passed(geom.Vec{})
	curves := []Curve{curveOf(left), curveOf(right), curveOf(still), curveOf(right)}
	blend, random := NewBlend([]float64{0.1, 0.1, 0.8, -0.1}), rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		blend.Learn([]*wave.Wave{left, left, left, right}[random.IntN(4)], curves)
	}
	assert.InDeltaSlice(t, []float64{0.75, 0.25, 0, 0}, blend.Weights, 0.04)
	assert.LessOrEqual(t, blend.Weights[3], 0.0, "a weight keeps its sign")
	assert.True(t, left.Hits(left.HeadingAt(left.Cone(wave.Classic).Lead(new(blend.Of(curves)).Peak()))))
}
