package mimic

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// cues is what a target may be deciding by, each as one of a few levels. Left and right are mirrored,
// so that a move learnt while it circled one way serves for the other.
type cues [cueCount]uint8

const levels = 32

const (
	speedCue = iota
	goalCue  // the speed that it is going for
	turnCue
	startCue  // ticks since the round began,
	flipCue   // since it reversed,
	changeCue // since it changed its throttle,
	shotCue   // and since the shooter fired
	distanceCue
	retreatCue // how far it heads away from the shooter
	roomAheadCue
	roomOutsideCue // from the shooter to the wall, a little further round the orbit, against the distance
	nearestWallCue
	swerveCue    // how far wall smoothing would bend its orbit
	offCourseCue // how far it heads off that smoothed course
	cueCount
)

// These scales were tuned for hits, as docs/ace.md tells. Each spreads the values of a cue that matter over its levels.
const (
	farthest      = 800 // distances beyond these three count alike
	mostRoomAhead = 256
	farthestWall  = 160
	retreatGain   = 1.4
	outsideGain   = 1.2 // with the offset, it spans walls from ½ to 1⅓ times the distance
	outsideOffset = 0.6
	swerveGain    = 0.8
	offCourseGain = 1.6
)

var (
	furtherRound = geom.Dir(0.35) // how far round its orbit a target may look for a wall
	usualStick   = steer.Stick{Length: 160, Margin: engine.HalfBot}
)

// read writes the driver's cues, and returns 1 if its way leads clockwise around the shooter, and −1 if not.
func (d *driver) read(c *cues, a *engine.Arena, shooter geom.Vec, sinceShot int) (orbit float64) {
	line := d.pos.Sub(shooter)
	distance := line.Len() + 1e-9
	nearness := 1 / distance
	outward := line.Scale(nearness)
	orbit = geom.Sign(line.Cross(d.way))
	further := outward.Rotate(geom.Vec{X: orbit * furtherRound.X, Y: furtherRound.Y})
	tangent := outward.Right().Scale(orbit)
	course := usualStick.Smooth(a, d.pos, tangent, orbit)

	c[speedCue] = signed(d.speed * (1 / (engine.MaxSpeed + 0.5)))
	c[goalCue] = uint8(d.goal / 3)
	c[turnCue] = signed(d.turn * orbit)
	c[startCue] = elapsed(d.sinceStart / 2)
	c[flipCue] = elapsed(d.sinceFlip)
	c[changeCue] = elapsed(d.sinceChange)
	c[shotCue] = uint8(min(sinceShot, levels-1))
	c[distanceCue] = level(distance * (1.0 / farthest))
	c[retreatCue] = signed(retreatGain * outward.Dot(d.way))
	c[roomAheadCue] = level(a.Room(d.pos, d.way) * (1.0 / mostRoomAhead))
	c[roomOutsideCue] = level(float64(outsideGain*a.Room(shooter, further)*nearness) - outsideOffset)
	c[nearestWallCue] = level((min(d.pos.X, d.pos.Y, a.Width-d.pos.X, a.Height-d.pos.Y) - engine.HalfBot) * (1.0 / farthestWall))
	c[swerveCue] = level(swerveGain * math.Sqrt(math.Abs(1-course.Dot(tangent))))
	c[offCourseCue] = signed(offCourseGain * orbit * course.Cross(d.way))
	return orbit
}

// level returns the level of a figure that matters from 0 to 1.
func level(x float64) uint8 { return uint8(min(max(int(x*levels), 0), levels-1)) }

// signed returns the level of a figure that matters from −1 to 1.
func signed(x float64) uint8 { return level((float64(x) + 1) / 2) }

// elapsed returns the level of a number of ticks, up to 100. Short times are told apart more finely.
func elapsed(ticks int32) uint8 { return level(0.1 * math.Sqrt(float64(ticks))) }
