package tune

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// search looks for the best point of a grid. It tries a small grid whole. In a large one it scatters a
// quarter of its trials, and then takes the rest near the best so far, by steps of every size.
type search struct {
	Sizes  []int // of the axes
	Start  []int
	Trials int // the most points to try
	Seed   uint64
	// Try returns the merit of each point. It should play all points on the same battles.
	Try func(points [][]int) ([]float64, error)
}

// trial is a point that was tried.
type trial struct {
	Point []int
	Merit float64
}

const (
	generation = 8 // points tried at once
	parents    = 4 // the best points, near which new ones are taken
)

// Length returns how many points the search will try.
func (s search) Length() int { return min(s.size(), s.Trials) }

// size counts the grid's points, as far as is needed to tell if they are more than the trials.
func (s search) size() int {
	points := 1
	for _, size := range s.Sizes {
		points = min(points*size, s.Trials+1)
	}
	return points
}

// Run returns the trials, best first, and of equals the earliest. After an error it returns those so far.
func (s search) Run() (trials []trial, err error) {
	random, seen := rand.New(rand.NewPCG(s.Seed, 0)), map[string]bool{}
	repeats := 0 // draws in a row of points already tried
	for len(trials) < s.Length() {
		var points [][]int
		for len(points) < min(generation, s.Length()-len(trials)) {
			var point []int
			switch {
			case len(seen) == 0:
				point = s.Start
			case s.size() <= s.Trials || len(seen) < max(s.Trials/4, generation) || repeats > 100:
				point = s.scatter(random)
			default:
				point = s.mutate(trials[min(random.IntN(parents), random.IntN(parents))].Point, random)
			}
			repeats++
			if !seen[fmt.Sprint(point)] {
				seen[fmt.Sprint(point)] = true
				points, repeats = append(points, point), 0
			}
		}
		merits, err := s.Try(points)
		if err != nil {
			return trials, err
		}
		for i, point := range points {
			trials = append(trials, trial{point, merits[i]})
		}
		slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.Merit, a.Merit) })
	}
	return trials, nil
}

func (s search) scatter(random *rand.Rand) []int {
	point := make([]int, len(s.Sizes))
	for axis, size := range s.Sizes {
		point[axis] = random.IntN(size)
	}
	return point
}

// mutate moves along one axis and, half of the time, along one more, and so on.
func (s search) mutate(parent []int, random *rand.Rand) []int {
	point := slices.Clone(parent)
	for more := true; more; more = random.IntN(2) == 0 {
		axis := random.IntN(len(point))
		reach := 1 << random.IntN(bits.Len(uint(s.Sizes[axis])))
		step := (1 + random.IntN(reach)) * (2*random.IntN(2) - 1)
		point[axis] = min(max(point[axis]+step, 0), s.Sizes[axis]-1)
	}
	return point
}
