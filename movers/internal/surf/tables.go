package surf

import (
	"slices"

	"deflection/engine/bot"
	"deflection/engine/wave"
)

// tables is segmented statistics of the bullets seen, from coarse to fine, as many guns keep them.
type tables struct {
	segments []wave.Segment
	all      []table
}

// table keeps the latest guess factors seen in each combination of some segments' slices.
type table struct {
	segments []int
	weight   float64
	cells    map[int][]factors // newest first
}

// A cell keeps the latest depth bullets, each with this share of the weight of the one after it.
const depth, fading = 8, 0.8

// The segments, as indexes of tables.segments.
const (
	lateral = iota
	acceleration
	distance
	wall
	reverseWall
	preciseAngle
)

var combinations = [][]int{
	{},
	{lateral},
	{lateral, distance},
	{lateral, acceleration},
	{lateral, wall},
	{lateral, wall, distance},
	{lateral, acceleration, wall},
	{lateral, wall, reverseWall},
	{lateral, acceleration, wall, reverseWall, distance},
}

var preciseCombinations = [][]int{{lateral, preciseAngle}, {lateral, acceleration, preciseAngle}}

func newTables(o Options) tables {
	m := tables{segments: []wave.Segment{
		lateral:      {Measure: (*bot.Shot).LateralSpeed, Cuts: []float64{0.5, 2.5, 4.5, 6.5}},
		acceleration: wave.ByAcceleration,
		distance:     wave.ByDistance,
		wall:         wave.ByWall(1, o.Walls),
		reverseWall:  wave.ByWall(-1, o.ReverseWalls),
	}}
	used := combinations
	if o.PreciseSegment {
		share := func(s *bot.Shot) float64 { return s.Cone(wave.Precise).Forward / wave.Classic.Open(s.Speed) }
		m.segments = append(m.segments, wave.Segment{Measure: share, Cuts: []float64{0.4, 0.65, 0.85}})
		used = slices.Concat(used, preciseCombinations)
	}
	for _, segments := range used {
		// A finer table has fewer bullets in a cell, but they say more.
		weight := float64(1 + len(segments)*len(segments))
		m.all = append(m.all, table{segments, weight, map[int][]factors{}})
	}
	return m
}

// visit calls f with each table, and the key of the shot's cell in it.
func (m *tables) visit(s *bot.Shot, f func(t *table, key int)) {
	var slice [preciseAngle + 1]int
	for i, segment := range m.segments {
		slice[i] = segment.Slice(s)
	}
	for i := range m.all {
		t, key := &m.all[i], 0
		for _, segment := range t.segments {
			key = key*(len(m.segments[segment].Cuts)+1) + slice[segment]
		}
		f(t, key)
	}
}

func (m *tables) learn(s *bot.Shot, f factors) {
	m.visit(s, func(t *table, key int) {
		seen := t.cells[key]
		t.cells[key] = slices.Insert(seen[:min(len(seen), depth-1)], 0, f)
	})
}

func (m *tables) vote(s *bot.Shot, b *ballot) {
	m.visit(s, func(t *table, key int) {
		weight := t.weight
		for _, f := range t.cells[key] {
			b.add(f, weight)
			weight = float64(weight * fading)
		}
	})
}
