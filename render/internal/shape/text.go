package shape

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Style is how text looks.
type Style struct {
	Font
	Colour Colour
	Align  float64 // from 0, left, to 1, right
}

// In returns the style in another colour.
func (s Style) In(c Colour) Style { return Style{s.Font, c, s.Align} }

// Centred returns the style with centred text.
func (s Style) Centred() Style { return Style{s.Font, s.Colour, 0.5} }

// Right returns the style with text against the right side.
func (s Style) Right() Style { return Style{s.Font, s.Colour, 1} }

// Leading returns the height of a line in a paragraph.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.4) }

// Width returns the width of a line of text.
func (p *Pen) Width(text string, s Style) (width float64) {
	f := p.face(s.Font)
	for _, char := range text {
		width += f.glyph(char).advance
	}
	return width / p.scale
}

// fitting returns the length of the longest start of text that fits a width.
func (p *Pen) fitting(text string, s Style, width float64) int {
	f, room := p.face(s.Font), width*p.scale+1e-6
	for i, char := range text {
		room -= f.glyph(char).advance
		if room < 0 {
			return i
		}
	}
	return len(text)
}

// shorten keeps the end of a text as well as its start, since specs and paths tend to differ there.
func (p *Pen) shorten(text string, s Style, width float64) string {
	backward := []rune(text)
	slices.Reverse(backward)
	end := "…" + text[len(text)-p.fitting(string(backward), s, width/3):]
	return text[:p.fitting(text, s, width-p.Width(end, s))] + end
}

// Text draws one line, centred in the rectangle's height. What is too long loses its middle, and
// then Text returns false.
func (p *Pen) Text(r Rect, text string, s Style) (whole bool) {
	whole = p.fitting(text, s, r.W) == len(text)
	if !whole {
		text = p.shorten(text, s, r.W)
	}
	if seen := p.Visible(r); !(seen.W > 0 && seen.H > 0) {
		return whole
	}
	const capHeight = 0.72
	f, baseline := p.face(s.Font), p.pixel(r.Centre().Y+s.Size*capHeight/2)
	x := float64(p.pixel(r.X + (r.W-p.Width(text, s))*s.Align))
	for _, char := range text {
		g, left := f.glyph(char), math.Floor(x)
		if g.char != ' ' {
			p.canvas.Glyph(f.mask(g, int((x-left)*phases)), image.Pt(int(left), baseline), s.Colour)
		}
		x += g.advance
	}
	return whole
}

// Wrap breaks text into at most so many lines of a width, between words where it can. The last takes all
// that is left.
func (p *Pen) Wrap(text string, s Style, width float64, most int) (lines []string) {
	for text != "" && len(lines) < most-1 {
		line, _, _ := strings.Cut(text, "\n")
		if end := p.fitting(line, s, width); end < len(line) {
			if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 {
				end = space
			}
			_, first := utf8.DecodeRuneInString(line)
			line = line[:max(end, first)]
		}
		lines, text = append(lines, line), text[len(line):]
		if text != "" && (text[0] == ' ' || text[0] == '\n') {
			text = text[1:]
		}
	}
	if text != "" {
		lines = append(lines, text)
	}
	return lines
}

// Lines draws lines of text, and cuts them off the top of r.
func (p *Pen) Lines(r *Rect, lines []string, s Style) {
	for _, line := range lines {
		p.Text(r.CutTop(s.Leading()), line, s)
	}
}
