package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const atlasSide = 1024

// atlas keeps glyphs in one texture, in rows.
type atlas struct {
	image  *ebiten.Image
	places map[*image.Alpha]image.Point
	next   image.Point
	bottom int // of the present row
}

func newAtlas() *atlas {
	bounds := image.Rect(0, 0, atlasSide, atlasSide)
	return &atlas{image: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}), places: map[*image.Alpha]image.Point{}}
}

// place returns where a mask lies in the texture. When that is full, it calls flush and starts again.
func (a *atlas) place(mask *image.Alpha, flush func()) image.Point {
	if at, known := a.places[mask]; known || mask.Rect.Empty() {
		return at
	}
	size := mask.Rect.Size()
	if a.next.X+size.X > atlasSide {
		a.next = image.Pt(0, a.bottom)
	}
	if a.next.Y+size.Y > atlasSide {
		flush()
		clear(a.places)
		a.next, a.bottom = image.Point{}, 0
	}
	pixels, at := make([]byte, 0, 4*len(mask.Pix)), a.next
	for _, cover := range mask.Pix {
		pixels = append(pixels, cover, cover, cover, cover)
	}
	a.image.SubImage(image.Rectangle{at, at.Add(size)}).(*ebiten.Image).WritePixels(pixels)
	a.places[mask] = at
	a.next.X = at.X + size.X
	a.bottom = max(a.bottom, at.Y+size.Y)
	return at
}
