package shape

import (
	"image"
	"image/draw"
	"math"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a typeface at a size in points.
type Font struct {
	Family Family
	Size   float64
}

// Family is one of the Go fonts.
type Family uint8

// The families.
const (
	Regular Family = iota
	Medium
	Mono
)

// phases is how many places within a pixel a glyph can start at.
const phases = 4

// face is a font at the pen's scale, with the glyphs that it has drawn.
type face struct {
	font.Face
	glyphs map[rune]*glyph
}

type glyph struct {
	char    rune
	advance float64 // in pixels
	masks   [phases]*image.Alpha
}

func (p *Pen) face(f Font) *face {
	if p.faces[f] == nil {
		// Neither call can fail on the fonts built in.
		parsed, _ := opentype.Parse([...][]byte{goregular.TTF, gomedium.TTF, gomono.TTF}[f.Family])
		sized, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: f.Size * p.scale, DPI: 72})
		p.faces[f] = &face{sized, map[rune]*glyph{}}
	}
	return p.faces[f]
}

// glyph takes a tab or a line break for a space, and what the font lacks for its empty box.
func (f *face) glyph(char rune) *glyph {
	if g := f.glyphs[char]; g != nil {
		return g
	}
	const missing = '□'
	advance, known := f.GlyphAdvance(char)
	switch {
	case unicode.IsSpace(char) && char != ' ':
		return f.glyph(' ')
	case !known && char != missing:
		return f.glyph(missing)
	}
	f.glyphs[char] = &glyph{char: char, advance: float64(advance) / 64}
	return f.glyphs[char]
}

func (f *face) mask(g *glyph, phase int) *image.Alpha {
	if g.masks[phase] == nil {
		bounds, source, from, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, g.char)
		mask := image.NewAlpha(bounds)
		draw.Draw(mask, bounds, source, from, draw.Src)
		// Light text on a dark ground looks thin when it is blended without regard to gamma.
		for i, cover := range mask.Pix {
			mask.Pix[i] = uint8(255*math.Pow(float64(cover)/255, 0.8) + 0.5)
		}
		g.masks[phase] = mask
	}
	return g.masks[phase]
}
