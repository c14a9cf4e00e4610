package mimic

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/steer"
)

// driver is a bot as seen from the way that it is pushing, be that nose or tail first. In these terms a
// reversal is one decision, the same at any speed, and the braking that follows is only physics.
type driver struct {
	pos   geom.Vec
	way   geom.Vec // a unit vector along its body
	speed float64  // along way; negative while it still brakes
	turn  float64  // its latest, as a share of the most that it could turn
	goal  push     // its latest, without the sign

	// Ticks since the round began, since it changed its way, and since it changed its way or its goal.
	sinceStart, sinceFlip, sinceChange int32
}

// push is one tick's throttle: the speed to go for, in steps above 1. If it is negative, the way flips first.
type push int8

const (
	stepsPerSpeed = 8
	fullThrottle  = 1 + engine.MaxSpeed*stepsPerSpeed
)

func pushFor(speed float64) push {
	return push(geom.Sign(speed) * (1 + math.Round(min(math.Abs(speed), engine.MaxSpeed)*stepsPerSpeed)))
}

func (d *driver) decide(p push) {
	d.sinceStart++
	d.sinceFlip++
	d.sinceChange++
	if p < 0 {
		p = -p
		d.way, d.speed = d.way.Scale(-1), -d.speed
		d.sinceFlip, d.sinceChange = 0, 0
	}
	if p != d.goal {
		d.goal, d.sinceChange = p, 0
	}
}

// drive plays a tick, and returns the step that it took.
func (d *driver) drive(a *engine.Arena, p push) geom.Vec {
	// A tick's turn is so small that two terms of each series will do for its sine and cosine.
	angle := float64(d.turn * engine.TurnRate(d.speed))
	square := float64(angle * angle)
	d.way = d.way.Rotate(geom.Vec{X: angle * (1 - float64(square*(1.0/6))), Y: 1 - float64(square*0.5)})
	d.decide(p)
	if goal := float64(d.goal-1) * (1.0 / stepsPerSpeed); goal != d.speed {
		d.speed = engine.NextVelocity(d.speed, steer.Far, goal)
	}
	from := d.pos
	d.pos = from.Add(d.way.Scale(d.speed))
	if !a.Inside(d.pos, engine.HalfBot) {
		d.pos, d.speed = a.Clamp(d.pos, engine.HalfBot), 0
	}
	return d.pos.Sub(from)
}

// follow brings the driver from the tick before a history's latest to that one, and returns the push that explains it.
func (d *driver) follow(a *engine.Arena, h scan.History) (p push) {
	now := h.Now()
	nose := geom.Dir(now.Heading)
	if h.Tick() == 0 {
		*d = driver{pos: now.Pos, way: nose, goal: pushFor(0)}
		return d.goal
	}
	const rounding = 0.01 // of a record's figures
	speed := float64(now.Velocity * geom.Sign(nose.Dot(d.way)))
	switch {
	case speed == 0 && d.speed != 0 && !a.Inside(now.Pos, engine.HalfBot+rounding):
		p = d.goal // a wall stopped it
	case math.Abs(speed-engine.NextVelocity(d.speed, steer.Far, engine.MaxSpeed)) < rounding:
		p = fullThrottle
	case math.Abs(speed-engine.NextVelocity(d.speed, -steer.Far, engine.MaxSpeed)) < rounding:
		p = -fullThrottle
	default:
		p = pushFor(speed)
	}
	d.turn = geom.Clamp(now.Turn/engine.TurnRate(d.speed), -1, 1)
	d.decide(p)
	facing := geom.Sign(nose.Dot(d.way))
	d.pos = now.Pos
	d.way, d.speed = nose.Scale(facing), float64(now.Velocity*facing)
	return p
}
