package surf

import (
	"slices"

	"deflection/engine/bot"
	"deflection/engine/wave"
)

// memory is what the surfer has learned from the bullets that it saw.
type memory struct {
	escapes  []wave.Escape
	segments []wave.Segment
	tables   []table
	simple   *simpleGuns // nil if it does not expect them
}

// table keeps the latest guess factors seen in each combination of some segments' slices.
type table struct {
	escape   int // of memory.escapes
	segments []int
	weight   float64
	cells    map[int][]float64 // newest first
}

// A cell keeps the latest depth bullets, each with this share of the weight of the one after it.
const depth, fading = 8, 0.8

// The segments, as indexes of memory.segments.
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

func newMemory(o Options) memory {
	m := memory{escapes: []wave.Escape{o.Escape}, segments: []wave.Segment{
		lateral:      {Measure: (*bot.Shot).LateralSpeed, Cuts: []float64{0.5, 2.5, 4.5, 6.5}},
		acceleration: wave.ByAcceleration,
		distance:     wave.ByDistance,
		wall:         wave.ByWall(1, o.Walls),
		reverseWall:  wave.ByWall(-1, o.ReverseWalls),
	}}
	if o.Both && o.Escape == wave.Precise {
		m.escapes = append(m.escapes, wave.Classic)
	} else if o.Both {
		m.escapes = append(m.escapes, wave.Precise)
	}
	used := combinations
	if o.PreciseSegment {
		share := func(s *bot.Shot) float64 { return s.Cone(wave.Precise).Forward / wave.Classic.Open(s.Speed) }
		m.segments = append(m.segments, wave.Segment{Measure: share, Cuts: []float64{0.4, 0.65, 0.85}})
		used = slices.Concat(used, preciseCombinations)
	}
	for escape := range m.escapes {
		for _, segments := range used {
			// A finer table has fewer bullets in a cell, but they say more.
			weight := float64(1 + len(segments)*len(segments))
			m.tables = append(m.tables, table{escape, segments, weight, map[int][]float64{}})
		}
	}
	if o.Simple {
		m.simple = newSimpleGuns()
	}
	return m
}

// visit calls f with each table, the key of the shot's cell in it, and the shot's cone.
func (m *memory) visit(s *bot.Shot, f func(t *table, key int, cone wave.Cone)) {
	var cones [2]wave.Cone
	for i, escape := range m.escapes {
		cones[i] = s.Cone(escape)
	}
	var slice [preciseAngle + 1]int
	for i, segment := range m.segments {
		slice[i] = segment.Slice(s)
	}
	for i := range m.tables {
		t, key := &m.tables[i], 0
		for _, segment := range t.segments {
			key = key*(len(m.segments[segment].Cuts)+1) + slice[segment]
		}
		f(t, key, cones[t.escape])
	}
}

func (m *memory) learn(s *bot.Shot, heading float64) {
	m.visit(s, func(t *table, key int, cone wave.Cone) {
		seen := t.cells[key]
		t.cells[key] = slices.Insert(seen[:min(len(seen), depth-1)], 0, cone.Factor(s.Lead(heading)))
	})
	if m.simple != nil {
		m.simple.learn(s, heading)
	}
}

// assess works out the danger of a wave.
func (m *memory) assess(s *bot.Shot, d *danger) {
	d.shot, d.reach = *s, 1.25*wave.Classic.Open(s.Speed)
	var rough, exact guesses
	rough[bins/2] = 0.1 // before any bullet has been seen, head-on is the best guess
	total := rough[bins/2]
	m.visit(s, func(t *table, key int, cone wave.Cone) {
		weight := t.weight
		for _, factor := range t.cells[key] {
			rough[int(d.place(cone.Lead(factor)))] += weight
			total += weight
			weight = float64(weight * fading)
		}
	})
	if m.simple != nil {
		m.simple.guess(s, func(lead, odds float64) { exact[int(d.place(lead))] += float64(odds * total) })
	}
	d.fill(&rough, &exact)
}
