package guns

import "slices"

// notebook keeps what a gun noted for each shot until its wave has passed, and reuses the notes' memory.
type notebook[T any] struct {
	pages []page[T] // of the shots in the air, oldest first
}

type page[T any] struct {
	shot int
	note T
}

func (b *notebook[T]) clear() { b.pages = b.pages[:0] }

// page returns the note for the shot being aimed, which may still hold what was noted for another.
func (b *notebook[T]) page(shot int) *T {
	if n := len(b.pages); n == 0 || b.pages[n-1].shot != shot {
		b.pages = slices.Grow(b.pages, 1)[:n+1]
	}
	last := &b.pages[len(b.pages)-1]
	last.shot = shot
	return &last.note
}

// take removes a shot's note and returns it, or nil if it has none. It is valid until the next call of page.
func (b *notebook[T]) take(shot int) *T {
	i := slices.IndexFunc(b.pages, func(p page[T]) bool { return p.shot == shot })
	if i < 0 {
		return nil
	}
	spent, last := b.pages[i], len(b.pages)-1
	all := append(slices.Delete(b.pages, i, i+1), spent)
	b.pages = all[:last]
	return &all[last].note
}
