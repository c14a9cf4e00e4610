package robot

import (
	"deflection/engine"
	"deflection/engine/geom"
)

// Report is all that a robot is told after a tick.
type Report struct {
	Status
	Events  []Event
	Bullets []Bullet // its own that flew in the tick
}

// Status is the robot's own state.
type Status struct {
	engine.Body
	Remaining
	GunHeading, RadarHeading float64
	GunHeat, Energy          float64
	Others                   int // live enemies
}

// EventKind is one of Robocode's events, by its name there.
type EventKind uint8

// The kinds of event, each with the fields that it sets.
const (
	ScannedRobot    EventKind = iota // Bearing, Energy, Distance, Heading, Velocity
	HitByBullet                      // Bearing, Bullet
	BulletHit                        // Energy, Bullet
	BulletMissed                     // Bullet
	BulletHitBullet                  // Bullet, Met
	HitWall                          // Bearing
	HitRobot                         // Bearing, Energy, MyFault
	Death
	RobotDeath
	Win
)

// Event is something that happened to a robot.
type Event struct {
	Kind    EventKind
	Bearing float64 // from the robot's heading
	// These are the enemy's.
	Energy, Distance, Heading, Velocity float64

	MyFault bool
	Bullet  Bullet
	Met     Bullet // the one that Bullet met
}

// Bullet is a bullet as a robot sees it.
type Bullet struct {
	ID             int // the robot's own, or below 0 for one that it did not fire
	Pos            geom.Vec
	Heading, Power float64
	Flying, Hit    bool
}

func (r *Robot) status(s *engine.State) Status {
	b := &s.Bots[r.Bot]
	status := Status{
		Body: b.Body, Remaining: r.commands.Remaining,
		GunHeading: r.gun, RadarHeading: r.radar, GunHeat: b.GunHeat, Energy: b.Energy,
	}
	if !r.Aims {
		// Its gun must start as usual, because robots take their enemy's first heat from their own.
		status.GunHeat = max(b.GunHeat, 1e-6)
	}
	if s.Bots[1-r.Bot].Alive {
		status.Others = 1
	}
	return status
}
