package shape

import (
	"image"
	"math"

	"deflection/engine/geom"
)

// Pen draws on a canvas in points, each of which is some number of pixels. The zero value is ready for [Pen.Begin].
type Pen struct {
	canvas Canvas
	scale  float64
	clip   Rect
	quad   Quad // reused, since the canvas is an interface and would move each one to the heap
	faces  map[Font]*face
}

// Begin starts a picture of a size in pixels, and returns its bounds in points.
func (p *Pen) Begin(c Canvas, size image.Point, scale float64) Rect {
	if scale != p.scale {
		p.faces = map[Font]*face{}
	}
	p.canvas, p.scale = c, scale
	p.setClip(Rect{W: float64(size.X) / scale, H: float64(size.Y) / scale})
	return p.clip
}

// Clip narrows drawing to a rectangle, until restore is called.
func (p *Pen) Clip(r Rect) (restore func()) {
	before := p.clip
	p.setClip(before.Intersect(r))
	return func() { p.setClip(before) }
}

// Visible returns the part of a rectangle that drawing can reach.
func (p *Pen) Visible(r Rect) Rect { return p.clip.Intersect(r) }

func (p *Pen) setClip(r Rect) {
	p.clip = r
	p.canvas.Clip(image.Rect(p.pixel(r.X), p.pixel(r.Y), p.pixel(r.Right()), p.pixel(r.Bottom())))
}

func (p *Pen) pixel(x float64) int { return int(math.Round(x * p.scale)) }

// snap moves a rectangle's sides to whole pixels, so that they are sharp.
func (p *Pen) snap(r Rect) Rect {
	x, y := p.pixel(r.X), p.pixel(r.Y)
	w, h := max(p.pixel(r.Right())-x, 1), max(p.pixel(r.Bottom())-y, 1)
	return Rect{float64(x) / p.scale, float64(y) / p.scale, float64(w) / p.scale, float64(h) / p.scale}
}

// emit converts a quad from points to pixels, and draws it unless it is out of sight or not finite.
func (p *Pen) emit(q Quad) {
	low, high := q.Corners[0].At, q.Corners[0].At
	for i, c := range q.Corners {
		low, high = geom.Vec{X: min(low.X, c.At.X), Y: min(low.Y, c.At.Y)}, geom.Vec{X: max(high.X, c.At.X), Y: max(high.Y, c.At.Y)}
		q.Corners[i] = Corner{c.At.Scale(p.scale), c.Local.Scale(p.scale)}
	}
	const vast = 1e9
	if high.X > p.clip.X && low.X < p.clip.Right() && high.Y > p.clip.Y && low.Y < p.clip.Bottom() && high.DistanceTo(low) < vast {
		q.Half = q.Half.Scale(p.scale)
		q.Round, q.Stroke = q.Round*p.scale, q.Stroke*p.scale
		p.quad = q
		p.canvas.Quad(&p.quad)
	}
}

// Box is a rounded box at any angle.
type Box struct {
	Centre        geom.Vec
	Along         geom.Vec // a unit vector; zero stands for rightward
	Length, Width float64
	Round, Stroke float64 // as in a [Quad]
}

// Box draws a box with smooth edges.
func (p *Pen) Box(b Box, c Colour) {
	if b.Length <= 0 || b.Width <= 0 || c.A == 0 {
		return
	}
	if b.Along == (geom.Vec{}) {
		b.Along.X = 1
	}
	q := Quad{Half: geom.Vec{X: b.Length / 2, Y: b.Width / 2}, Round: min(b.Round, b.Length/2, b.Width/2), Stroke: b.Stroke, Colour: c}
	fringe := 0.75 / p.scale
	for i, sign := range [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		local := geom.Vec{X: sign.X * (q.Half.X + fringe), Y: sign.Y * (q.Half.Y + fringe)}
		q.Corners[i] = Corner{b.Centre.Add(b.Along.Scale(local.X)).Add(b.Along.Right().Scale(local.Y)), local}
	}
	p.emit(q)
}

// Fill paints a rectangle. It is the cheapest way to cover many pixels.
func (p *Pen) Fill(r Rect, c Colour) {
	r = p.Visible(r)
	if r.W > 1e-6 && r.H > 1e-6 {
		r = p.snap(r)
		p.patch(c, geom.Vec{X: r.X, Y: r.Y}, geom.Vec{X: r.Right(), Y: r.Y}, geom.Vec{X: r.Right(), Y: r.Bottom()}, geom.Vec{X: r.X, Y: r.Bottom()})
	}
}

// Frame paints the part of a rectangle that lies outside a hole.
func (p *Pen) Frame(r, hole Rect, c Colour) {
	hole = hole.Intersect(r)
	p.Fill(r.CutTop(hole.Y-r.Y), c)
	p.Fill(r.CutBottom(r.Bottom()-hole.Bottom()), c)
	p.Fill(r.CutLeft(hole.X-r.X), c)
	p.Fill(r.CutRight(r.Right()-hole.Right()), c)
}

func (p *Pen) patch(colour Colour, a, b, c, d geom.Vec) {
	p.emit(Quad{Corners: [4]Corner{{At: a}, {At: b}, {At: c}, {At: d}}, Colour: colour})
}

// Rounded paints a rectangle with round corners or, unless stroke is zero, its outline.
func (p *Pen) Rounded(r Rect, round, stroke float64, c Colour) {
	r = p.snap(r)
	p.Box(Box{Centre: r.Centre(), Length: r.W, Width: r.H, Round: round, Stroke: stroke}, c)
}

// Dot paints a disc.
func (p *Pen) Dot(at geom.Vec, radius float64, c Colour) {
	p.Box(Box{Centre: at, Length: 2 * radius, Width: 2 * radius, Round: radius}, c)
}

// Line draws a line with square ends, so that the lines of a path do not overlap.
func (p *Pen) Line(from, to geom.Vec, width float64, c Colour) {
	run := to.Sub(from)
	p.Box(Box{Centre: from.Add(run.Scale(0.5)), Along: run.Unit(), Length: run.Len(), Width: width}, c)
}

// A dash and its gap take so many points, of which the dash has this share.
const dashPeriod, dashShare, mostDashes = 9, 0.55, 400

// Dashed draws a broken line.
func (p *Pen) Dashed(from, to geom.Vec, width float64, c Colour) {
	length, along := from.DistanceTo(to), to.Sub(from).Unit()
	period := max(dashPeriod, length/mostDashes)
	for at := 0.0; at < length; at += period {
		p.Line(from.Add(along.Scale(at)), from.Add(along.Scale(min(at+period*dashShare, length))), width, c)
	}
}

// Triangle paints a triangle in an opaque colour.
func (p *Pen) Triangle(a, b, c geom.Vec, colour Colour) {
	p.patch(colour, a, b, c, c)
	for _, side := range [3][2]geom.Vec{{a, b}, {b, c}, {c, a}} {
		p.Line(side[0], side[1], 1.2/p.scale, colour)
	}
}

// Dir returns the unit vector along a heading.
func Dir(heading float64) geom.Vec {
	v := geom.Dir(heading)
	return geom.Vec{X: v.X, Y: -v.Y}
}

// Arc is a part of a circle, between two headings in either order.
type Arc struct {
	Centre           geom.Vec
	Radius, From, To float64
}

// chords calls visit with the directions to the ends of chords that stay within a fifth of a pixel of the arc.
func (p *Pen) chords(a Arc, visit func(from, to geom.Vec)) {
	const mostChords = 512
	sweep := geom.Clamp(a.To-a.From, -geom.Tau, geom.Tau)
	count := min(math.Ceil(math.Abs(sweep)*math.Sqrt(max(a.Radius*p.scale, 8)/1.6)), mostChords)
	from := Dir(a.From)
	for i := 1.0; i <= count; i++ {
		to := Dir(a.From + sweep*i/count)
		visit(from, to)
		from = to
	}
}

// Arc draws an arc as a strip that is no wider than it has to be.
func (p *Pen) Arc(a Arc, width float64, c Colour) {
	reach := width/2 + 0.75/p.scale
	corner := func(dir geom.Vec, out float64) Corner {
		return Corner{a.Centre.Add(dir.Scale(a.Radius + out)), geom.Vec{Y: out}}
	}
	p.chords(a, func(from, to geom.Vec) {
		corners := [4]Corner{corner(from, -reach), corner(from, reach), corner(to, reach), corner(to, -reach)}
		p.emit(Quad{Corners: corners, Half: geom.Vec{X: reach, Y: width / 2}, Colour: c})
	})
}

// DashedArc draws a broken arc.
func (p *Pen) DashedArc(a Arc, width float64, c Colour) {
	dashes := geom.Clamp(math.Round(math.Abs(a.To-a.From)*a.Radius/dashPeriod), 1, mostDashes)
	step := (a.To - a.From) / dashes
	for i := 0.0; i < dashes; i++ {
		p.Arc(Arc{a.Centre, a.Radius, a.From + i*step, a.From + (i+dashShare)*step}, width, c)
	}
}

// Sector paints the wedge under an arc. Its edges are not smooth, so it suits a faint colour.
func (p *Pen) Sector(a Arc, c Colour) {
	p.chords(a, func(from, to geom.Vec) {
		p.patch(c, a.Centre, a.Centre, a.Centre.Add(from.Scale(a.Radius)), a.Centre.Add(to.Scale(a.Radius)))
	})
}
