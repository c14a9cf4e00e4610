package window

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"deflection/assets"
	"deflection/render/internal/shape"
)

// canvas gathers quads and glyphs into as few draw calls as it can.
type canvas struct {
	smooth, flat *ebiten.Shader
	atlas        *atlas
	screen       *ebiten.Image
	clip         image.Rectangle

	// The batch so far.
	shader   *ebiten.Shader
	blend    ebiten.Blend
	vertices []ebiten.Vertex
	indices  []uint32
}

func newCanvas() (*canvas, error) {
	smooth, smoothErr := ebiten.NewShader(assets.ShapeShader)
	flat, flatErr := ebiten.NewShader(assets.FlatShader)
	return &canvas{smooth: smooth, flat: flat, atlas: newAtlas()}, errors.Join(smoothErr, flatErr)
}

func (c *canvas) Clip(r image.Rectangle) {
	c.flush()
	c.clip = r
}

func (c *canvas) Quad(q *shape.Quad) {
	switch {
	case !q.Flat():
		c.use(c.smooth, ebiten.BlendSourceOver)
	case q.Colour.A < 255:
		c.use(c.flat, ebiten.BlendSourceOver)
	default:
		c.use(c.flat, ebiten.BlendCopy)
	}
	v := vertex(q.Colour)
	v.Custom0, v.Custom1 = float32(q.Half.X), float32(q.Half.Y)
	v.Custom2, v.Custom3 = float32(q.Round), float32(q.Stroke)
	for _, corner := range q.Corners {
		v.DstX, v.DstY = float32(corner.At.X), float32(corner.At.Y)
		v.SrcX, v.SrcY = float32(corner.Local.X), float32(corner.Local.Y)
		c.vertices = append(c.vertices, v)
	}
}

func (c *canvas) Glyph(mask *image.Alpha, at image.Point, colour shape.Colour) {
	c.use(c.smooth, ebiten.BlendSourceOver)
	shift := c.atlas.place(mask, c.flush).Sub(mask.Rect.Min)
	v := vertex(colour)
	r := mask.Rect
	for _, corner := range [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} {
		v.DstX, v.DstY = float32(corner.X+at.X), float32(corner.Y+at.Y)
		v.SrcX, v.SrcY = float32(corner.X+shift.X), float32(corner.Y+shift.Y)
		c.vertices = append(c.vertices, v)
	}
}

// vertex returns a vertex with a premultiplied colour.
func vertex(c shape.Colour) ebiten.Vertex {
	alpha := float32(c.A) / 255
	return ebiten.Vertex{ColorR: float32(c.R) / 255 * alpha, ColorG: float32(c.G) / 255 * alpha, ColorB: float32(c.B) / 255 * alpha, ColorA: alpha}
}

func (c *canvas) use(shader *ebiten.Shader, blend ebiten.Blend) {
	if shader != c.shader || blend != c.blend {
		c.flush()
		c.shader, c.blend = shader, blend
	}
}

func (c *canvas) flush() {
	quads := len(c.vertices) / 4
	if quads > 0 && !c.clip.Empty() {
		for i := uint32(len(c.indices) / 6 * 4); len(c.indices) < 6*quads; i += 4 {
			c.indices = append(c.indices, i, i+1, i+2, i, i+2, i+3)
		}
		options := &ebiten.DrawTrianglesShaderOptions{Blend: c.blend, Images: [4]*ebiten.Image{c.atlas.image}}
		c.screen.SubImage(c.clip).(*ebiten.Image).DrawTrianglesShader32(c.vertices, c.indices[:6*quads], c.shader, options)
	}
	c.vertices = c.vertices[:0]
}
