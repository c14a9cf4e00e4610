package render

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/render/shape"
)

// sketches draws what the strategies painted, either under the tanks or over them. Over them goes what
// would hide under a target: the history that a gun reads, and what it painted as it aimed a pinned shot.
func (p *painter) sketches(over bool) {
	for i, side := range p.Frame.Sides {
		t, pinned := tracing{p, i, p.Layers}, p.Pinned != nil && p.Pinned.Owner == i
		for layer := range LayerCount {
			t.layers[layer] = t.layers[layer] && over == (layer == History || pinned)
		}
		if pinned {
			side.Sketch = p.Pinned.Sketch
		} else if p.Pinned != nil {
			t.layers[History], t.layers[Prediction] = false, false
		}
		side.Sketch.Paint(t)
	}
}

// tracing is the surface on which one bot's sketch reaches the screen.
type tracing struct {
	*painter
	bot    int
	layers Layers
}

// ink returns how to draw, unless the ink's layer is off.
func (t tracing) ink(ink bot.Ink) (width float64, c shape.Colour, on bool) {
	if width = 1.5; ink.Layer == bot.Past {
		width = 3
	}
	return width, inkColour(ink, t.bot), t.layers[inkLayer(ink)]
}

func (t tracing) Line(from, to geom.Vec, ink bot.Ink) {
	if width, c, on := t.ink(ink); on {
		t.line(from, to, width, c)
	}
}

func (t tracing) Arc(centre geom.Vec, radius, from, to float64, ink bot.Ink) {
	if width, c, on := t.ink(ink); on {
		if to < from {
			to = from + geom.Compass(to-from)
		}
		t.pen.Arc(t.arc(centre, radius, from, to), width, c)
	}
}

func (t tracing) Dot(at geom.Vec, ink bot.Ink) {
	if width, c, on := t.ink(ink); on {
		t.pen.Dot(t.Point(at), 2+width/2, c)
	}
}

func (t tracing) Box(centre geom.Vec, ink bot.Ink) {
	if _, c, on := t.ink(ink); on {
		t.box(centre, 1.3, c)
		if t.Pinned != nil && t.Pinned.Owner == t.bot && ink.Layer == bot.Prediction {
			text := "predicted"
			if t.Cast[t.bot].Gun == "" {
				text = "ghost predicted"
			}
			t.tagBox(centre, text, c)
		}
	}
}

func (t tracing) Label(at geom.Vec, text string, ink bot.Ink) {
	if _, c, on := t.ink(ink); on {
		t.tags = append(t.tags, tag{at: t.Point(at), clear: 3, text: text, colour: c})
	}
}
