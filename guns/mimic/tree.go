package mimic

import (
	"cmp"
	"slices"
)

// tree is a regression tree. It sorts moves by their cues into leaves within which they are much alike,
// and makes a split only where the difference is too large to be chance.
type tree struct {
	traits    func(m *move) [2]int16 // the figures that it should predict
	evidence  float64                // that a split needs, in variances; moves overlap, so it takes a lot
	leastLeaf int32

	nodes   []node
	samples []sample // those of each node lie together
}

type node struct {
	cue, cut   uint8 // samples with a higher level of the cue go to the second child
	children   int32 // the index of the first; 0 in a leaf
	start, end int32 // of its samples
}

type sample struct {
	move
	traits [2]int16
}

func throttleTree() tree {
	const throttleEvidence = 25
	return tree{evidence: throttleEvidence, leastLeaf: 4, traits: func(m *move) (traits [2]int16) {
		way := int16(1)
		for _, p := range m.pushes {
			goal := int16(max(p, -p))
			if p < 0 {
				way = -way
			}
			traits[0], traits[1] = traits[0]+way*goal, traits[1]+goal
		}
		return traits
	}}
}

func steeringTree() tree {
	const steeringEvidence = 10
	return tree{evidence: steeringEvidence, leastLeaf: 6, traits: func(m *move) [2]int16 { return [2]int16{stride * int16(m.turn)} }}
}

// like returns the moves that were made on cues like these. Those with the same pushes lie together.
func (t *tree) like(c *cues) []sample {
	n := &t.nodes[0]
	for n.children != 0 {
		// The sign bit chooses the child, which spares a branch that the processor could not foresee.
		n = &t.nodes[n.children+int32(uint32(int32(n.cut)-int32(c[n.cue]))>>31)]
	}
	return t.samples[n.start:n.end]
}

func (t *tree) grow(moves []move) {
	t.samples = slices.Grow(t.samples[:0], len(moves))
	for i := range moves {
		t.samples = append(t.samples, sample{moves[i], t.traits(&moves[i])})
	}
	t.nodes = append(t.nodes[:0], node{end: int32(len(moves))})
	for i := 0; i < len(t.nodes); i++ {
		n := &t.nodes[i]
		samples := t.samples[n.start:n.end]
		var found bool
		if n.cue, n.cut, found = t.bestSplit(samples); !found {
			slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(a.order(), b.order()) })
			continue
		}
		middle := n.start + partition(samples, n.cue, n.cut)
		n.children = int32(len(t.nodes))
		t.nodes = append(t.nodes, node{start: n.start, end: middle}, node{start: middle, end: n.end})
	}
}

func (s *sample) order() int32 { return int32(s.traits[0])<<16 + int32(s.traits[1]) }

// partition moves the samples that are at most at the cut to the front, and returns their number.
func partition(samples []sample, cue, cut uint8) (low int32) {
	for i := range samples {
		if samples[i].cues[cue] <= cut {
			samples[i], samples[low] = samples[low], samples[i]
			low++
		}
	}
	return low
}

// sum is the number of some samples, and the totals of their traits.
type sum struct{ count, first, second int32 }

func (s sum) plus(t sum) sum { return sum{s.count + t.count, s.first + t.first, s.second + t.second} }

func (s sum) minus(t sum) sum { return sum{s.count - t.count, s.first - t.first, s.second - t.second} }

// explained returns the part of the traits' squares that their mean accounts for.
func (s sum) explained() float64 {
	return float64(int64(s.first)*int64(s.first)+int64(s.second)*int64(s.second)) / float64(s.count)
}

func (t *tree) bestSplit(samples []sample) (cue, cut uint8, found bool) {
	const (
		// Differences within a tenth of a trait's range are not worth telling apart.
		leastVariance = 0.01 * (stride * fullThrottle) * (stride * fullThrottle)
		// The latest turn foretells the next so well that it would hide the reasons for both.
		turnHandicap = 0.3
	)
	if int32(len(samples)) < 2*t.leastLeaf {
		return 0, 0, false
	}
	var byLevel [cueCount][levels]sum
	var all sum
	var squares int64
	for i := range samples {
		s := &samples[i]
		one := sum{1, int32(s.traits[0]), int32(s.traits[1])}
		for c, level := range &s.cues {
			total := &byLevel[c][level%levels]
			*total = total.plus(one)
		}
		all, squares = all.plus(one), squares+int64(one.first*one.first+one.second*one.second)
	}
	whole := all.explained()
	best := t.evidence * ((float64(squares)-whole)/float64(all.count) + leastVariance)
	for c := range byLevel {
		var low sum
		for level, total := range &byLevel[c] {
			if low = low.plus(total); total.count == 0 || min(low.count, all.count-low.count) < t.leastLeaf {
				continue
			}
			gain := low.explained() + all.minus(low).explained() - whole
			if c == turnCue {
				gain *= turnHandicap
			}
			if gain > best {
				best, cue, cut, found = gain, uint8(c), uint8(level), true
			}
		}
	}
	return cue, cut, found
}
