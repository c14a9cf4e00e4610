package field

import (
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/render/internal/shape"
)

// span returns the arc of a shot's leads at a distance from its origin.
func (p *painter) span(s *wave.Shot, radius float64, leads wave.Interval) shape.Arc {
	return p.arc(s.Origin, radius, s.HeadingAt(leads.Low), s.HeadingAt(leads.High))
}

func leads(c wave.Cone) wave.Interval { return wave.Interval{Low: -c.Reverse, High: c.Forward} }

func edges(a shape.Arc) [2]geom.Vec {
	return [2]geom.Vec{a.Centre.Add(shape.Dir(a.From).Scale(a.Radius)), a.Centre.Add(shape.Dir(a.To).Scale(a.Radius))}
}

func (p *painter) waves() {
	for _, s := range p.Round.Shots {
		if !s.Flying(p.Frame.Tick) {
			continue
		}
		radius := s.Radius(p.Frame.Tick)
		colour := p.Theme.BotColour(s.Owner)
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
			p.pen.Arc(p.span(&s.Shot, radius, s.Interval), 4, p.Theme.Green.Alpha(1-faded))
		}
		if p.Layers[Virtual] && s.Flying(tick) && (p.Pinned == nil || p.Pinned == s) {
			for i, aim := range s.Aims[1:] {
				p.Theme.AimSymbol(s.Owner, 1+i).Draw(p.pen, p.Point(s.Origin.Project(aim.Heading, s.Radius(tick))), 3.5)
			}
		}
	}
}
