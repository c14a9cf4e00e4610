// Package robot holds the rules that only Robocode's Java robots need: commands that last until they are
// used up, the radar, and events.
//
// A [Robot] stands between one robot and one bot of a duel. Before each tick it turns the robot's
// [Commands] into the engine's orders, and afterwards it makes the [Report] that the robot is given.
package robot

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

// Commands is what a robot asks for.
type Commands struct {
	Remaining
	MaxSpeed, MaxTurn float64
	// Each of these takes the turn of a part off the remaining turn of one that it carries.
	GunForBody, RadarForBody, RadarForGun bool

	// The rest holds for one tick.

	Scan bool // even if nothing moves
	Shot Shot
}

// Remaining is the movement that a robot has asked for and not yet made. A turn that is NaN stays so.
type Remaining struct{ Distance, BodyTurn, GunTurn, RadarTurn float64 }

// Shot is a robot's order to fire.
type Shot struct {
	Power    float64 // 0 holds fire
	ID       int     // the robot's own name for the bullet
	Assisted bool    // the robot asks for fire assist, along Aim
	Aim      float64
}

// Robot is the battle's side of one robot. Set the exported fields, and then call StartRound.
type Robot struct {
	Bot int // its index in the state
	// Drives and Aims say which of its orders count. A robot that only drives has a gun of its own that
	// never cools, and one that only aims finishes every move at once, without moving.
	Drives, Aims    bool
	Advanced, Droid bool

	commands    Commands
	given       engine.Orders // for the latest tick, with the robot's own gun
	before      engine.Bot    // its bot before that tick
	gun, radar  float64
	overdriving bool        // it is too fast to stop within its remaining distance
	assisted    bool        // its next shot may have fire assist
	bulletIDs   map[int]int // the robot's, by the engine's
	report      Report
}

const droidEnergy = 120

// StartRound gives the bot what is special to this kind of robot, and returns the report of tick 0.
func (r *Robot) StartRound(s *engine.State) *Report {
	b := &s.Bots[r.Bot]
	if r.Drives {
		b.WallProof = !r.Advanced
	}
	if r.Droid {
		b.Energy = droidEnergy
	}
	*r = Robot{
		Bot: r.Bot, Drives: r.Drives, Aims: r.Aims, Advanced: r.Advanced, Droid: r.Droid,
		gun: b.Heading, radar: b.Heading, bulletIDs: map[int]int{},
	}
	r.report.Status = r.status(s)
	return &r.report
}

// Command takes the robot's commands for the next tick. Without new ones, the old ones go on.
func (r *Robot) Command(c Commands) { r.commands = c }

// Order writes the robot's part of its bot's orders. If it does not drive, o must hold the driver's already.
func (r *Robot) Order(s *engine.State, o *engine.Orders) {
	c := &r.commands
	r.before = s.Bots[r.Bot]
	if r.Drives {
		o.Drive = c.drive(r.before.Velocity)
	}
	r.given = engine.Orders{
		Drive: o.Drive, GunTurn: finite(c.GunTurn), GunOnBody: !c.GunForBody || math.IsNaN(c.GunTurn),
		Fire: c.Shot.Power, Assisted: c.Shot.Assisted && r.assisted && !r.Advanced, Aim: c.Shot.Aim,
	}
	if r.Aims {
		*o = r.given
	}
}

func (c *Commands) drive(velocity float64) engine.Drive {
	d := engine.Drive{Ahead: finite(c.Distance), Turn: finite(c.BodyTurn), MaxSpeed: finite(c.MaxSpeed)}
	if c.MaxTurn < engine.TurnRate(velocity) {
		d.Turn = geom.Clamp(d.Turn, -c.MaxTurn, c.MaxTurn)
	}
	return d
}

// finite returns 0 for NaN, and for infinity a number that no tick can use up.
func finite(x float64) float64 {
	const large = 1e6
	if math.IsNaN(x) {
		return 0
	}
	return geom.Clamp(x, -large, large)
}

// Observe takes the state after a tick, and returns the robot's report, which is valid until the next call.
func (r *Robot) Observe(s *engine.State) *Report {
	r.report.Events, r.report.Bullets = r.report.Events[:0], r.report.Bullets[:0]
	gun, radar := r.gun, r.radar
	b := &s.Bots[r.Bot]
	if b.Alive {
		r.useUpDistance(b)
		r.useUpTurns(b.Moved.Turn)
	}
	r.hearEvents(s)
	changed := b.Pos != r.before.Pos || b.Heading != r.before.Heading || r.gun != gun || r.radar != radar
	scans := b.Alive && (changed || r.commands.Scan)
	if scans && !r.Droid {
		r.scan(s, radar)
	}
	r.assisted = scans && gun == radar && r.gun == r.radar
	r.commands.Scan, r.commands.Shot = false, Shot{}
	if !r.Drives || b.Energy == 0 && r.before.Energy > 0 && !b.Moved.Stalled {
		r.stop()
	}
	r.report.Status = r.status(s)
	return &r.report
}
