package render

import (
	"slices"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/shape"
)

// tag is a few words beside something on the field.
type tag struct {
	at     geom.Vec // in points
	clear  float64  // the half size of the thing
	text   string
	colour shape.Colour
	bot    *engine.Bot // whose energy goes under the words; may be nil
}

// placeTags draws each tag on the first side of its thing where it covers no other tag or thing. Tanks choose first.
func (p *painter) placeTags() {
	const height, widest = 16, 140
	var taken []shape.Rect
	var first, rest []tag
	for _, t := range p.tags {
		if taken = append(taken, shape.Around(t.at, 2*t.clear, 2*t.clear).Inset(2, 2)); t.bot != nil {
			first = append(first, t)
		} else if p.View.Contains(t.at) {
			rest = append(rest, t)
		}
	}
	for _, t := range append(first, rest...) {
		w, h := min(p.pen.Width(t.text, Small), widest)+8, float64(height)
		if t.bot != nil {
			w, h = max(w, 36), h+5
		}
		var place shape.Rect
		for _, side := range [...]geom.Vec{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: 1}} {
			place = shape.Around(t.at.Add(geom.Vec{X: side.X * (t.clear + w/2), Y: side.Y * (t.clear + h/2)}), w, h).Within(p.View)
			if !slices.ContainsFunc(taken, func(r shape.Rect) bool { r = r.Intersect(place); return r.W > 0 && r.H > 0 }) {
				break
			}
		}
		taken = append(taken, place)
		if t.bot == nil {
			p.pen.Rounded(place, 4, 0, Floor.Alpha(0.75))
		}
		p.pen.Text(place.CutTop(height).Inset(3, 0), t.text, Small.In(t.colour).Centred())
		if t.bot != nil && t.bot.Alive {
			EnergyBar(p.pen, shape.Around(place.Centre(), 36, 3), t.bot.Energy, t.colour)
		}
	}
}

// EnergyBar draws a bar that is full at a bot's starting energy.
func EnergyBar(p *shape.Pen, r shape.Rect, energy float64, colour shape.Colour) {
	p.Rounded(r, 2, 0, Rule)
	if energy > 0 {
		p.Rounded(r.CutLeft(r.W*min(energy/engine.StartEnergy, 1)), 2, 0, colour)
	}
}
