package odds

import (
	"slices"

	"deflection/engine/wave"
)

// Blend is the weighted sum of several curves that best fits the hit intervals seen lately, in the sense
// of least squares. A weight keeps the sign that it starts with.
type Blend struct {
	Weights []float64

	start    []float64
	overlaps [][]float64 // of each curve with each other, over the waves seen
	merits   []float64   // each curve's overlap with the hit intervals
}

const (
	// keep is the share of its worth that a wave keeps as each later one arrives.
	keep = 0.998
	// trust is how strongly the weights are drawn to those that they start with.
	trust = 1.0
	// sweeps over the weights are enough to follow the best fit, which moves little from wave to wave.
	sweeps = 8
)

// NewBlend returns a blend that starts with these weights.
func NewBlend(start []float64) *Blend {
	b := &Blend{Weights: slices.Clone(start), start: start, merits: make([]float64, len(start))}
	for range start {
		b.overlaps = append(b.overlaps, make([]float64, len(start)))
	}
	return b
}

// Of returns the blend of one curve for each weight.
func (b *Blend) Of(curves []Curve) (sum Curve) {
	for i, weight := range b.Weights {
		for bin, chance := range &curves[i] {
			sum[bin] += float64(weight * chance)
		}
	}
	return sum
}

// Learn takes a wave that has reached its target, and the curves that were made for its shot.
func (b *Blend) Learn(w *wave.Wave, curves []Curve) {
	votes, interval := NewVotes(&w.Shot), w.Interval()
	votes.Add(interval.Middle(), interval.HalfWidth(), 1)
	truth := votes.Curve()
	worth := 1 / (1 + truth.dot(&truth)) // a wide interval at short range counts no more than a narrow one
	for i := range curves {
		b.merits[i] = float64(keep*b.merits[i]) + float64(worth*curves[i].dot(&truth))
		for j := range i + 1 {
			overlap := float64(keep*b.overlaps[i][j]) + float64(worth*curves[i].dot(&curves[j]))
			b.overlaps[i][j], b.overlaps[j][i] = overlap, overlap
		}
	}
	for range sweeps {
		for i := range b.Weights {
			b.fit(i)
		}
	}
}

// fit gives one curve the weight that is best beside the present weights of the others.
func (b *Blend) fit(i int) {
	b.Weights[i] = 0
	unexplained := b.merits[i] + float64(trust*b.start[i])
	for j, weight := range b.Weights {
		unexplained -= float64(weight * b.overlaps[i][j])
	}
	if unexplained*b.start[i] > 0 {
		b.Weights[i] = unexplained / (b.overlaps[i][i] + trust)
	}
}
