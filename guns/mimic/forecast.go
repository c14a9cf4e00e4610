package mimic

import (
	"math"
	"math/rand/v2"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/guns/odds"
)

// flock is copies of the target that have made the same moves so far, and so are driven as one.
type flock struct {
	driver
	size int
}

// Forecast learns from what is new in a shot's history of the target, and returns the shot's odds. It
// is called for every shot, with the shooter's own history.
func (m *Mimic) Forecast(self scan.History, s *bot.Shot) odds.Curve {
	const (
		mimicBlur  = 0.4
		usualRange = 1000 // beyond it there are fewer paths, so that a forecast takes no longer
	)
	m.watch(self, s)
	votes := odds.NewVotes(s)
	paths := int(math.Ceil(float64(m.paths) * min(usualRange/s.Distance, 1)))
	m.play(s, flock{m.lastSeen(), paths}, votes.AddTarget, nil)
	curve := votes.Curve()
	curve.Blur(mimicBlur)
	return curve
}

// Paint implements [bot.Painter] with a few of the paths that the target may take from here.
func (m *Mimic) Paint(v *bot.View, c bot.Canvas) {
	const paths = 10
	s, target := v.Shot(), flock{m.lastSeen(), paths}
	for tick := m.nextTick; tick <= v.Tick; tick++ {
		target.follow(v.Arena, v.Enemy.Until(tick))
	}
	ink := bot.Ink{Layer: bot.Prediction, Fade: 0.5}
	m.play(&s, target, func(pos, _ geom.Vec, _ float64) { c.Dot(pos, ink) }, func(from, to geom.Vec) { c.Line(from, to, ink) })
}

// play drives a flock until the shot has met all of it. trace, unless nil, is given each stretch driven.
func (m *Mimic) play(s *bot.Shot, target flock, meet func(pos, step geom.Vec, size float64), trace func(from, to geom.Vec)) {
	if len(m.throttle.samples) == 0 {
		return
	}
	// The draws depend on the shot alone, so that painting and turning the turret change no aim.
	var random rand.PCG
	random.Seed(uint64(s.ID), uint64(s.Tick))
	// A flock shares one steering, so a large one would be too sure of its path.
	largest := target.size/10 + 1
	reload := int(math.Ceil(engine.GunHeat(s.Power)/s.Arena.GunCooling - 1e-6))
	sinceShot := max(s.Target.Tick()-m.fired, 0)
	flocks, next := append(m.flocks[0][:0], target), m.flocks[1][:0]
	var c cues
	for ticks := 0; len(flocks) > 0; ticks += stride {
		for i := range flocks {
			parent := &flocks[i]
			orbit := parent.read(&c, s.Arena, s.Origin, sinceShot)
			throttles, steerings := m.throttle.like(&c), m.steering.like(&c)
			// Evenly spaced draws give each kind of move its due share, with less noise than free ones.
			draws := spacedDraws{throttles, pick(&random, len(throttles)), parent.size, parent.size}
			for draws.left > 0 {
				pushes, size := draws.next(largest)
				child := flock{parent.driver, size}
				child.turn = float64(steerings[pick(&random, len(steerings))].turn) * orbit * (1.0 / fullTurn)
				if step, met := child.run(s, ticks, pushes); met {
					meet(child.pos, step, float64(size))
				} else {
					next = append(next, child)
				}
				if trace != nil {
					trace(parent.pos, child.pos)
				}
			}
		}
		flocks, next, sinceShot = next, flocks[:0], (ticks+stride-2)%reload // the shot leaves in two ticks
	}
	m.flocks = [2][]flock{flocks, next}
}

// run makes a move that starts some ticks after the shot was aimed. If the bullet comes level with the
// driver's centre, it stops there, and returns its last step.
func (d *driver) run(s *bot.Shot, ticks int, pushes [stride]push) (step geom.Vec, met bool) {
	for i, p := range pushes {
		step = d.drive(s.Arena, p)
		// The bullet's stretch that meets this position has its middle at this radius.
		if radius := float64((float64(ticks+i) + 0.5) * s.Speed); s.Reaches(radius, d.pos) {
			late := (radius - s.Origin.DistanceTo(d.pos)) / s.Speed
			d.pos = d.pos.Sub(step.Scale(min(late, 1)))
			return step, true
		}
	}
	return step, false
}

// pick returns a number from 0 to n − 1.
func pick(random *rand.PCG, n int) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }

// spacedDraws draws count samples at even steps from a random start.
type spacedDraws struct {
	samples     []sample
	at          int // count times the index of the next
	count, left int
}

// next takes the next draw and those after it that have the same pushes, and returns how many it took.
func (d *spacedDraws) next(most int) (pushes [stride]push, taken int) {
	pushes = d.samples[d.at/d.count].pushes
	for taken < most && d.left > 0 && (taken == 0 || d.samples[d.at/d.count].pushes == pushes) {
		taken, d.left, d.at = taken+1, d.left-1, d.at+len(d.samples)
	}
	return pushes, taken
}
