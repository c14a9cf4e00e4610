package mimic

import "slices"

// tree is a regression tree. It sorts moves by their cues into leaves within which one part of them, a
// choice, is much alike. It makes a split only where the difference is too large to be chance.
type tree[C any] struct {
	choice   func(m *move) C
	traits   func(choice C) [2]int16 // the figures that it should predict
	compare  func(a, b C) int        // unless nil, the order within a leaf
	evidence float64                 // that a split needs, in variances; moves overlap, so it takes a lot

	nodes   []node
	choices []C // those of each node lie together
}

// split sends a level of the cue above the cut to the second child.
type split struct{ cue, cut uint8 }

type node struct {
	split
	children   int32 // the index of the first; 0 in a leaf
	start, end int32 // of its choices
}

// sample is a move while a tree grows.
type sample struct {
	move
	traits [2]int16
}

// like returns the choices that were made on cues like these.
func (t *tree[C]) like(c *cues) []C {
	n := &t.nodes[0]
	for n.children != 0 {
		// The sign bit chooses the child, which spares a branch that the processor could not foresee.
		n = &t.nodes[n.children+int32(uint32(int32(n.cut)-int32(c[n.cue]))>>31)]
	}
	return t.choices[n.start:n.end]
}

// grow builds the tree afresh, and leaves the samples in another order.
func (t *tree[C]) grow(samples []sample) {
	for i := range samples {
		samples[i].traits = t.traits(t.choice(&samples[i].move))
	}
	t.nodes = append(t.nodes[:0], node{end: int32(len(samples))})
	t.choices = slices.Grow(t.choices[:0], len(samples))[:len(samples)]
	for i := 0; i < len(t.nodes); i++ {
		n := &t.nodes[i]
		own := samples[n.start:n.end]
		best, found := bestSplit(own, t.evidence)
		if !found {
			t.fill(t.choices[n.start:n.end], own)
			continue
		}
		middle := n.start + partition(own, best)
		n.split, n.children = best, int32(len(t.nodes))
		t.nodes = append(t.nodes, node{start: n.start, end: middle}, node{start: middle, end: n.end})
	}
}

func (t *tree[C]) fill(leaf []C, samples []sample) {
	for i := range samples {
		leaf[i] = t.choice(&samples[i].move)
	}
	if t.compare != nil {
		slices.SortFunc(leaf, t.compare)
	}
}

// partition moves the samples that are at most at the cut to the front, and returns their number.
func partition(samples []sample, by split) (low int32) {
	for i := range samples {
		if samples[i].cues[by.cue] <= by.cut {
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

func bestSplit(samples []sample, evidence float64) (best split, found bool) {
	const (
		leastLeaf = 5
		// Differences within a tenth of a trait's range are not worth telling apart.
		leastVariance = 0.01 * (stride * fullThrottle) * (stride * fullThrottle)
		// The latest turn foretells the next so well that it would hide the reasons for both.
		turnHandicap = 0.3
	)
	if len(samples) < 2*leastLeaf {
		return best, false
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
	most := evidence * ((float64(squares)-whole)/float64(all.count) + leastVariance)
	for c := range byLevel {
		var low sum
		for level, total := range &byLevel[c] {
			low = low.plus(total)
			if total.count == 0 || min(low.count, all.count-low.count) < leastLeaf {
				continue
			}
			gain := low.explained() + all.minus(low).explained() - whole
			if c == turnCue {
				gain *= turnHandicap
			}
			if gain > most {
				most, found = gain, true
				best = split{uint8(c), uint8(level)}
			}
		}
	}
	return best, found
}
