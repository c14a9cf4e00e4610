package robot

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

const maxRadarTurn = 45 * geom.Degree

// useUpTurns turns the robot's gun and radar on a body that has turned by an angle.
func (r *Robot) useUpTurns(body float64) {
	c := &r.commands
	c.BodyTurn -= body
	if c.GunForBody {
		c.GunTurn -= body
	}
	if c.RadarForBody {
		c.RadarTurn -= body
	}
	gun := r.given.GunTurnOnBody(body)
	c.GunTurn -= gun
	if c.RadarForGun {
		c.RadarTurn -= gun
	}
	radar := geom.Clamp(finite(c.RadarTurn), -maxRadarTurn, maxRadarTurn)
	c.RadarTurn -= radar
	// Both sums begin as the engine's does, because robots compare these headings to the last bit.
	r.gun = geom.Compass(r.gun + body + gun)
	r.radar = geom.Compass(r.radar + body + gun + radar)
}

// useUpDistance takes the latest move off the remaining distance. A robot that overshoots does not come back.
func (r *Robot) useUpDistance(b *engine.Bot) {
	c := &r.commands
	if b.Moved.Stalled {
		r.stop()
		r.given.Ahead = 0
	}
	if math.IsNaN(c.Distance) {
		c.Distance = 0
	}
	velocity := r.velocity()
	if math.Abs(velocity) < 1e-5 && r.overdriving {
		c.Distance, r.overdriving = 0, false
	}
	if !(c.Distance*velocity < 0) {
		r.overdriving = brakingDistance(velocity) > math.Abs(c.Distance)
	}
	c.Distance -= velocity
}

// velocity returns that of the latest move, before any wall or bot stopped it.
func (r *Robot) velocity() float64 {
	return engine.NextVelocity(r.before.Velocity, r.given.Ahead, r.given.MaxSpeed)
}

// brakingDistance returns how far a bot goes in the moves after one at this velocity, if it brakes.
func brakingDistance(velocity float64) (distance float64) {
	for speed := math.Abs(velocity); speed > 0; {
		speed = engine.NextVelocity(speed, 0, engine.MaxSpeed)
		distance += speed
	}
	return distance
}

// stop drops the body's remaining movement.
func (r *Robot) stop() { r.commands.Distance, r.commands.BodyTurn = 0, 0 }
