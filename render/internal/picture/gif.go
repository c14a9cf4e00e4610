package picture

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
)

// GIF collects pictures of one size into a GIF that loops. The zero value is empty.
type GIF struct {
	gif  gif.GIF
	last *image.RGBA
}

// The time that a picture shows for, in hundredths of a second.
const frameDelay, lastDelay = 4, 150

// Add appends a picture. Only the pixels that differ from the one before are stored, in a palette of their own.
func (f *GIF) Add(picture *image.RGBA) {
	counts, changed := map[color.RGBA]int{}, image.Rectangle{}
	f.eachChange(picture, func(x, y int, c color.RGBA) {
		counts[c]++
		changed = changed.Union(image.Rect(x, y, x+1, y+1))
	})
	changed = cmp.Or(changed, image.Rect(0, 0, 1, 1)) // a frame cannot be empty
	colours := palette(counts)
	frame, indexes := image.NewPaletted(changed, append(color.Palette{color.RGBA{}}, colours...)), map[color.RGBA]uint8{}
	for c := range counts {
		indexes[c] = uint8(1 + colours.Index(c))
	}
	f.eachChange(picture, func(x, y int, c color.RGBA) { frame.SetColorIndex(x, y, indexes[c]) })
	f.gif.Image = append(f.gif.Image, frame)
	f.gif.Delay = append(f.gif.Delay, frameDelay)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
	f.last = picture
}

func (f *GIF) eachChange(picture *image.RGBA, visit func(x, y int, c color.RGBA)) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if i := y*picture.Stride + 4*x; f.last == nil || [4]byte(picture.Pix[i:]) != [4]byte(f.last.Pix[i:]) {
				visit(x, y, picture.RGBAAt(x, y))
			}
		}
	}
}

// palette picks up to 255 colours, the commonest first, each at some distance from those before it. So
// flat areas keep their exact colour, and a bright speck is not outvoted by the greys of the text.
func palette(counts map[color.RGBA]int) color.Palette {
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	const most, flat = 255, 32 // the commonest few are taken however close they are
	for gap := 2; ; gap += 2 {
		var chosen color.Palette
		for _, c := range colours {
			near := func(other color.Color) bool { return squaredDistance(c, other.(color.RGBA)) < gap*gap }
			if len(chosen) < flat || len(chosen) <= most && !slices.ContainsFunc(chosen, near) {
				chosen = append(chosen, c)
			}
		}
		if len(chosen) <= most {
			return chosen
		}
	}
}

// Write writes the GIF, which must have a picture. It rests on the last before it loops.
func (f *GIF) Write(w io.Writer) error {
	f.gif.Delay[len(f.gif.Delay)-1] = lastDelay
	return gif.EncodeAll(w, &f.gif)
}

func squaredDistance(a, b color.RGBA) int {
	squared := func(x, y uint8) int { return (int(x) - int(y)) * (int(x) - int(y)) }
	return squared(a.R, b.R) + squared(a.G, b.G) + squared(a.B, b.B)
}
