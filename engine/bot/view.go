package bot

import (
	"math/rand/v2"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// View is all that a bot knows after a tick. It has no way to reach the enemy's gun or bullets.
type View struct {
	Arena *engine.Arena
	Round int // from 1
	Tick  int // from 0

	Self, Enemy scan.History
	GunHeading  float64
	GunHeat     float64

	// Incoming holds the enemy's shots that may still hit, oldest first. Do not keep the pointers.
	Incoming []*Shot
	// Outgoing returns the bot's own bullets that are flying and have not passed the enemy, oldest first.
	// The next call reuses the slice.
	Outgoing func() []Bullet

	// Rand is this strategy's own stream, restarted each round from the seed.
	Rand *rand.Rand

	// The rest is for guns.

	Next   geom.Vec // where the bot will stand after the next tick
	Power  float64  // what the power policy chose, before the cap at the bot's energy
	ShotID int      // of the next shot
	// Ready says that the gun will be cool in time, so this aim is the one fired if the turret reaches it.
	// Earlier aims only turn the turret, and a costly gun may cut corners on them.
	Ready bool
	// Dodger is the bot's own mover, if it is one, and otherwise nil.
	Dodger Dodger
}

// Bullet is a shot with its heading.
type Bullet struct {
	*Shot
	Heading float64
}

// Bearing returns the heading from the bot to its enemy.
func (v *View) Bearing() float64 { return v.Self.Now().Pos.BearingTo(v.Enemy.Now().Pos) }

// Distance returns the distance between the two bots.
func (v *View) Distance() float64 { return v.Self.Now().Pos.DistanceTo(v.Enemy.Now().Pos) }

// Shot returns the shot that a gun would aim now, for a painter to draw.
func (v *View) Shot() Shot {
	return wave.NewShot(v.ShotID, v.Arena, v.Next, engine.FirePower(v.Power, v.Self.Now().Energy), v.Enemy)
}
