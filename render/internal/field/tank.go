package field

import (
	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// TankScale returns the scale at which tanks are drawn. It keeps them recognisable on a vast field.
func (l Viewport) TankScale() float64 { return max(l.scale, 0.35) }

// tanks returns their name tags, which choose their places after those of a pinned shot, since colour already tells whose they are.
func (p *painter) tanks() (names []tag) {
	scale := p.TankScale()
	for i, b := range p.Frame.Bots {
		at, colour := p.Point(b.Pos), p.Theme.BotColour(i)
		if !b.Alive {
			colour = colour.Mix(p.Theme.Rule, 0.8)
		}
		hull := theme.Dark.BotColour(i) // its own shading makes it dark enough on any ground
		if !b.Alive {
			hull = hull.Mix(p.Theme.Rule, 0.8)
		} else if p.Pinned != nil {
			hull = hull.Mix(p.Theme.Floor, 0.45) // so that the pinned shot stands out
		}
		DrawTank(p.pen, at, scale, b.Heading, b.GunHeading, hull)
		if p.Layers[Boxes] && b.Alive {
			p.box(b.Pos, 1, p.Theme.Muted)
		}
		names = append(names, tag{at: at, clear: 25 * scale, text: p.Cast[i].Name, colour: colour.Mix(p.Theme.Foreground, 0.25), bot: &b})
	}
	return names
}

// DrawTank draws a tank from above. At scale 1 it about fills a bot's box.
func DrawTank(p *shape.Pen, at geom.Vec, scale, heading, gunHeading float64, colour shape.Colour) {
	// part draws a box that lies so far ahead and to the right.
	part := func(along geom.Vec, ahead, right, length, width, round float64, c shape.Colour) {
		centre := at.Add(along.Scale(ahead * scale)).Add(along.Right().Scale(right * scale))
		p.Box(shape.Box{Centre: centre, Along: along, Length: length * scale, Width: width * scale, Round: round * scale}, c)
	}
	shade := func(share float64) shape.Colour { return colour.Mix(theme.Dark.Backdrop, share) }
	body, gun := shape.Dir(heading), shape.Dir(gunHeading)
	for _, side := range [2]float64{-12.5, 12.5} {
		part(body, 0, side, 2*engine.HalfBot, 8, 3, shade(0.52))
		for link := -14.0; link <= 14; link += 4 {
			part(body, link, side, 1.2, 8, 0, shade(0.78))
		}
	}
	part(body, 0, 0, 32, 22, 4.5, shade(0.85))
	part(body, 0, 0, 30, 20, 3.5, shade(0.3))
	part(body, -12, 0, 2, 12, 1, shade(0.6))
	for _, side := range [2]float64{-6, 6} {
		part(body, 13, side, 2.4, 4, 1, colour.Mix(theme.Dark.Foreground, 0.8)) // headlights show the front
	}
	part(gun, 14, 0, 25, 6, 1.5, shade(0.85))
	part(gun, 0, 0, 18, 16.5, 7, shade(0.85))
	part(gun, 14, 0, 23, 3.6, 0.5, colour.Mix(theme.Dark.Foreground, 0.35))
	part(gun, 24.5, 0, 4, 5.4, 1, colour.Mix(theme.Dark.Foreground, 0.35))
	part(gun, 0, 0, 15.6, 14, 6, colour)
	part(gun, -1.5, 0, 5.5, 5.5, 3, shade(0.4))
}
