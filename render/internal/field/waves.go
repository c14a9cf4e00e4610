package field

import (
	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// span returns the arc of a shot's leads at a distance from its origin.
func (p *painter) span(s *wave.Shot, radius float64, leads wave.Interval) shape.Arc {
	return p.arc(s.Origin, radius, s.HeadingAt(leads.Low), s.HeadingAt(leads.High))
}

func leads(c wave.Cone) wave.Interval { return wave.Interval{Low: -c.Reverse, High: c.Forward} }

func edges(a shape.Arc) [2]geom.Vec {
	return [2]geom.Vec{a.Centre.Add(shape.Dir(a.From).Scale(a.Radius)), a.Centre.Add(shape.Dir(a.To).Scale(a.Radius))}
}

// cone draws the escape angles of the pinned shot, or else of one that would leave now.
func (p *painter) cone() {
	o, colour := p.Frame.Escape, theme.BotColour(p.Studied)
	if p.Pinned != nil {
		o, colour = &p.Pinned.Escape, theme.BotColour(p.Pinned.Owner)
	}
	if o == nil || !p.Layers[Cone] {
		return
	}
	// A target that runs for the classic angle meets the bullet this far out.
	radius := o.Distance/geom.Dir(o.Classic.Forward).Y + engine.HalfBot
	precise, classic := p.span(&o.Shot, radius, leads(o.Precise)), p.span(&o.Shot, radius, leads(o.Classic))
	p.pen.Sector(precise, colour.Alpha(0.06))
	p.pen.Arc(precise, 1.5, theme.Floor.Mix(colour, 0.1))
	for _, end := range edges(precise) {
		p.pen.Line(precise.Centre, end, 1, colour.Alpha(0.35))
	}
	for _, end := range edges(classic) {
		p.pen.Dashed(classic.Centre, end, 1, theme.Muted.Alpha(0.55))
	}
}

func (p *painter) waves() {
	for _, s := range p.Round.Shots {
		if !s.Flying(p.Frame.Tick) {
			continue
		}
		radius := s.Radius(p.Frame.Tick)
		colour := theme.BotColour(s.Owner)
		strength := 1.0
		if p.Pinned != nil && p.Pinned != s {
			strength = 0.45
		}
		if p.Layers[Waves] {
			p.pen.Arc(p.arc(s.Origin, radius, 0, geom.Tau), 1, colour.Alpha(0.2*strength))
			p.pen.Arc(p.span(&s.Shot, radius, leads(s.Classic)), 1.5, colour.Alpha(0.65*strength))
		}
	}
}

// intervals draws what rides on the waves: the virtual bullets, and the hit interval as a wave crosses
// its target, which then stays for a while.
func (p *painter) intervals() {
	const linger = 14 // ticks
	tick := p.Frame.Tick
	for _, s := range p.Round.Shots {
		if p.Layers[Interval] && s.Reached && p.Pinned == nil && tick >= s.Arrived && tick < s.Closed+linger {
			radius, faded := s.Radius(min(tick, s.Closed-1)), float64(tick-s.Closed)/linger
			p.pen.Arc(p.span(&s.Shot, radius, s.Interval), 4, theme.Green.Alpha(1-faded))
		}
		if p.Layers[Virtual] && s.Flying(tick) && (p.Pinned == nil || p.Pinned == s) {
			for i, aim := range s.Aims[1:] {
				theme.AimSymbol(s.Owner, 1+i).Draw(p.pen, p.Point(s.Origin.Project(aim.Heading, s.Radius(tick))), 3.5)
			}
		}
	}
}
