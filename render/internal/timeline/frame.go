// Package timeline makes a match that only plays forward into one that can be looked at from any moment.
//
// Strategies cannot be copied, so a [Timeline] records each [Round] whole, keeps a few around the moment in
// view, and plays the match again from its seed for any other. So each [Shot] already knows how it ends.
package timeline

import (
	"math"
	"unsafe"

	"deflection/engine"
	"deflection/engine/bot"
)

// Moment is a tick of a round. Where one is asked for, a negative tick counts from the round's end, with
// −1 for the last, and a moment past the end of a round or of the match stands for that end.
type Moment struct{ Round, Tick int }

// End is past the last tick of any round.
const End = math.MaxInt32

// Frame is all that can be drawn of one moment.
type Frame struct {
	Moment
	Bots    []engine.Bot
	Bullets []engine.Bullet
	Orders  []engine.Orders // nil if they are not known
	Trails  [][]engine.Body // each bot's latest ticks, oldest first
	Sides   []Side          // nil in a melee
	Escape  *Escape         // of a shot that the studied bot would fire now, if there is one
	Log     []Line          // the latest lines printed in this round, oldest first
}

// Side is what one bot of a duel thinks, and how it has done.
type Side struct {
	Sketch *Sketch
	Ghosts []*Sketch
	Ranks  []bot.Rank
	Stats  *Stats
}

// Line is something that a strategy printed.
type Line struct {
	Tick, Bot int
	Text      string
}

// size estimates the bytes that a frame keeps alive.
func (f *Frame) size() int {
	const fixed, perBot = 500, 250
	size := fixed + perBot*len(f.Bots) + bytesOf(f.Bullets)
	for _, side := range f.Sides {
		size += bytesOf(side.Ranks) + side.sketchSize()
	}
	return size
}

func (s *Side) sketchSize() int {
	size := s.Sketch.size
	for _, ghost := range s.Ghosts {
		size += ghost.size
	}
	return size
}

func bytesOf[T any](items []T) int {
	var item T
	return cap(items) * int(unsafe.Sizeof(item))
}

// appendLatest adds an item to the latest few, without touching what earlier frames hold of the same array.
func appendLatest[T any](items []T, item T, most int) []T {
	items = append(items, item)
	return items[max(len(items)-most, 0):]
}
