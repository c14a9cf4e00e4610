package mimic

import "math/rand/v2"

// pick returns a number from 0 to n − 1.
func pick(random *rand.PCG, n int) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }

// spacedDraws draws choices at even steps from a random start.
type spacedDraws struct {
	choices  []pushes
	at, step int // indexes, in fixed point
	left     int
}

const fraction = 16 // bits

func newSpacedDraws(choices []pushes, count int, random *rand.PCG) spacedDraws {
	step := len(choices) << fraction / count
	return spacedDraws{choices, pick(random, step), step, count}
}

// next takes the next draw and those after it that have the same pushes, and returns how many it took.
func (d *spacedDraws) next(most int) (drawn pushes, taken int) {
	drawn = d.choices[d.at>>fraction]
	for taken < min(most, d.left) && d.choices[d.at>>fraction] == drawn {
		d.at += d.step
		taken++
	}
	d.left -= taken
	return drawn, taken
}
