package theme

import (
	"math"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// Symbol is a small sign that differs from its neighbours in both form and colour.
type Symbol struct {
	form   form
	Colour shape.Colour
}

// form is the outline of a symbol.
type form uint8

// The forms.
const (
	diamond form = iota
	square
	triangle
	ring
	plus
	disc
	cross
	bar
	flag
)

// AimSymbol returns the sign of one of a bot's [timeline.Shot.Aims].
func (t *Theme) AimSymbol(owner, aim int) Symbol {
	if aim == 0 {
		return Symbol{disc, t.BotColour(owner)}
	}
	colours := [...]shape.Colour{t.Indigo, t.Red, t.Pink, t.Green, t.Yellow, t.Foreground}
	return Symbol{form((aim - 1) % int(disc)), colours[(aim-1)%len(colours)]}
}

// MarkSymbol returns the sign of a kind of event.
func (t *Theme) MarkSymbol(kind timeline.MarkKind) Symbol {
	return [timeline.MarkKinds]Symbol{
		timeline.Fired: {bar, t.Faint}, timeline.Hit: {disc, t.Green}, timeline.Missed: {cross, t.Red}, timeline.HitWall: {square, t.Yellow},
		timeline.Rammed: {diamond, t.Pink}, timeline.Switched: {triangle, t.Indigo}, timeline.RoundEnd: {flag, t.Muted},
	}[kind]
}

// Draw draws the symbol at about the size of a disc of that radius.
func (s Symbol) Draw(p *shape.Pen, centre geom.Vec, radius float64) {
	at := func(x, y float64) geom.Vec { return centre.Add(geom.Vec{X: x, Y: y}.Scale(radius)) }
	slant := geom.Vec{X: math.Sqrt2 / 2, Y: math.Sqrt2 / 2}
	box := func(along geom.Vec, length, width float64) {
		p.Box(shape.Box{Centre: centre, Along: along, Length: length * radius, Width: width * radius, Round: 0.6}, s.Colour)
	}
	switch s.form {
	case diamond:
		box(slant, 1.75, 1.75)
	case square:
		box(geom.Vec{}, 1.7, 1.7)
	case triangle:
		p.Triangle(at(0, -0.95), at(0.95, 0.7), at(-0.95, 0.7), s.Colour)
	case ring:
		p.Box(shape.Box{Centre: centre, Length: 2.2 * radius, Width: 2.2 * radius, Round: 2 * radius, Stroke: radius / 2}, s.Colour)
	case plus:
		box(geom.Vec{}, 2.3, 0.6)
		box(geom.Vec{}, 0.6, 2.3)
	case disc:
		p.Dot(centre, radius, s.Colour)
	case cross:
		box(slant, 2.5, 0.48)
		box(slant, 0.48, 2.5)
	case bar:
		box(geom.Vec{}, 0.35, 2.4)
	case flag:
		p.Line(at(-0.7, -1.2), at(-0.7, 1.3), 1.2, s.Colour)
		p.Triangle(at(-0.7, -1.1), at(0.9, -0.45), at(-0.7, 0.2), s.Colour)
	}
}
