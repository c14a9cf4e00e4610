// Package mimic learns how a target drives, and plays its likely paths forward.
//
// A wave says once how a target got away, but each tick on the way says how it decides. So the model
// learns the decisions: one [tree] for the throttle and one for the steering, each of which sorts the
// target's past moves by their [cues]. A forecast drives copies of the target under the engine's rules,
// and every few ticks gives each copy a move drawn from those that the target made on similar cues.
// This finds the small edges that a well-flattened random mover leaves, such as where it turns back
// from a wall, from far fewer ticks than statistics of guess factors need.
package mimic

import (
	"deflection/engine/bot"
	"deflection/engine/scan"
)

const (
	// memory is the most moves that the trees are grown from.
	memory = 24_000
	// The trees are grown afresh when this share of their moves is new.
	growth = 0.25
)

// Mimic is the model of one target.
type Mimic struct {
	paths int

	watched  []moment // the latest ticks, until their move is known
	nextTick int      // to watch
	fired    int      // the tick of the shooter's latest shot
	aimed    struct{ id, tick int }

	moves    []move // oldest first
	fresh    int    // of those, since the trees were grown
	throttle tree[pushes]
	steering tree[int8]

	latest forecast

	// Scratch.
	samples []sample
	groups  [2][]group
}

// New returns a model that knows nothing yet, and plays so many paths for a forecast.
func New(paths int) *Mimic {
	return &Mimic{paths: paths, throttle: throttleTree(), steering: steeringTree()}
}

// StartRound implements [bot.RoundStarter].
func (m *Mimic) StartRound(v *bot.View) {
	m.latest.id, m.fired = -1, 0
	m.watched, m.nextTick = m.watched[:0], 0
	m.aimed.id, m.aimed.tick = v.ShotID, 0
}

// moment is the target after one tick.
type moment struct {
	driver
	push  push // that it gave in the tick
	cues  cues
	orbit float64
}

// watch learns from the ticks up to a shot's that it has not seen yet.
func (m *Mimic) watch(self scan.History, s *bot.Shot) {
	earlier := m.fired
	if s.ID != m.aimed.id {
		m.fired = m.aimed.tick
	}
	m.aimed.id, m.aimed.tick = s.ID, s.Tick
	for ; m.nextTick <= s.Target.Tick(); m.nextTick++ {
		now := moment{driver: m.lastSeen()}
		now.push = now.follow(s.Arena, s.Target.Until(m.nextTick))
		sinceShot := m.nextTick - m.fired
		if sinceShot < 0 {
			sinceShot = m.nextTick - earlier
		}
		now.orbit = now.read(&now.cues, s.Arena, self.Until(m.nextTick).Now().Pos, sinceShot)
		m.watched = append(m.watched, now)
		if len(m.watched) > stride {
			m.moves = append(m.moves, newMove(m.watched))
			m.fresh++
			m.watched = m.watched[:copy(m.watched, m.watched[1:])]
		}
	}
	if float64(m.fresh) > growth*float64(len(m.moves)-m.fresh) {
		forgotten := max(len(m.moves)-memory, 0)
		m.moves, m.fresh = m.moves[:copy(m.moves, m.moves[forgotten:])], 0
		m.samples = m.samples[:0]
		for _, move := range m.moves {
			m.samples = append(m.samples, sample{move: move})
		}
		m.throttle.grow(m.samples)
		m.steering.grow(m.samples)
	}
}

func (m *Mimic) lastSeen() driver {
	if len(m.watched) == 0 {
		return driver{}
	}
	return m.watched[len(m.watched)-1].driver
}
