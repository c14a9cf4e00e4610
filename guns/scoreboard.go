package guns

import (
	"math"

	"deflection/engine/bot"
)

// scoreboard rates virtual guns by the shots that they would have fired.
type scoreboard struct {
	ratings []float64 // by gun: an estimate of its chance to hit
	waves   float64
	leader  int // the first of the highest rated
}

func newScoreboard(guns int) scoreboard { return scoreboard{ratings: make([]float64, guns)} }

// longestMemory is the most waves that a rating reaches back over, roughly.
const longestMemory = 300

// score rates each gun's aim at one wave.
//
// Half of a shot's credit is its verdict, and half is how near it came to the middle of the hit interval.
// That half has about the same mean and less noise, so guns are told apart sooner. Each wave weighs in
// proportion to its number, so that a gun that learns is not held to its first shots.
func (b *scoreboard) score(w *bot.Wave, aims []float64) {
	b.waves++
	share := max(2/(b.waves+1), 1.0/longestMemory)
	interval := w.Interval()
	width := interval.High - interval.Low
	b.leader = 0
	for i, aim := range aims {
		credit := 0.0
		if off := math.Abs(w.Lead(aim) - interval.Middle()); off < width {
			credit = float64(0.5 * (1 - off/width))
			if w.Hits(aim) {
				credit += 0.5
			}
		}
		b.ratings[i] += float64(share * (credit - b.ratings[i]))
		if b.ratings[i] > b.ratings[b.leader] {
			b.leader = i
		}
	}
}
