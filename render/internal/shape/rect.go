package shape

import "deflection/engine/geom"

// Rect is an upright rectangle. A layout is made by cutting strips off one.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size around a centre.
func Around(centre geom.Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the x of the right side.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower side.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() geom.Vec { return geom.Vec{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// Contains reports whether a point lies inside.
func (r Rect) Contains(p geom.Vec) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns r with each side moved inward.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect returns the part that both share.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// Within returns r moved as little as it takes to lie inside s.
func (r Rect) Within(s Rect) Rect {
	r.X, r.Y = max(min(r.X, s.Right()-r.W), s.X), max(min(r.Y, s.Bottom()-r.H), s.Y)
	return r
}

// CutTop removes a strip from the top, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}
