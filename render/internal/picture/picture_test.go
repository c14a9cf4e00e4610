package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
)

func drawn(paint func(p *shape.Pen)) *image.RGBA {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, 100, 100))}
	var pen shape.Pen
	pen.Fill(pen.Begin(c, c.Rect.Max, 1), shape.RGB(0))
	paint(&pen)
	return c.RGBA
}

func TestShapesCoverTheirAreaOnce(t *testing.T) {
	half, centre := shape.RGB(0xffffff).Alpha(0.5), geom.Vec{X: 50.3, Y: 49.6}
	circle := shape.Arc{Centre: centre, Radius: 40, To: geom.Tau}
	for name, c := range map[string]struct {
		paint func(p *shape.Pen)
		area  float64
	}{
		"dot":    {func(p *shape.Pen) { p.Dot(centre, 20, half) }, geom.Tau / 2 * 20 * 20},
		"line":   {func(p *shape.Pen) { p.Line(geom.Vec{X: 10, Y: 10}, geom.Vec{X: 40, Y: 50}, 3, half) }, 150},
		"arc":    {func(p *shape.Pen) { p.Arc(circle, 2, half) }, geom.Tau * 40 * 2},
		"sector": {func(p *shape.Pen) { p.Sector(circle, half) }, geom.Tau / 2 * 40 * 40},
		"frame":  {func(p *shape.Pen) { p.Frame(shape.Rect{W: 50, H: 50}, shape.Rect{X: 10, Y: -5, W: 20, H: 20}, half) }, 2500 - 300},
	} {
		picture, area := drawn(c.paint), 0.0
		for i := 0; i < len(picture.Pix); i += 4 {
			require.LessOrEqual(t, picture.Pix[i], half.A, name)
			area += float64(picture.Pix[i]) / float64(half.A)
		}
		assert.InEpsilon(t, c.area, area, 0.02, name)
	}
}

func TestAGIFPlaysBackAsItsPictures(t *testing.T) {
	var film GIF
	var pictures []*image.RGBA
	for _, x := range []float64{20, 40, 40, 75} {
		picture := drawn(func(p *shape.Pen) {
			for i := range 1000 { // more greys and browns than a palette holds
				p.Fill(shape.Rect{X: float64(i % 100), Y: float64(i / 100), W: 1, H: 1}, shape.Colour{R: uint8(i % 100), G: uint8(i / 10), B: 40, A: 255})
			}
			p.Dot(geom.Vec{X: x, Y: 50}, 1.5, shape.RGB(0x2fd0a2))
		})
		film.Add(picture)
		pictures = append(pictures, picture)
	}
	var file bytes.Buffer
	require.NoError(t, film.Write(&file))
	decoded, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	require.Len(t, decoded.Image, len(pictures))
	shown := image.NewRGBA(pictures[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		assert.InDeltaSlice(t, pictures[i].Pix, shown.Pix, 8, "frame %d", i)
		assert.Equal(t, color.RGBA{A: 255}, shown.RGBAAt(99, 99), "a flat colour stays exact")
	}
}
