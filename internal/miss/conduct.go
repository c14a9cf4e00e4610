package miss

import (
	"math"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
)

// The least changes that are worth a word.
const (
	notableSpeed = 1
	notableTurn  = 10 * geom.Degree
	notableRest  = 3 // ticks
)

// conduct is what the target did between the aim and the wave's arrival. Its ticks count from the aim.
type conduct struct {
	velocity, turn   float64 // at the aim
	ticks            int
	wall, reversal   int // the tick of the first, or 0
	rest, halts      int // ticks without speed, and how many stretches they make
	endsAtRest       bool
	slowest, fastest float64 // the aim's tick included
	speed, progress  float64 // the mean speed, and the mean velocity
	bothWays         bool    // it drove forward and backward
	// The turn since the aim: at the end, and at its furthest each way. Left is negative.
	turned, left, right float64
}

// observe notes the target's real track, and sums it up.
func (x *Explainer) observe(w *battle.Wave) conduct {
	history, seen := w.TargetNow().Until(Met(&w.Wave)), w.Target.Now()
	c := conduct{velocity: seen.Velocity, turn: seen.Turn, ticks: max(history.Tick()-w.Target.Tick(), 1)}
	c.slowest, c.fastest = math.Abs(seen.Velocity), math.Abs(seen.Velocity)
	x.actual = x.actual[:0]
	before, moving := seen, seen.Velocity
	for tick := 1; tick <= c.ticks; tick++ {
		now := history.Ago(c.ticks - tick)
		c.turned += now.Turn
		c.left, c.right = min(c.left, c.turned), max(c.right, c.turned)
		x.actual = append(x.actual, move{velocity: now.Velocity, turned: c.turned})

		speed := math.Abs(now.Velocity)
		c.speed += speed / float64(c.ticks)
		c.progress += now.Velocity / float64(c.ticks)
		c.slowest, c.fastest = min(c.slowest, speed), max(c.fastest, speed)
		if c.wall == 0 && hitsWall(w.Arena, &before.Body, &now.Body) {
			c.wall = tick
		}
		if c.reversal == 0 && now.Velocity*moving < 0 {
			c.reversal = tick
		}
		if speed == 0 && before.Velocity != 0 {
			c.halts++
		}
		if speed == 0 {
			c.rest++
		} else {
			moving = now.Velocity
		}
		before = now
	}
	c.endsAtRest, c.bothWays = before.Velocity == 0, c.reversal > 0
	return c
}

// hitsWall reports whether a tick stopped a bot against a wall, in a way that its brakes could not have.
func hitsWall(arena *engine.Arena, before, now *engine.Body) bool {
	const braking, rounding = 2, 0.01
	if now.Velocity != 0 || math.Abs(before.Velocity) <= braking && before.Pos.Within(rounding, now.Pos) {
		return false
	}
	return !arena.Inside(now.Pos.Project(now.Heading, geom.Sign(before.Velocity)), engine.HalfBot)
}

func (c *conduct) turns() bool        { return c.right-c.left >= notableTurn }
func (c *conduct) changesSpeed() bool { return c.fastest-c.slowest >= notableSpeed }
func (c *conduct) speedsUp() bool     { return c.speed >= math.Abs(c.velocity)+notableSpeed }

// stops leaves out a target that was faster on the whole, for which a stop is the lesser part of the story.
func (c *conduct) stops() bool {
	return c.velocity != 0 && (c.rest >= notableRest || c.endsAtRest) && !c.speedsUp()
}

// plainest returns what stands out most in the conduct, with no prediction to hold it against.
func (c *conduct) plainest() Cause {
	const turnForSpeed = notableTurn / notableSpeed // a turn as notable as a change of speed by 1
	switch change := math.Abs(c.speed - math.Abs(c.velocity)); {
	case c.wall > 0 && (c.reversal == 0 || c.wall < c.reversal):
		return HitWall
	case c.reversal > 0:
		return Reversed
	case c.turns() && c.right-c.left > change*turnForSpeed && c.fastest > 0:
		return Turned
	case c.stops():
		return Stopped
	case c.changesSpeed():
		return ChangedSpeed
	default:
		return Steady
	}
}
