package wave

import (
	"math"

	"deflection/engine/geom"
)

// Profile is a weight for each of several guess factors, evenly spaced from −1 to 1. It has at least two.
type Profile []float64

// Factor returns the guess factor of a bin.
func (p Profile) Factor(bin int) float64 { return float64(2*bin)/float64(len(p)-1) - 1 }

// Add gives weight to the bins inside a range of guess factors, a little more in its middle so that ties
// break there. A range that holds no bin goes to the nearest.
func (p Profile) Add(factors Interval) {
	last := float64(len(p) - 1)
	low, high := float64((factors.Low+1)*float64(last/2)), float64((factors.High+1)*float64(last/2))
	middle := float64((low + high) / 2)
	first, end := max(math.Ceil(low), 0), min(math.Floor(high), last)
	if first >= end {
		p[int(geom.Clamp(math.Round(middle), 0, last))]++
		return
	}
	perBin := 1 / (high - low)
	for bin := int(first); bin <= int(end); bin++ {
		off := float64((float64(bin) - middle) * perBin)
		p[bin] += 1 - float64(off*off)
	}
}

// Peak returns the guess factor with the most weight, or 0 if none has more than that.
func (p Profile) Peak() float64 {
	best := len(p) / 2
	for bin, weight := range p {
		if weight > p[best] {
			best = bin
		}
	}
	if p[best] == 0 {
		return 0
	}
	return p.Factor(best)
}
