package battle

import (
	"deflection/engine"
	"deflection/engine/bot"
)

// Match is a series of rounds that plays one tick at a time: a live [Battle], or a replay. It starts at
// round 1, tick 0. What its methods return is valid until the next Step, and must not be changed.
type Match interface {
	// Step plays a tick or, if the round is over, goes to tick 0 of the next. It returns false, and
	// changes nothing, at the end of the last round. An error is a [*Fault], and ends the match.
	Step() (bool, error)
	// Round counts from 1.
	Round() int
	State() *engine.State
	// Orders returns what each bot is about to do in the next tick, or nil if that is not known.
	Orders() []engine.Orders
	// Sides returns the two sides of a duel, or nil for a melee.
	Sides() []*Side
	// Paint has one side's mover and gun draw the present moment. Where only ghosts aim, the first does.
	Paint(side int, c bot.Canvas) error
	// Close frees what the match holds. Nothing that it has returned may be used afterwards.
	Close()
}
