// Package odds holds the chance of a hit at each guess factor, and blends several guns' estimates of it.
package odds

import (
	"deflection/engine/geom"
	"deflection/engine/wave"
)

const (
	// Bins is how many guess factors a curve tells apart. It is odd, so that one of them is 0.
	Bins = 91
	// reach is the largest guess factor. A target's box sticks out past the escape angle.
	reach = 1.1
	// BinWidth is the step from one guess factor to the next.
	BinWidth = 2 * reach / Bins
)

// Curve is the chance of a hit at each guess factor, on the classic escape angle.
type Curve [Bins]float64

// Factor returns the guess factor of a bin.
func Factor(bin int) float64 { return float64(float64(bin-Bins/2) * BinWidth) }

// Peak returns the guess factor with the best chance, or 0 if none has a better one than that.
func (c *Curve) Peak() float64 {
	best := Bins / 2
	for bin, chance := range c {
		if chance > c[best] {
			best = bin
		}
	}
	return Factor(best)
}

// Blur spreads each chance over about so many bins to each side, which puts a plateau's peak in its middle.
func (c *Curve) Blur(bins float64) {
	fresh := 1 / (1 + bins)
	up, down := 0.0, 0.0
	for bin := range c {
		up += float64(fresh * (c[bin] - up))
		c[bin] = up
	}
	for bin := Bins - 1; bin >= 0; bin-- {
		down += float64(fresh * (c[bin] - down))
		c[bin] = down
	}
}

func (c *Curve) dot(d *Curve) (sum float64) {
	for bin := range c {
		sum += float64(c[bin] * d[bin])
	}
	return sum
}

// Votes collects weighted hit intervals for one shot. Each takes the same time, whatever its width.
type Votes struct {
	shot      *wave.Shot
	perRadian float64           // bins
	steps     [Bins + 2]float64 // by how much each bin's weight exceeds the one before
	total     float64
}

// NewVotes returns no votes yet.
func NewVotes(s *wave.Shot) Votes {
	return Votes{shot: s, perRadian: 1 / (BinWidth * wave.Classic.Open(s.Speed))}
}

// Add votes for the leads within a half-width of a middle one.
func (v *Votes) Add(middle, half, weight float64) {
	v.step(middle-half, weight)
	v.step(middle+half, -weight)
	v.total += weight
}

func (v *Votes) step(lead, weight float64) {
	place := geom.Clamp(float64(lead*v.perRadian)+Bins/2.0, 0, Bins)
	bin := int(place)
	later := float64(weight * (place - float64(bin)))
	v.steps[bin] += weight - later
	v.steps[bin+1] += later
}

// AddTarget votes for the leads that hit a target that the wave meets at pos, moving by step in a tick.
func (v *Votes) AddTarget(pos, step geom.Vec, weight float64) {
	middle, half := v.shot.RoughInterval(pos, step)
	v.Add(middle, half, weight)
}

// Curve returns each guess factor's share of the votes.
func (v *Votes) Curve() (c Curve) {
	if v.total == 0 {
		return c
	}
	sum, scale := 0.0, 1/v.total
	for bin := range c {
		sum += v.steps[bin]
		c[bin] = sum * scale
	}
	return c
}
