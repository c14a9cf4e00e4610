package field

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
	"deflection/render/internal/timeline"
)

// A pinned shot is drawn from start to end, whatever the moment.

// reach returns how far the pinned shot is drawn along a heading: a little past its target and any other
// points, but within the walls.
func (p *painter) reach(heading float64, past ...geom.Vec) float64 {
	s, margin := p.Pinned, 6/p.scale
	reach := 0.0
	for _, v := range append(past, s.Met()) {
		reach = max(reach, s.Origin.DistanceTo(v)+2.5*engine.HalfBot)
	}
	run := geom.Dir(heading).Scale(reach)
	inside := p.arena.Clamp(s.Origin.Add(run), min(margin, engine.HalfBot)).Sub(s.Origin)
	share := 1.0
	for _, axis := range [2][2]float64{{inside.X, run.X}, {inside.Y, run.Y}} {
		if math.Abs(axis[1]) > 1 {
			share = min(share, axis[0]/axis[1])
		}
	}
	return reach * share
}

func (p *painter) along(heading float64, past ...geom.Vec) geom.Vec {
	return p.Pinned.Origin.Project(heading, p.reach(heading, past...))
}

// pinnedAims draws the headings that would have hit, and where each virtual gun and ghost aimed.
func (p *painter) pinnedAims() {
	s := p.Pinned
	if s == nil {
		return
	}
	if s.Reached && p.Layers[Interval] {
		wedge := p.span(&s.Shot, p.reach(s.HeadingAt(s.Interval.Middle())), s.Interval)
		p.pen.Sector(wedge, p.Theme.Green.Alpha(0.14))
		p.pen.Arc(wedge, 4, p.Theme.Green)
		for _, end := range edges(wedge) {
			p.pen.Line(wedge.Centre, end, 1, p.Theme.Green.Alpha(0.4))
		}
	}
	for i, aim := range s.Aims[1:] {
		if p.Layers[Virtual] {
			p.line(s.Origin, p.along(aim.Heading), 1, p.Theme.AimSymbol(s.Owner, 1+i).Colour.Alpha(0.2))
			p.sign(p.Theme.AimSymbol(s.Owner, 1+i), p.along(aim.Heading), 3.5)
		}
	}
}

// pinnedPaths draws the bullet's own line, and the path that the target took.
func (p *painter) pinnedPaths() {
	s := p.Pinned
	if s == nil {
		return
	}
	end, sign := s.Ended, p.Theme.MarkSymbol(timeline.Missed)
	switch s.Outcome {
	case wave.Hit:
		sign = p.Theme.MarkSymbol(timeline.Hit)
	case wave.Miss, wave.Wall:
		end = p.along(s.Aims[0].Heading, s.Aiming.Sketch.Predicted()...)
	case wave.Intercepted:
	}
	p.line(s.Origin, end, 1.5, p.Theme.BotColour(s.Owner))
	p.pen.Dot(p.Point(s.Origin), 3, p.Theme.BotColour(s.Owner))
	p.sign(sign, end, 4.5)
	const mostKeptClear = 100 // points of the path that tags avoid
	for i, body := range s.Path[1:] {
		p.line(s.Path[i].Pos, body.Pos, 2, p.Theme.Foreground)
		if i < mostKeptClear {
			p.tags = append(p.tags, tag{at: p.Point(body.Pos), clear: 5})
		}
	}
	p.pen.Dot(p.Point(s.Path[0].Pos), 3.5, p.Theme.Foreground)
	p.box(s.Met(), 1.3, p.Theme.Foreground)
	if p.Layers[Prediction] {
		for _, centre := range s.Aiming.Sketch.Predicted() {
			p.tags = append(p.tags, p.boxTag(centre, "predicted", p.Theme.Yellow))
		}
	}
	p.tags = append(p.tags, p.boxTag(s.Met(), "actual", p.Theme.Foreground))
	if s.Path[0].Pos.DistanceTo(s.Met()) > 3*engine.HalfBot {
		p.tags = append(p.tags, tag{at: p.Point(s.Path[0].Pos), clear: 7, text: "when aimed", colour: p.Theme.Muted})
	}
}

// sign draws a symbol that tags keep clear of.
func (p *painter) sign(s theme.Symbol, at geom.Vec, radius float64) {
	s.Draw(p.pen, p.Point(at), radius)
	p.tags = append(p.tags, tag{at: p.Point(at), clear: radius + 5})
}

func (p *painter) boxTag(centre geom.Vec, text string, colour shape.Colour) tag {
	return tag{at: p.Point(centre), clear: engine.HalfBot*p.scale + 2, text: text, colour: colour}
}
