package field

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// sketches draws what the strategies painted, either under the tanks or over them. Over them goes what
// would hide under a target: the history that a gun reads, and what it painted as it aimed a pinned shot.
func (p *painter) sketches(over bool) {
	for i, side := range p.Frame.Sides {
		sketch, pinned := side.Sketch, p.Pinned != nil && p.Pinned.Owner == i
		if pinned {
			sketch = p.Pinned.Aiming.Sketch
		}
		shown := func(ink bot.Ink) bool {
			layer := inkLayers[ink.Layer]
			distracts := p.Pinned != nil && !pinned && (layer == History || layer == Prediction)
			return p.Layers[layer] && !distracts && over == (layer == History || pinned)
		}
		for _, k := range sketch.Strokes {
			width := 1.5
			if k.Ink().Layer == bot.Past {
				width = 3
			}
			if shown(k.Ink()) {
				p.stroke(k, width, p.Theme.InkColour(k.Ink(), i))
			}
		}
		for _, l := range sketch.Labels {
			if shown(l.Ink) {
				p.tags = append(p.tags, tag{at: p.Point(l.At), clear: 3, text: l.Text, colour: p.Theme.InkColour(l.Ink, i)})
			}
		}
	}
}

// ghost draws the selected ghost's history and prediction in its own colour, to lie under the real gun's. It
// returns the labels.
func (p *painter) ghost() (labels []tag) {
	g := p.Ghost
	if g.Sketch == nil {
		return nil
	}
	for _, k := range g.Sketch.Strokes {
		ink := k.Ink()
		colour := g.Symbol.Colour.Alpha(1 - ink.Fade)
		switch {
		case !p.Layers[inkLayers[ink.Layer]]:
		case ink.Layer == bot.Past:
			p.stroke(k, 8, colour.Mix(p.Theme.Floor, 0.3))
		default:
			p.stroke(k, 1.5, colour)
		}
	}
	for _, l := range g.Sketch.Labels {
		if p.Layers[inkLayers[l.Ink.Layer]] {
			labels = append(labels, tag{at: p.Point(l.At), clear: 3, text: l.Text, colour: g.Symbol.Colour})
		}
	}
	for _, centre := range g.Sketch.Predicted() {
		if p.Layers[Prediction] {
			g.Symbol.Draw(p.pen, p.Point(centre), 3.5)
			labels = append(labels, p.boxTag(centre, g.Name, g.Symbol.Colour))
		}
	}
	return labels
}

func (p *painter) stroke(k timeline.Stroke, width float64, c shape.Colour) {
	switch k.Kind {
	case timeline.LineStroke:
		p.line(k.At(), geom.Vec{X: float64(k.More[0]), Y: float64(k.More[1])}, width, c)
	case timeline.ArcStroke:
		from, to := float64(k.More[1]), float64(k.More[2])
		if to < from {
			to = from + geom.Compass(to-from)
		}
		p.pen.Arc(p.arc(k.At(), float64(k.More[0]), from, to), width, c)
	case timeline.DotStroke:
		p.pen.Dot(p.Point(k.At()), 2+width/2, c)
	case timeline.BoxStroke:
		p.box(k.At(), 1.3, c)
	}
}
