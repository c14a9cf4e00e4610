package guns

import "slices"

// shotNotes keeps what a gun noted for each shot until its wave has passed, and reuses the notes' memory.
type shotNotes[T any] []shotNote[T] // oldest first

type shotNote[T any] struct {
	shot int
	note T
}

func (n *shotNotes[T]) clear() { *n = (*n)[:0] }

// of returns the note for the shot being aimed, which may still hold what was noted for another.
func (n *shotNotes[T]) of(shot int) *T {
	if count := len(*n); count == 0 || (*n)[count-1].shot != shot {
		*n = slices.Grow(*n, 1)[:count+1]
	}
	last := &(*n)[len(*n)-1]
	last.shot = shot
	return &last.note
}

// take removes a shot's note and returns it, or nil if it has none. It is valid until the next is added.
func (n *shotNotes[T]) take(shot int) *T {
	i := slices.IndexFunc(*n, func(s shotNote[T]) bool { return s.shot == shot })
	if i < 0 {
		return nil
	}
	taken, last := (*n)[i], len(*n)-1
	all := append(slices.Delete(*n, i, i+1), taken)
	*n = all[:last]
	return &all[last].note
}
