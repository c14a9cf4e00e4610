// Package field draws the battlefield at one moment of a match.
package field

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

// Scene is the field at one moment.
type Scene struct {
	Viewport
	Cast    []scenarios.Bot
	Round   *timeline.Round
	Frame   *timeline.Frame
	Theme   *theme.Theme
	Layers  Layers
	Studied int              // the bot whose gun is under study
	Escape  *timeline.Escape // of the shot whose cone is drawn; may be nil
	Pinned  *timeline.Shot   // drawn in full, in place of what the guns expect now; may be nil
	Ghost   Ghost
}

// Ghost is the one that is drawn beside the real gun. The zero value is none.
type Ghost struct {
	Sketch *timeline.Sketch
	Name   string
	Symbol theme.Symbol
}

// painter is a scene being drawn.
type painter struct {
	*Scene
	pen  *shape.Pen
	tags []tag
}

// Draw fills the viewport's view.
func (s *Scene) Draw(pen *shape.Pen) {
	defer pen.Clip(s.View)()
	p := &painter{Scene: s, pen: pen}
	p.ground()
	restore := pen.Clip(s.floor())
	labels := p.cone()
	p.trails()
	p.waves()
	p.pinnedAims()
	p.sketches(false)
	restore()
	names := p.tanks()
	restore = pen.Clip(s.floor())
	labels = append(p.ghost(), labels...)
	p.sketches(true)
	p.pinnedPaths()
	p.intervals()
	p.bullets()
	p.bursts()
	restore()
	p.tags = append(p.tags, names...)
	for _, label := range labels {
		label.spare = true
		p.tags = append(p.tags, label)
	}
	p.placeTags()
}

func (p *painter) ground() {
	floor := p.floor()
	p.pen.Frame(p.View, floor, p.Theme.Backdrop)
	p.pen.Frame(floor.Inset(-1, -1), floor, p.Theme.Rule.Mix(p.Theme.Faint, 0.25))
	p.pen.Fill(floor, p.Theme.Floor)
	const closest = 40 // points between lines
	step, line := max(math.Pow(10, math.Ceil(math.Log10(closest/p.scale)))*p.scale, closest), p.Theme.Floor.Mix(p.Theme.Rule, 0.3)
	for x := floor.X + step; x < min(floor.Right()-1, p.View.Right()); x += step {
		p.pen.Fill(shape.Rect{X: x, Y: floor.Y, W: 1, H: floor.H}, line)
	}
	for y := floor.Bottom() - step; y > max(floor.Y+1, p.View.Y); y -= step {
		p.pen.Fill(shape.Rect{X: floor.X, Y: y, W: floor.W, H: 1}, line)
	}
}

func (p *painter) trails() {
	if !p.Layers[Trails] {
		return
	}
	for i, trail := range p.Frame.Trails {
		for k := 1; k < len(trail); k++ {
			p.line(trail[k-1].Pos, trail[k].Pos, 1.5, p.Theme.BotColour(i).Alpha(0.5*float64(k)/float64(len(trail))))
		}
	}
}

func (p *painter) line(from, to geom.Vec, width float64, c shape.Colour) {
	p.pen.Line(p.Point(from), p.Point(to), width, c)
}

// box outlines a bot's box.
func (p *painter) box(centre geom.Vec, width float64, c shape.Colour) {
	side := max(2*engine.HalfBot*p.scale, 4)
	p.pen.Box(shape.Box{Centre: p.Point(centre), Length: side, Width: side, Stroke: width}, c)
}

func (p *painter) bullets() {
	for _, b := range p.Frame.Bullets {
		at := p.Point(b.Pos)
		back := shape.Dir(b.Heading).Scale(-max(7*p.scale, 3))
		colour := p.Theme.BotColour(b.Owner)
		radius := (2 + b.Power/2) * geom.Clamp(p.scale, 0.8, 1.6)
		for i := range 3 {
			p.pen.Line(at.Add(back.Scale(float64(i))), at.Add(back.Scale(float64(i+1))), radius*0.8, colour.Alpha(0.55-0.2*float64(i)))
		}
		p.pen.Dot(at, radius+3, colour.Alpha(0.22))
		p.pen.Dot(at, radius, colour.Mix(p.Theme.Foreground, 0.55))
	}
}

// bursts marks the places of the latest hits, wall hits and rams.
func (p *painter) bursts() {
	const life = 10 // ticks
	for _, m := range p.Round.Marks {
		age := float64(p.Frame.Tick-m.Tick) / life
		if age >= 0 && age < 1 && (m.Kind == timeline.Hit || m.Kind == timeline.HitWall || m.Kind == timeline.Rammed) {
			burst := shape.Arc{Centre: p.Point(m.At), Radius: (7 + 20*age) * max(p.scale, 0.5), To: geom.Tau}
			p.pen.Arc(burst, 2.5-1.5*age, p.Theme.MarkSymbol(m.Kind).Colour.Alpha(1-age))
		}
	}
}

// ShotAt returns the shot whose bullet, or else whose wave, is drawn at a point, or nil.
func (s *Scene) ShotAt(point geom.Vec) (found *timeline.Shot) {
	const reach = 8 // points
	best, at := float64(reach), s.Field(point)
	for _, shot := range s.Round.Shots {
		if !shot.Flying(s.Frame.Tick) {
			continue
		}
		radius, gap := shot.Radius(s.Frame.Tick), math.Inf(1)
		if s.Layers[Waves] && s.floor().Contains(point) {
			gap = math.Abs(at.DistanceTo(shot.Origin)-radius) * s.scale
		}
		if toBullet := at.DistanceTo(shot.Origin.Project(shot.Aims[0].Heading, radius)) * s.scale; toBullet < 2*reach {
			gap = toBullet - 2*reach
		}
		if gap < best {
			best, found = gap, shot
		}
	}
	return found
}
