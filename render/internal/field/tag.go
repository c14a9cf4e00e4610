package field

import (
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// tag is a few words beside something on the field.
type tag struct {
	at     geom.Vec // in points
	clear  float64  // the half size of the thing
	text   string   // empty for a thing that only must not be covered
	colour shape.Colour
	bot    *engine.Bot // whose energy goes under the words; may be nil
	spare  bool        // it is left out where it would cover other words
}

// placeTags draws each tag on the side of its thing where it covers least of the other tags and things.
func (p *painter) placeTags() {
	const height, widest = 16, 220
	var taken []shape.Rect
	for _, t := range p.tags {
		taken = append(taken, shape.Around(t.at, 2*t.clear, 2*t.clear).Inset(2, 2))
	}
	for _, t := range p.tags {
		if t.text == "" || !p.View.Contains(t.at) {
			continue
		}
		w, h := min(p.pen.Width(t.text, p.Theme.Small), widest)+8, float64(height)
		if t.bot != nil {
			w, h = geom.Clamp(w, 36, 138), h+5
		}
		place := p.leastCovering(t, w, h, taken)
		covers := func(words shape.Rect) bool { return words.Intersect(place).W*words.Intersect(place).H > 0 }
		if t.spare && slices.ContainsFunc(taken[len(p.tags):], covers) {
			continue
		}
		taken = append(taken, place)
		if t.bot == nil {
			p.pen.Rounded(place, 4, 0, p.Theme.Floor.Alpha(0.8))
		}
		p.pen.Text(place.CutTop(height).Inset(3, 0), t.text, p.Theme.Small.In(t.colour).Centred())
		if t.bot != nil && t.bot.Alive {
			EnergyBar(p.pen, p.Theme, shape.Around(place.Centre(), 36, 3), t.bot.Energy, t.colour)
		}
	}
}

func (p *painter) leastCovering(t tag, w, h float64, taken []shape.Rect) (best shape.Rect) {
	least := math.Inf(1)
	for _, side := range [...]geom.Vec{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: 1}} {
		place, covered := shape.Around(t.at.Add(geom.Vec{X: side.X * (t.clear + w/2), Y: side.Y * (t.clear + h/2)}), w, h).Within(p.View), 0.0
		for i, r := range taken {
			r = r.Intersect(place)
			if i < len(p.tags) {
				covered += r.W * r.H
			} else {
				covered += 20 * r.W * r.H // words over words are far worse
			}
		}
		if covered < least {
			best, least = place, covered
		}
	}
	return best
}

// EnergyBar draws a bar that is full at a bot's starting energy.
func EnergyBar(p *shape.Pen, t *theme.Theme, r shape.Rect, energy float64, colour shape.Colour) {
	p.Rounded(r, 2, 0, t.Rule)
	if energy > 0 {
		p.Rounded(r.CutLeft(r.W*min(energy/engine.StartEnergy, 1)), 2, 0, colour)
	}
}
