// Package picture draws a screen with no display, and writes it as a PNG or a GIF.
package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"deflection/engine/geom"
	"deflection/render/internal/screen"
	"deflection/render/internal/shape"
)

// Draw returns the screen as a picture, with so many pixels to a point.
func Draw(s *screen.Screen, size image.Point, density float64) *image.RGBA {
	c := &canvas{RGBA: image.NewRGBA(image.Rectangle{Max: size})}
	s.Draw(c, size, density)
	return c.RGBA
}

// canvas does in software what the window's shader does. Its pixels are opaque once drawn on.
type canvas struct {
	*image.RGBA
	clip image.Rectangle
}

func (c *canvas) Clip(r image.Rectangle) { c.clip = r.Intersect(c.Rect) }

func (c *canvas) blend(x, y int, colour shape.Colour, cover float64) {
	share, pixel := uint32(cover*float64(colour.A)+0.5), c.Pix[c.PixOffset(x, y):][:4]
	for i, channel := range [3]uint8{colour.R, colour.G, colour.B} {
		pixel[i] = uint8((uint32(channel)*share + uint32(pixel[i])*(255-share) + 127) / 255)
	}
	pixel[3] = 255
}

func (c *canvas) Glyph(mask *image.Alpha, at image.Point, colour shape.Colour) {
	r := mask.Rect.Add(at).Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.blend(x, y, colour, float64(mask.AlphaAt(x-at.X, y-at.Y).A)/255)
		}
	}
}

// Quad paints the pixels whose centres lie in the patch, so that patches that share a side never overlap.
func (c *canvas) Quad(q *shape.Quad) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, corner := range q.Corners {
		top, bottom = min(top, corner.At.Y), max(bottom, corner.At.Y)
	}
	flat, solid := q.Flat(), image.NewUniform(color.RGBA(q.Colour))
	for y, end := centres(top, bottom, c.clip.Min.Y, c.clip.Max.Y); y < end; y++ {
		left, right := crossings(q, float64(y)+0.5)
		x, end := centres(left.At.X, right.At.X, c.clip.Min.X, c.clip.Max.X)
		if flat && q.Colour.A == 255 {
			draw.Draw(c.RGBA, image.Rectangle{image.Pt(x, y), image.Pt(end, y+1)}, solid, image.Point{}, draw.Src)
			continue
		}
		slope := right.Local.Sub(left.Local).Scale(1 / (right.At.X - left.At.X))
		for ; x < end; x++ {
			if flat {
				c.blend(x, y, q.Colour, 1)
			} else if cover := q.Cover(left.Local.Add(slope.Scale(float64(x) + 0.5 - left.At.X))); cover > 0 {
				c.blend(x, y, q.Colour, cover)
			}
		}
	}
}

// centres returns the range of pixels, within limits, whose centres lie from low up to high.
func centres(low, high float64, first, end int) (int, int) {
	pixel := func(x float64) int { return int(geom.Clamp(math.Ceil(x-0.5), float64(first), float64(end))) }
	return pixel(low), pixel(high)
}

// crossings returns where a level line enters and leaves a patch.
func crossings(q *shape.Quad, y float64) (left, right shape.Corner) {
	left.At.X, right.At.X = math.Inf(1), math.Inf(-1)
	for i, a := range q.Corners {
		b := q.Corners[(i+1)%len(q.Corners)]
		if a.At.Y > b.At.Y {
			a, b = b, a
		}
		if y < a.At.Y || y >= b.At.Y {
			continue
		}
		share := (y - a.At.Y) / (b.At.Y - a.At.Y)
		at := shape.Corner{At: a.At.Add(b.At.Sub(a.At).Scale(share)), Local: a.Local.Add(b.Local.Sub(a.Local).Scale(share))}
		if at.At.X < left.At.X {
			left = at
		}
		if at.At.X > right.At.X {
			right = at
		}
	}
	return left, right
}
