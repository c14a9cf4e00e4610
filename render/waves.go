package render

import (
	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/render/replay"
	"deflection/render/shape"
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
	o, colour := p.Frame.Outlook, BotColour(p.Studied)
	if p.Pinned != nil {
		o, colour = &p.Pinned.Outlook, BotColour(p.Pinned.Owner)
	}
	if o == nil || !p.Layers[Cone] {
		return
	}
	// A target that runs for the classic angle meets the bullet this far out.
	radius := o.Distance/geom.Dir(o.Classic.Forward).Y + engine.HalfBot
	precise, classic := p.span(&o.Shot, radius, leads(o.Precise)), p.span(&o.Shot, radius, leads(o.Classic))
	p.pen.Sector(precise, colour.Alpha(0.06))
	p.pen.Arc(precise, 1.5, Floor.Mix(colour, 0.1))
	for _, end := range edges(precise) {
		p.pen.Line(precise.Centre, end, 1, colour.Alpha(0.35))
	}
	for _, end := range edges(classic) {
		p.pen.Dashed(classic.Centre, end, 1, Muted.Alpha(0.55))
	}
}

func (p *painter) waves() {
	for _, s := range p.Reel.Shots {
		if !s.Flying(p.Frame.Tick) {
			continue
		}
		radius, colour, strength := s.Radius(p.Frame.Tick), BotColour(s.Owner), 1.0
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
	for _, s := range p.Reel.Shots {
		if p.Layers[Interval] && s.Reached && s != p.Pinned && tick >= s.Arrived && tick < s.Closed+linger {
			radius, faded := s.Radius(min(tick, s.Closed-1)), float64(tick-s.Closed)/linger
			p.pen.Arc(p.span(&s.Shot, radius, s.Interval), 4, Green.Alpha(1-faded))
		}
		if p.Layers[Virtual] && s.Flying(tick) && (p.Pinned == nil || p.Pinned == s) {
			p.aims(s, s.Radius(tick))
		}
	}
}

// aims draws the signs of a shot's virtual guns and ghosts at a distance along their headings.
func (p *painter) aims(s *replay.Shot, radius float64) {
	for i, aim := range s.Aims[1:] {
		GunSymbol(i).Draw(p.pen, p.Point(s.Origin.Project(aim.Heading, radius)), 3.5)
	}
}

// story draws the pinned shot from start to end: the headings that would have hit, where each gun
// aimed, and the path that the target took.
func (p *painter) story() {
	s := p.Pinned
	if s == nil {
		return
	}
	origin, reach, colour := p.Point(s.Origin), s.Origin.DistanceTo(s.Met())+2.5*engine.HalfBot, BotColour(s.Owner)
	if s.Reached && p.Layers[Interval] {
		opening := p.span(&s.Shot, reach, s.Interval)
		p.pen.Sector(opening, Green.Alpha(0.12))
		p.pen.Arc(opening, 4, Green)
		for _, end := range edges(opening) {
			p.pen.Line(origin, end, 1, Green.Alpha(0.35))
		}
	}
	if p.Layers[Virtual] {
		for i, aim := range s.Aims[1:] {
			p.line(s.Origin, s.Origin.Project(aim.Heading, reach), 1, GunSymbol(i).Colour.Alpha(0.25))
		}
		p.aims(s, reach)
	}
	end := s.Ended
	if s.Outcome == wave.Miss {
		end = s.Origin.Project(s.Aims[0].Heading, reach)
	}
	p.line(s.Origin, end, 1.5, colour)
	p.pen.Dot(origin, 3, colour)
	if s.Outcome == wave.Hit {
		MarkSymbol(replay.Hit).Draw(p.pen, p.Point(end), 4)
	} else {
		MarkSymbol(replay.Missed).Draw(p.pen, p.Point(end), 4.5)
	}
	for i, body := range s.Path[1:] {
		p.line(s.Path[i].Pos, body.Pos, 2, Bright)
	}
	p.pen.Dot(p.Point(s.Path[0].Pos), 3.5, Bright)
	p.box(s.Met(), 1.3, Bright)
	p.tagBox(s.Met(), "really went here", Bright)
	if s.Path[0].Pos.DistanceTo(s.Met()) > 3*engine.HalfBot {
		p.tags = append(p.tags, tag{at: p.Point(s.Path[0].Pos), clear: 7, text: "seen here", colour: Muted})
	}
}

func (p *painter) tagBox(centre geom.Vec, text string, colour shape.Colour) {
	p.tags = append(p.tags, tag{at: p.Point(centre), clear: engine.HalfBot*p.scale + 3, text: text, colour: colour})
}
