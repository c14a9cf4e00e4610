package surf

import (
	"math"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

const (
	bins = 128
	// reach is the largest guess factor that has a bin, on the classic angle.
	reach = 1.25
)

// curve has a value for each of a wave's bins.
type curve [bins]float64

// scale is a wave's bins to a radian of lead.
type scale float64

func scaleOf(s *bot.Shot) scale { return scale(bins / 2 / (reach * wave.Classic.Open(s.Speed))) }

// place returns a lead's position among the bins, from 0 to just under their number.
func (k scale) place(lead float64) float64 {
	return geom.Clamp(float64(lead*float64(k))+bins/2, 0, bins-1e-9)
}

// lead returns the lead in the middle of a bin.
func (k scale) lead(bin int) float64 { return (float64(bin) + 0.5 - bins/2) / float64(k) }

// cut takes an amount off each bin, as far as a range of leads covers it, but leaves none below 0.
func (c *curve) cut(k scale, leads wave.Interval, amount float64) {
	low, high := k.place(leads.Low), k.place(leads.High)
	for bin := int(low); bin <= int(high); bin++ {
		covered := min(high, float64(bin+1)) - max(low, float64(bin))
		c[bin] = max(c[bin]-float64(amount*covered), 0)
	}
}

// blurred returns the curve spread with tails that keep a share of their height from bin to bin.
func (c *curve) blurred(keep float64) (sum curve) {
	weight := (1 - keep) / (1 + keep)
	var up, down float64
	for bin := range bins {
		up = float64(keep*up) + c[bin]
		sum[bin] += float64(weight * up)
		sum[bins-1-bin] += float64(weight * down)
		down = float64(keep * (down + c[bins-1-bin]))
	}
	return sum
}

func (c *curve) add(d *curve, weight float64) {
	for bin := range c {
		c[bin] += float64(weight * d[bin])
	}
}

func (c *curve) dot(d *curve) (sum float64) {
	for bin := range c {
		sum += float64(c[bin] * d[bin])
	}
	return sum
}

func (c *curve) normalise() {
	var sum float64
	for _, x := range c {
		sum += x
	}
	for bin := range c {
		c[bin] /= sum
	}
}

// factors is one lead as a guess factor on each escape angle in use.
type factors [2]float64

// ballot collects weighted votes for guess factors, on each of a wave's cones.
type ballot struct {
	scale scale
	cones []wave.Cone
	votes [2]curve
	total float64
}

func (b *ballot) add(f factors, weight float64) {
	for i, cone := range b.cones {
		b.votes[i][int(b.scale.place(cone.Lead(f[i])))] += weight
	}
	b.total += weight
}

// smoothing turns a ballot into clues.
type smoothing struct {
	keep  float64 // of the blur
	doubt float64 // the weight of votes at which they count half
	floor float64 // against a mean height of 1
}

// appendClues appends the votes on each cone, blurred. A fourth root does the work of a logarithm, at less cost.
func (s smoothing) appendClues(clues []curve, b *ballot) []curve {
	height := bins / (b.total + s.doubt)
	for i := range b.cones {
		clue := b.votes[i].blurred(s.keep)
		for bin, votes := range clue {
			clue[bin] = 4 * math.Sqrt(math.Sqrt(float64(height*votes)+s.floor))
		}
		clues = append(clues, clue)
	}
	return clues
}
