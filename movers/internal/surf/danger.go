package surf

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

const (
	bins = 160
	// anywhere is the danger spread over all leads, against 1 for the guesses. It makes a narrow hit interval safer.
	anywhere = 0.1
)

// danger is how likely one wave's bullet is at each lead, weighted by its damage.
type danger struct {
	shot  bot.Shot
	known bool
	reach float64           // the bins span the leads from −reach to reach
	below [bins + 1]float64 // the danger below each bin's lower edge
}

func (d *danger) isOf(s *bot.Shot) bool { return d.known && d.shot.ID == s.ID }

// place returns a lead's position among the bins, from 0 to just under their number.
func (d *danger) place(lead float64) float64 {
	return geom.Clamp((lead/d.reach+1)*(bins/2), 0, bins-1e-9)
}

// between returns the danger within a range of leads.
func (d *danger) between(leads wave.Interval) float64 {
	below := func(lead float64) float64 {
		place := d.place(lead)
		bin := int(place)
		return d.below[bin] + float64((place-float64(bin))*(d.below[bin+1]-d.below[bin]))
	}
	return below(leads.High) - below(leads.Low)
}

// guesses is a weight for each bin of a danger, before it is blurred.
type guesses [bins]float64

// fill sets the danger from rough guesses and exact ones. Each is blurred: a gun seldom repeats itself
// exactly, and the tails make a near miss worse than a wide one.
func (d *danger) fill(rough, exact *guesses) {
	var sum guesses
	rough.blurInto(&sum, 0.7, 1)
	rough.blurInto(&sum, 0.92, 0.5)
	exact.blurInto(&sum, 0.3, 1)
	exact.blurInto(&sum, 0.9, 0.1)
	for bin, weight := range sum {
		d.below[bin+1] = d.below[bin] + weight
	}
	total, damage := d.below[bins], engine.BulletDamage(d.shot.Power)
	for bin := range d.below {
		d.below[bin] = damage * (d.below[bin]/total + float64(anywhere*float64(bin)/bins))
	}
	d.known = true
}

// blurInto adds the guesses to sum, each spread with tails that keep a share of their height from bin to bin.
func (g *guesses) blurInto(sum *guesses, keep, weight float64) {
	scale := weight * (1 - keep) / (1 + keep)
	var up, down float64
	for bin := range bins {
		up = float64(keep*up) + g[bin]
		sum[bin] += float64(scale * up)
		sum[bins-1-bin] += float64(scale * down)
		down = float64(keep * (down + g[bins-1-bin]))
	}
}
