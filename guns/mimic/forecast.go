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
	size  int
	cues  cues
	orbit float64
}

// forecast is a shot's odds.
type forecast struct {
	id, tick  int
	direction float64
	curve     odds.Curve
}

// Forecast learns from what is new in a shot's history of the target, and returns the shot's odds. It
// is called for every shot, with the shooter's own history.
func (m *Mimic) Forecast(self scan.History, s *bot.Shot) odds.Curve {
	const (
		blur       = 0.25
		usualRange = 450 // beyond it there are fewer paths, so that a forecast takes no longer
	)
	m.watch(self, s)
	// A shot is aimed again when the turret was not there in time. Unless the target has changed its
	// mind since, the odds are much the same.
	if age := s.Tick - m.latest.tick; m.latest.id == s.ID && m.latest.direction == s.Direction && age > 0 && age <= min(2, int(m.lastSeen().sinceChange)) {
		return m.latest.curve
	}
	votes := odds.NewVotes(s)
	paths := int(math.Ceil(float64(m.paths) * min(usualRange/s.Distance, 1)))
	m.play(s, flock{driver: m.lastSeen(), size: paths}, votes.AddTarget, nil)
	m.latest = forecast{s.ID, s.Tick, s.Direction, votes.Curve()}
	m.latest.curve.Blur(blur)
	return m.latest.curve
}

// Paint implements [bot.Painter] with a few of the paths that the target may take from here.
func (m *Mimic) Paint(v *bot.View, c bot.Canvas) {
	const paths = 10
	s, target := v.Shot(), flock{driver: m.lastSeen(), size: paths}
	for tick := m.nextTick; tick <= v.Tick; tick++ {
		target.follow(v.Arena, v.Enemy.Until(tick))
	}
	ink := bot.Ink{Layer: bot.Prediction, Fade: 0.5}
	m.play(&s, target, func(pos, _ geom.Vec, _ float64) { c.Dot(pos, ink) }, func(from, to geom.Vec) { c.Line(from, to, ink) })
}

// play drives a flock until the shot has met all of it. trace, unless nil, is given each stretch driven.
func (m *Mimic) play(s *bot.Shot, target flock, meet func(pos, step geom.Vec, size float64), trace func(from, to geom.Vec)) {
	if len(m.throttle.choices) == 0 {
		return
	}
	// The draws depend on the shot alone, so that painting and turning the turret change no aim.
	var random rand.PCG
	random.Seed(uint64(s.ID), uint64(s.Tick))
	// A flock shares one steering, so a large one would be too sure of its path.
	largest := target.size/10 + 1
	reload := int(geom.Clamp(math.Ceil(engine.GunHeat(s.Power)/s.Arena.GunCooling-1e-6), 1, math.MaxInt32))
	sinceShot := max(s.Target.Tick()-m.fired, 0)
	flocks, next := append(m.flocks[0][:0], target), m.flocks[1][:0]
	for ticks := 0; len(flocks) > 0; ticks += stride {
		for i := range flocks {
			f := &flocks[i]
			f.orbit = f.read(&f.cues, s.Arena, s.Origin, sinceShot)
		}
		for i := range flocks {
			parent := &flocks[i]
			throttles, steerings := m.throttle.like(&parent.cues), m.steering.like(&parent.cues)
			// Evenly spaced draws give each kind of move its due share, with less noise than free ones.
			draws := newSpacedDraws(throttles, parent.size, &random)
			for draws.left > 0 {
				pushes, size := draws.next(largest)
				child := flock{driver: parent.driver, size: size}
				child.turn = float64(steerings[pick(&random, len(steerings))]) * parent.orbit * (1.0 / fullTurn)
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
func (d *driver) run(s *bot.Shot, ticks int, pushes pushes) (step geom.Vec, met bool) {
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

// spacedDraws draws choices at even steps from a random start.
type spacedDraws struct {
	choices  []pushes
	at, step int // indexes, in fixed point
	left     int
}

const fraction = 16 // bits

func newSpacedDraws(choices []pushes, count int, random *rand.PCG) spacedDraws {
	step := len(choices) << fraction / count
	return spacedDraws{choices, pick(random, step), step, count}
}

// next takes the next draw and those after it that have the same pushes, and returns how many it took.
func (d *spacedDraws) next(most int) (drawn pushes, taken int) {
	drawn = d.choices[d.at>>fraction]
	for most = min(most, d.left); taken < most && d.choices[d.at>>fraction] == drawn; d.at += d.step {
		taken++
	}
	d.left -= taken
	return drawn, taken
}
