package field

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// sketches draws what the strategies painted, either under the tanks or over them. Over them goes what
// would hide under a target: the history that a gun reads, and what it painted as it aimed a pinned shot.
func (p *painter) sketches(over bool) {
	for i, side := range p.Frame.Sides {
		t, pinned := sketchPainter{p, i, p.Layers}, p.Pinned != nil && p.Pinned.Owner == i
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

// sketchPainter is the surface on which one bot's sketch reaches the screen.
type sketchPainter struct {
	*painter
	bot    int
	layers Layers
}

// ink returns how to draw, unless the ink's layer is off.
func (t sketchPainter) ink(ink bot.Ink) (width float64, c shape.Colour, on bool) {
	if width = 1.5; ink.Layer == bot.Past {
		width = 3
	}
	return width, theme.InkColour(ink, t.bot), t.layers[inkLayer(ink)]
}

func (t sketchPainter) Line(from, to geom.Vec, ink bot.Ink) {
	if width, c, on := t.ink(ink); on {
		t.line(from, to, width, c)
	}
}

func (t sketchPainter) Arc(centre geom.Vec, radius, from, to float64, ink bot.Ink) {
	if width, c, on := t.ink(ink); on {
		if to < from {
			to = from + geom.Compass(to-from)
		}
		t.pen.Arc(t.arc(centre, radius, from, to), width, c)
	}
}

func (t sketchPainter) Dot(at geom.Vec, ink bot.Ink) {
	if width, c, on := t.ink(ink); on {
		t.pen.Dot(t.Point(at), 2+width/2, c)
	}
}

func (t sketchPainter) Box(centre geom.Vec, ink bot.Ink) {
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

func (t sketchPainter) Label(at geom.Vec, text string, ink bot.Ink) {
	if _, c, on := t.ink(ink); on {
		t.tags = append(t.tags, tag{at: t.Point(at), clear: 3, text: text, colour: c})
	}
}
