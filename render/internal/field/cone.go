package field

import (
	"fmt"
	"math"
	"strings"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
	"deflection/internal/table"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// cone draws the escape angles, and returns their labels.
func (p *painter) cone() (labels []tag) {
	e := p.Escape
	if e == nil {
		return nil
	}
	owner := p.Studied
	if p.Pinned != nil {
		owner = p.Pinned.Owner
	}
	shot := shotOn(p.arena, e, geom.Vec{})
	if p.Layers[Cone] {
		labels = p.coneEdges(shot, p.Theme.BotColour(owner))
	}
	if p.Layers[Runs] {
		labels = append(labels, p.runs(shot, p.Theme.BotColour(1-owner))...)
	}
	return labels
}

// shotOn returns a shot as it would be on an arena, with both bots moved by a shift.
func shotOn(arena *engine.Arena, e *timeline.Escape, shift geom.Vec) *wave.Shot {
	s, target := e.Shot, e.Seen
	s.Origin, target.Pos = s.Origin.Add(shift), target.Pos.Add(shift)
	s.Arena, s.Target = arena, new(scan.Log).Add(&target, 0)
	return &s
}

func (p *painter) coneEdges(s *wave.Shot, colour shape.Colour) []tag {
	classic, precise := s.Cone(wave.Classic), s.Cone(wave.Precise)
	// A target that runs for the classic angle meets the bullet this far out.
	radius := s.Distance/math.Cos(classic.Forward) + engine.HalfBot
	shaded, dashed := p.span(s, radius, leads(precise)), p.span(s, radius, leads(classic))
	p.pen.Sector(shaded, colour.Alpha(0.06))
	p.pen.Arc(shaded, 1.5, p.Theme.Floor.Mix(colour, 0.1))
	for _, end := range edges(shaded) {
		p.pen.Line(shaded.Centre, end, 1, colour.Alpha(0.45))
	}
	for _, end := range edges(dashed) {
		p.pen.Dashed(dashed.Centre, end, 1, p.Theme.Muted.Alpha(0.6))
	}

	far := geom.Vec{X: 1, Y: 1}.Scale(4*s.Distance + 1000) // further than any run
	open := shotOn(&engine.Arena{Width: 3*far.X + p.arena.Width, Height: 3*far.Y + p.arena.Height}, p.Escape, far).Cone(wave.Precise)
	ends, classicEnds := edges(shaded), edges(dashed)
	longer := p.lastVisible(dashed.Centre, classicEnds[1])
	if other := p.lastVisible(dashed.Centre, classicEnds[0]); other.DistanceTo(dashed.Centre) > 1.5*longer.DistanceTo(dashed.Centre) {
		longer = other
	}
	return []tag{
		{at: p.lastVisible(shaded.Centre, ends[1]), clear: 3, text: edgeLabel("ahead", precise.Forward, open.Forward, classic.Forward), colour: colour},
		{at: p.lastVisible(shaded.Centre, ends[0]), clear: 3, text: edgeLabel("back", precise.Reverse, open.Reverse, classic.Reverse), colour: colour},
		{
			at: dashed.Centre.Add(longer.Sub(dashed.Centre).Scale(0.55)), clear: 3, colour: p.Theme.Muted,
			text: fmt.Sprintf("asin(8/%.4g) = %s", s.Speed, degrees(classic.Forward)),
		},
	}
}

// edgeLabel gives a precise angle, and what takes more of the classic one: the walls, or the target's need to
// turn and speed up. open is the precise angle with no walls.
func edgeLabel(side string, precise, open, classic float64) string {
	label := side + " " + degrees(precise)
	switch {
	case degrees(precise) == degrees(classic):
		return label
	case open-precise > classic-open:
		return label + ", limited by a wall"
	default:
		return label + ", limited by its motion"
	}
}

func degrees(angle float64) string {
	return strings.Replace(table.Style{Scale: 1, Decimals: 1}.Number(geom.Degrees(angle)), "-", "−", 1) + "°"
}

// lastVisible returns the last point of a line on screen that is both on the floor and in view.
func (p *painter) lastVisible(from, to geom.Vec) geom.Vec {
	r, run := p.floor().Intersect(p.View).Inset(6, 6), to.Sub(from)
	share := 1.0
	for _, axis := range [2][4]float64{{from.X, run.X, r.X, r.Right()}, {from.Y, run.Y, r.Y, r.Bottom()}} {
		if axis[1] != 0 {
			share = min(share, max((axis[2]-axis[0])/axis[1], (axis[3]-axis[0])/axis[1]))
		}
	}
	return from.Add(run.Scale(max(share, 0)))
}

// runs draws the drives that reach the precise edges and, ahead, the two ideal runs: straight, and in orbit.
func (p *painter) runs(s *wave.Shot, colour shape.Colour) []tag {
	for _, way := range [2]float64{1, -1} {
		path := s.EscapeRun(way)
		for i := 1; i < len(path); i++ {
			p.line(path[i-1], path[i], 2, colour)
		}
		p.pen.Dot(p.Point(path[len(path)-1]), 3.5, colour)
	}
	classic, orbit := wave.Classic.Open(s.Speed), wave.Orbit.Open(s.Speed)
	straightEnd := p.Point(s.Origin.Project(s.HeadingAt(classic), s.Distance/math.Cos(classic)))
	circle := p.span(s, s.Distance, wave.Interval{High: orbit})
	start, orbitEnd := edges(circle)[0], edges(circle)[1]
	p.pen.Dashed(start, straightEnd, 1.3, p.Theme.Foreground)
	p.pen.DashedArc(circle, 1.3, p.Theme.Foreground)
	p.pen.Dot(straightEnd, 3, p.Theme.Foreground)
	p.pen.Dot(orbitEnd, 3, p.Theme.Foreground)
	var labels []tag
	for _, t := range []tag{{at: straightEnd, text: "straight " + degrees(classic)}, {at: orbitEnd, text: "orbit " + degrees(orbit)}} {
		if p.floor().Contains(t.at) {
			t.clear, t.colour = 5, p.Theme.Foreground
			labels = append(labels, t)
		}
	}
	return labels
}
