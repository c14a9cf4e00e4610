package engine

import (
	"math/rand/v2"
	"slices"

	"deflection/engine/geom"
)

// State is one round after some tick.
type State struct {
	Arena   Arena
	Tick    int
	Bots    []Bot
	Bullets []Bullet // the live ones, oldest first
	Events  []Event  // what happened in the last tick, in order
	Scores  []Score  // by bot

	dealt      []float64 // damage that bot i has dealt to bot j, at i·len(Bots) + j
	fired      int       // bullets so far
	lostEnergy float64   // toward the next restart of quietTicks
	quietTicks int
	shuffled   bool
	shuffler   rand.PCG
	order      []int // scratch: who acts, in turn
}

// Bot is one tank. A dead one keeps its last state.
type Bot struct {
	Body
	GunHeading float64 // in [0, 2π)
	GunHeat    float64
	Energy     float64
	Alive      bool
	Rammed     bool // it rammed in the last tick, so it cannot turn in the next

	// WallProof spares it the damage from walls, as Robocode spares a robot that is not an AdvancedRobot.
	WallProof bool
	Moved     Move // its latest

	disabled bool     // for the rest of the round, so its hits give it no energy
	stalled  bool     // it ran out of energy in this tick
	box      geom.Vec // the centre of its box, which lags behind a move that a ram undid
}

// Move is what a bot's state does not tell of a move.
type Move struct {
	Turn    float64 // of the body, without any snap to a compass heading
	Stalled bool    // it had just run out of energy, so it ignored its Ahead and its Turn
}

// Orders is what a bot does in one tick.
type Orders struct {
	Drive
	GunTurn float64 // the wanted change of the gun's heading, against the ground
	Fire    float64 // bullet power; 0 holds fire

	// Only Java robots give the rest.

	GunOnBody bool // GunTurn is against the body, which carries the gun along
	Assisted  bool // the bullet leaves along Aim, wherever the gun points
	Aim       float64
}

// NewState returns tick 0 of a round. Bots act by index and bullets by age, until [State.Shuffle].
func NewState(arena Arena, starts []Body) *State {
	s := &State{Arena: arena}
	s.Restart(starts)
	return s
}

// Restart returns s to tick 0 with bots at rest at the given starts, and reuses its memory.
func (s *State) Restart(starts []Body) {
	n := len(starts)
	*s = State{
		Arena: s.Arena, Bots: s.Bots[:0], Bullets: s.Bullets[:0], Events: s.Events[:0], order: s.order,
		Scores: append(s.Scores[:0], make([]Score, n)...),
		dealt:  append(s.dealt[:0], make([]float64, n*n)...),
	}
	for _, start := range starts {
		heading := geom.Compass(start.Heading)
		s.Bots = append(s.Bots, Bot{
			Body: Body{Pos: start.Pos, Heading: heading}, GunHeading: heading,
			GunHeat: StartGunHeat, Energy: StartEnergy, Alive: true,
		})
	}
}

// Clone returns a copy that shares nothing with s.
func (s *State) Clone() *State {
	c := *s
	c.Bots, c.Bullets = slices.Clone(s.Bots), slices.Clone(s.Bullets)
	c.Events, c.Scores = slices.Clone(s.Events), slices.Clone(s.Scores)
	c.dealt, c.order = slices.Clone(s.dealt), nil
	return &c
}

// Over reports whether the round is decided: at most one bot lives.
func (s *State) Over() bool { return s.alive() <= 1 }

func (s *State) alive() (n int) {
	for i := range s.Bots {
		if s.Bots[i].Alive {
			n++
		}
	}
	return n
}
