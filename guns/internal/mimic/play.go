package mimic

import (
	"math"
	"math/rand/v2"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// group is copies of the target that have made the same moves so far, and so are driven as one.
type group struct {
	driver
	size  int
	cues  cues
	orbit float64
}

// play drives a group until the shot has met all of it. trace, unless nil, is given each stretch driven.
func (m *Mimic) play(s *bot.Shot, target group, meet func(pos, step geom.Vec, size float64), trace func(from, to geom.Vec)) {
	if len(m.throttle.choices) == 0 {
		return
	}
	// The draws depend on the shot alone, so that painting and turning the turret change no aim.
	var random rand.PCG
	random.Seed(uint64(s.ID), uint64(s.Tick))
	// A group shares one steering, so a large one would put too much weight on one path.
	largest := target.size/10 + 1
	reload := int(geom.Clamp(math.Ceil(engine.GunHeat(s.Power)/s.Arena.GunCooling-1e-6), 1, math.MaxInt32))
	sinceShot := max(s.Target.Tick()-m.fired, 0)
	groups, next := m.groups[0][:0], m.groups[1][:0]
	groups = append(groups, target)
	for ticks := 0; len(groups) > 0; ticks += stride {
		for i := range groups { // in a loop of its own, the processor overlaps this work
			f := &groups[i]
			f.orbit = f.read(&f.cues, s.Arena, s.Origin, sinceShot)
		}
		for i := range groups {
			parent := &groups[i]
			throttles, steerings := m.throttle.like(&parent.cues), m.steering.like(&parent.cues)
			// Evenly spaced draws give each kind of move its due share, with less noise than free ones.
			draws := newSpacedDraws(throttles, parent.size, &random)
			for draws.left > 0 {
				pushes, size := draws.next(largest)
				child := group{driver: parent.driver, size: size}
				child.turn = float64(steerings[pick(&random, len(steerings))]) * parent.orbit * (1.0 / fullTurn)
				step, met := child.run(s, ticks, pushes)
				if met {
					meet(child.pos, step, float64(size))
				} else {
					next = append(next, child)
				}
				if trace != nil {
					trace(parent.pos, child.pos)
				}
			}
		}
		groups, next = next, groups[:0]
		sinceShot = (ticks + stride - 2) % reload // the shot leaves in two ticks
	}
	m.groups = [2][]group{groups, next}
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
