package field

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// Layer is a part of the field's picture that users turn on and off.
type Layer uint8

// The layers.
const (
	Waves Layer = iota
	Cone
	Runs
	History
	Prediction
	Virtual
	Interval
	Trails
	Boxes
	Dodge
	Drawings
	LayerCount
)

// Layers says which layers are on.
type Layers [LayerCount]bool

// DefaultLayers returns all but the escape runs and the hit boxes.
func DefaultLayers() (on Layers) {
	for layer := range LayerCount {
		on[layer] = layer != Boxes && layer != Runs
	}
	return on
}

// Legend is how a layer is known to users.
type Legend struct {
	Name        string // as typed
	Key         rune
	Title, Help string
}

var legends = [LayerCount]Legend{
	Waves:      {"waves", 'w', "Waves", "Every place where a shot could be by now. The bright stretch is what the target can reach."},
	Cone:       {"cone", 'e', "Escape cone", "How far round the target can get before a bullet arrives. Dashed: the classic angle. Shaded: the precise one, which walls cut short, as does the time that the target needs to turn and speed up."},
	Runs:       {"runs", 'u', "Escape runs", "The drives that reach the cone's edges. Dashed: a straight run at full speed, which gives the classic angle, beside an orbit, which falls short of it."},
	History:    {"history", 'h', "History read", "The stretch of the target's past that the gun averages or matches."},
	Prediction: {"prediction", 'p', "Prediction", "Where the gun expects the target to go, and the box in which it expects to hit."},
	Virtual:    {"virtual", 'v', "Virtual bullets", "Where each virtual gun's or ghost's bullet would be."},
	Interval:   {"interval", 'i', "Hit interval", "On a wave that is passing its target, the headings that would have hit."},
	Trails:     {"trails", 't', "Trails", "Where each bot has been in the last 60 ticks."},
	Boxes:      {"boxes", 'b', "Hit boxes", "The square that bullets hit. It never turns."},
	Dodge:      {"dodge", 'd', "Mover's plans", "A mover's goal, or a surfer's path, with each wave's danger and its bullets' shadows."},
	Drawings:   {"drawings", 's', "Other drawings", "Whatever else a gun, a mover, a script or a robot draws."},
}

// Legend returns the layer's names and key.
func (l Layer) Legend() Legend { return legends[l] }

func (l Layer) String() string { return legends[l].Name }

// inkLayers are those that strategies paint on.
var inkLayers = map[bot.Layer]Layer{bot.Sketch: Drawings, bot.Past: History, bot.Prediction: Prediction, bot.Dodge: Dodge}

// Swatch draws a sample of the layer, 22 points wide.
func (l Layer) Swatch(p *shape.Pen, t *theme.Theme, centre geom.Vec) {
	at := func(x, y float64) geom.Vec { return centre.Add(geom.Vec{X: x, Y: y}) }
	front := shape.Arc{Centre: at(0, 20), Radius: 22, From: -0.5, To: 0.5}
	switch l {
	case Waves:
		p.Arc(front, 1.5, t.Blue)
	case Cone:
		p.Sector(shape.Arc{Centre: at(-10, 0), Radius: 20, From: 1.3, To: 1.84}, t.Blue.Alpha(0.35))
		p.Dashed(at(-10, 0), at(11, -7), 1, t.Muted)
		p.Dashed(at(-10, 0), at(11, 7), 1, t.Muted)
	case Runs:
		p.Line(at(-9, 0), at(8, -5), 1.5, t.Orange)
		p.Line(at(-9, 0), at(8, 5), 1.5, t.Orange)
		p.Dot(at(8, -5), 2, t.Orange)
		p.Dot(at(8, 5), 2, t.Orange)
	case History:
		p.Line(at(-8, 0), at(10, 0), 3, t.Pink)
		p.Dot(at(-8, 0), 3, t.Pink)
	case Prediction:
		p.Line(at(-11, 0), at(5, 0), 1.5, t.Yellow)
		p.Rounded(shape.Around(at(5, 0), 11, 11), 1, 1.2, t.Yellow)
	case Virtual:
		t.AimSymbol(0, 1).Draw(p, at(-6, 0), 3.5)
		t.AimSymbol(0, 2).Draw(p, at(6, 0), 3.5)
	case Interval:
		p.Arc(front, 4, t.Green)
	case Trails:
		for i := range 5 {
			p.Line(at(float64(4*i-10), 0), at(float64(4*i-6), 0), 1.5, t.Orange.Alpha(float64(i+1)/6))
		}
	case Boxes:
		p.Rounded(shape.Around(centre, 13, 13), 0, 1, t.Muted)
	case Dodge:
		p.Line(at(-10, 0), at(7, -4), 1.2, t.Green)
		p.Line(at(-10, 0), at(7, 4), 1.2, t.Red)
		p.Dot(at(7, -4), 2.5, t.Green)
		p.Dot(at(7, 4), 2.5, t.Red)
	default:
		p.Line(at(-10, 4), at(-3, -4), 1.5, t.Blue)
		p.Line(at(-3, -4), at(3, 4), 1.5, t.Blue)
		p.Line(at(3, 4), at(10, -4), 1.5, t.Blue)
	}
}
