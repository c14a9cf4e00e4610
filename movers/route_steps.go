package movers

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

const (
	maxDistance = 1e6
	maxDegrees  = 1e6
	nearEnough  = 1e-4 // wider than the snap to a compass heading
)

var routeSteps = []bot.Kind[bot.Step]{
	{Name: "drive", Help: "Drives straight and stops.", Bind: func(p bot.Params) func() bot.Step {
		distance := p.Float("distance", 100, -maxDistance, maxDistance, "Negative is backward.")
		return func() bot.Step { return drive(distance) }
	}},
	{Name: "turn", Help: "Turns on the spot.", Bind: func(p bot.Params) func() bot.Step {
		angle := angleParam(p)
		return func() bot.Step { return arc(angle, 0) }
	}},
	{Name: "arc", Help: "Drives forward along an arc, as fast as its radius allows.", Bind: func(p bot.Params) func() bot.Step {
		angle, radius := angleParam(p), p.Float("radius", 120, 1, maxDistance, "Full speed needs 115.")
		return func() bot.Step { return arc(angle, radius) }
	}},
	{Name: "wait", Help: "Brakes and stands.", Bind: func(p bot.Params) func() bot.Step {
		ticks := p.Int("ticks", 10, 0, 1_000_000, "How long.")
		return func() bot.Step { return wait(ticks) }
	}},
	{Name: "speed", Help: "Sets the speed cap for the steps that follow.", Bind: func(p bot.Params) func() bot.Step {
		speed := speedParam(p)
		return bot.Stateless[bot.Step](func(_ *bot.View, d *bot.Drive) bool {
			d.MaxSpeed = speed
			return true
		})
	}},
	{Name: "go_to", Help: "Drives to a point, forward or backward, and stops.", Bind: func(p bot.Params) func() bot.Step {
		goal := geom.Vec{X: p.Float("x", 400, 0, engine.MaxSide, "East."), Y: p.Float("y", 300, 0, engine.MaxSide, "North.")}
		return func() bot.Step { return goTo(goal) }
	}},
}

func angleParam(p bot.Params) float64 {
	return geom.Radians(p.Float("angle", 90, -maxDegrees, maxDegrees, "Degrees, clockwise."))
}

// progress follows a step from tick to tick.
type progress struct{ ticks, idle int }

// advance returns how far the bot drove and turned under the step's last order, and whether a wall or
// the enemy has stopped it. That ends a step, as it ends a blocking call in Robocode.
func (p *progress) advance(v *bot.View) (driven, turned float64, stuck bool) {
	p.ticks++
	if p.ticks == 1 {
		return 0, 0, false
	}
	self := v.Self.Now()
	p.idle++
	if self.Velocity != 0 || self.Turn != 0 {
		p.idle = 0
	}
	return self.Velocity, self.Turn, p.idle > 1
}

func drive(left float64) bot.Step {
	var p progress
	return func(v *bot.View, d *bot.Drive) bool {
		driven, _, stuck := p.advance(v)
		left -= driven
		d.Ahead = left
		return stuck || math.Abs(left) < nearEnough
	}
}

// arc with radius 0 turns on the spot.
func arc(left, radius float64) bot.Step {
	var p progress
	// At this speed the turn rate that the arc needs is all that the rules allow.
	fastest := radius * engine.MaxBodyTurn / (1 + float64(0.75*geom.Degree*radius))
	return func(v *bot.View, d *bot.Drive) bool {
		_, turned, stuck := p.advance(v)
		left -= turned
		if stuck || math.Abs(left) < nearEnough {
			return true
		}
		d.Turn = left
		if radius > 0 {
			d.Ahead, d.MaxSpeed = steer.Far, min(d.MaxSpeed, fastest)
			rate := math.Abs(engine.NextVelocity(v.Self.Now().Velocity, d.Ahead, d.MaxSpeed)) / radius
			d.Turn = geom.Clamp(left, -rate, rate)
		}
		return false
	}
}

func wait(ticks int) bot.Step {
	return func(*bot.View, *bot.Drive) bool {
		ticks--
		return ticks < 0
	}
}

func goTo(goal geom.Vec) bot.Step {
	var p progress
	return func(v *bot.View, d *bot.Drive) bool {
		self, reachable := &v.Self.Now().Body, v.Arena.Clamp(goal, engine.HalfBot)
		to := steer.To(self, reachable)
		d.Ahead, d.Turn = to.Ahead, to.Turn
		_, _, stuck := p.advance(v)
		return stuck || self.Pos.DistanceTo(reachable) < 0.01
	}
}
