// Package bot is what a strategy sees and implements.
//
// A strategy is a [Gun] or a [Mover]. It is made afresh for each battle, keeps its memory from round to
// round, and is never copied. It sees only its [View] and the waves that it is handed, and it must not
// change either. Whatever else it wants to hear of, it gets by implementing one of the optional
// interfaces, which the battle looks for once, at set-up.
//
// For a battle to give the same bits on every processor, follow the rules of package geom.
package bot

import (
	"deflection/engine"
	"deflection/engine/wave"
)

type (
	// Shot is a shot before it has a heading.
	Shot = wave.Shot
	// Wave is a shot that has met its target.
	Wave = wave.Wave
	// Drive is one tick's orders for a body.
	Drive = engine.Drive
)

// Gun aims shots.
type Gun interface {
	// Aim returns the heading to fire along. It runs several times for one shot, and the last call counts.
	Aim(v *View, s Shot) float64
}

// Mover drives a body.
type Mover interface {
	// Move returns the orders for the next tick. It is not called while the bot is disabled.
	Move(v *View) Drive
}

// PowerPolicy chooses a shot's power before any gun aims, so that virtual guns compete on one wave.
type PowerPolicy interface {
	// Power returns 0 or less to hold fire. Any other power is clamped to what the rules allow.
	Power(v *View) float64
}

// Learner is a gun that hears how its real shots went.
type Learner interface {
	// Learn is called when a real wave has passed its target, or has reached it by the end of the round.
	// The wave is reused after the call.
	Learn(w *Wave)
}

// Student is a gun that also learns from a virtual wave on every tick without a real one.
type Student interface {
	// Study is called when a virtual wave has passed its target. The wave is reused after the call.
	Study(w *Wave)
}

// Witness is a mover that hears where the enemy aimed, in the only cases where it can know.
type Witness interface {
	// Witness is called when an enemy bullet hits the bot or one of its bullets.
	Witness(s *Shot, heading float64)
}

// Dodger is a mover that can tell its gun what a bullet would do for it, by meeting the enemy's.
type Dodger interface {
	// Cover returns the energy that a bullet is expected to save the bot and deny the enemy. It changes nothing.
	Cover(b Bullet) float64
}

// RoundStarter is a strategy that hears when a round starts.
type RoundStarter interface {
	StartRound(v *View)
}

// Painter is a strategy that shows its reasoning.
type Painter interface {
	// Paint draws the present moment and changes nothing. It is never called in a batch.
	Paint(v *View, c Canvas)
}

// Predictor is a gun that aims at the end of a path that it expects its target to take. Its misses are
// explained by comparing that path with the real one.
type Predictor interface {
	// Predict appends the path for a shot that was aimed earlier in the round, and changes nothing: the target
	// as the gun took it to be, and then after each tick. With no path for that shot it appends nothing.
	// window is how many ticks it averaged to get a steady motion, or 0 if the path is of another kind.
	Predict(s *Shot, path []engine.Body) (_ []engine.Body, window int)
}

// Group is a gun made of other guns. The battle tells its members of rounds and waves itself, before
// the group; aiming and painting them is up to the group.
type Group interface {
	Members() []Gun
}

// Ranker is a gun that chooses among virtual guns.
type Ranker interface {
	// Ranking appends the virtual guns, always in the same order, and changes nothing.
	Ranking(ranks []Rank) []Rank
}

// Rank is how one virtual gun stands.
type Rank struct {
	Name  string
	Score float64 // its estimated chance to hit, from 0 to 1
	Aim   float64 // its heading in the latest call to Aim with [View.Ready] set
	InUse bool    // it aimed in that call for the group
}

// Unarmed is the gun that never fires. The battle does not ask it to aim.
type Unarmed struct{}

// Aim points at the target.
func (Unarmed) Aim(_ *View, s Shot) float64 { return s.Bearing }
