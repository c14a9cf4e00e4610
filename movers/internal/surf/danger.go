package surf

import (
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// anywhere is the danger spread over all leads, against 1 for the forecast. It makes a narrow hit interval safer.
const anywhere = 0.03

// threat is an enemy wave that has not passed the surfer yet.
type threat struct {
	wave.Wave
	forecast
	shadows  []shadow
	shadedBy int  // the ID of the latest of the surfer's bullets that has cast its shadows
	seen     bool // its bullet has ended

	forecasted, weighed bool              // whether the forecast, and below, are up to date
	below               [bins + 1]float64 // the danger below each bin's lower edge
}

// shade adds the shadows of new bullets, and takes away those that a bullet has not lasted to cast.
// It reports whether any has changed.
func (t *threat) shade(tick int, bullets []bot.Bullet) bool {
	before := len(t.shadows)
	t.shadows = slices.DeleteFunc(t.shadows, func(s shadow) bool {
		return s.tick > tick && !slices.ContainsFunc(bullets, func(b bot.Bullet) bool { return b.ID == s.bullet })
	})
	kept := len(t.shadows)
	for _, b := range bullets {
		if b.ID > t.shadedBy {
			t.shadows, t.shadedBy = appendShadows(t.shadows, &t.Shot, b), b.ID
		}
	}
	changed := kept < before || kept < len(t.shadows)
	t.weighed = t.weighed && !changed
	return changed
}

// open returns the share of each bin's bullets that no shadow stops.
func (t *threat) open() (c curve) {
	for bin := range c {
		c[bin] = 1
	}
	for _, s := range t.shadows {
		c.cut(t.scale, s.leads, s.chance)
	}
	return c
}

// weigh brings the danger up to date. It is the energy that the bullet is expected to take, and give to its owner.
func (t *threat) weigh(m *model) {
	if !t.forecasted {
		m.forecast(&t.Shot, &t.forecast)
		t.forecasted, t.weighed = true, false
	}
	if t.weighed {
		return
	}
	chance, open := m.chances(&t.Shot, &t.forecast), t.open()
	const inShadow = 0.01 // of the danger stays, so that the safer of two shadows is chosen
	stake := engine.HitSwing(t.Power)
	for bin := range chance {
		t.below[bin+1] = t.below[bin] + float64(stake*(open[bin]+inShadow)*(chance[bin]+anywhere/bins))
	}
	t.weighed = true
}

// danger returns that within a range of leads.
func (t *threat) danger(leads wave.Interval) float64 {
	return t.dangerBelow(leads.High) - t.dangerBelow(leads.Low)
}

func (t *threat) dangerBelow(lead float64) float64 {
	place := t.scale.place(lead)
	bin := int(place)
	return t.below[bin] + float64((place-float64(bin))*(t.below[bin+1]-t.below[bin]))
}
