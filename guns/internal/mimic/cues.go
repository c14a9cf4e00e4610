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
	goalCue
	turnCue
	startCue
	flipCue
	changeCue
	shotCue
	distanceCue
	retreatCue
	roomAheadCue
	roomOutsideCue
	nearestWallCue
	swerveCue
	offCourseCue
	cueCount
)

// read writes the driver's cues, and returns 1 if its way leads clockwise around the shooter, and −1 if not.
func (d *driver) read(c *cues, a *engine.Arena, shooter geom.Vec, sinceShot int) (orbit float64) {
	line := d.pos.Sub(shooter)
	distance := line.Len() + 1e-9
	nearness := 1 / distance
	outward := line.Scale(nearness)
	orbit = geom.Sign(line.Cross(d.way))

	c[speedCue], c[goalCue], c[turnCue] = signed(d.speed*(1/(engine.MaxSpeed+0.5))), uint8(d.goal/3), signed(d.turn*orbit)
	c[startCue], c[flipCue], c[changeCue] = elapsed(d.sinceStart/2), elapsed(d.sinceFlip), elapsed(d.sinceChange)
	c[shotCue] = uint8(min(sinceShot, levels-1))
	c[distanceCue], c[retreatCue] = level(distance*(1.0/800)), signed(1.4*outward.Dot(d.way))

	further := outward.Rotate(geom.Vec{X: orbit * furtherRound.X, Y: furtherRound.Y})
	c[roomAheadCue] = level(a.Room(d.pos, d.way) * (1.0 / 256))
	c[roomOutsideCue] = level(float64(1.2*a.Room(shooter, further)*nearness) - 0.6)
	c[nearestWallCue] = level((min(d.pos.X, d.pos.Y, a.Width-d.pos.X, a.Height-d.pos.Y) - engine.HalfBot) * (1.0 / 160))

	// How far wall smoothing would bend its orbit, and how far it heads off that course.
	tangent := outward.Right().Scale(orbit)
	course := steer.Stick{Length: 160, Margin: engine.HalfBot}.Smooth(a, d.pos, tangent, orbit)
	c[swerveCue], c[offCourseCue] = level(0.8*math.Sqrt(math.Abs(1-course.Dot(tangent)))), signed(1.6*orbit*course.Cross(d.way))
	return orbit
}

// furtherRound is how far round its orbit a target may look for a wall.
var furtherRound = geom.Dir(0.35)

// level returns the level of a figure that matters from 0 to 1.
func level(x float64) uint8 { return uint8(min(max(int(x*levels), 0), levels-1)) }

// signed returns the level of a figure that matters from −1 to 1.
func signed(x float64) uint8 { return level((float64(x) + 1) / 2) }

// elapsed returns the level of a number of ticks. Short times are told apart more finely.
func elapsed(ticks int32) uint8 { return level(0.1 * math.Sqrt(float64(ticks))) }
