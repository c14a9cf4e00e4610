package wave

import (
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/geom"
)

// Outcome is what became of a wave's bullet.
type Outcome uint8

// The outcomes. A bullet that is still flying when its wave has passed is a miss.
const (
	Miss Outcome = iota
	Hit
	Wall        // it ended on a wall before its wave had passed
	Intercepted // by an enemy bullet
)

func (o Outcome) String() string { return [...]string{"miss", "hit", "wall", "intercepted"}[o] }

// Wave is a shot on its way, and where it met the target. A virtual wave has no heading or outcome.
type Wave struct {
	Shot
	Heading float64
	Outcome Outcome

	firstTick int        // on which the wave reached the target's box; until then, the earliest that it can
	crossing  []geom.Vec // the box's centre on that tick and each one after, until the wave had passed
	interval  Interval
	measured  int // how much of crossing the interval covers
}

// Launch starts w again for another shot, and reuses its memory.
func (w *Wave) Launch(s *Shot, heading float64) {
	w.Shot, w.Heading = *s, heading
	w.Outcome, w.firstTick = Miss, 0
	w.crossing, w.measured = w.crossing[:0], 0
}

// Clone returns a copy that outlasts the wave's reuse. Its target's history is still the round's own.
func (w *Wave) Clone() Wave {
	c := *w
	c.crossing = slices.Clone(w.crossing)
	return c
}

// Advance plays a tick, against the target's centre as it stood before that tick. It reports whether
// the wave has passed.
func (w *Wave) Advance(tick int, target geom.Vec) bool {
	return tick >= w.firstTick && w.meet(tick, target)
}

func (w *Wave) meet(tick int, target geom.Vec) (passed bool) {
	dx, dy := math.Abs(target.X-w.Origin.X), math.Abs(target.Y-w.Origin.Y)
	if !w.Reached() {
		nearest := geom.Vec{X: max(dx-engine.HalfBot, 0), Y: max(dy-engine.HalfBot, 0)}
		if gap := nearest.Len() - w.Radius(tick); gap > 0 {
			w.firstTick = tick + int(gap/(w.Speed+engine.MaxSpeed))
			return false
		}
		w.firstTick = tick
	} else {
		farthest, inner := geom.Vec{X: dx + engine.HalfBot, Y: dy + engine.HalfBot}, w.Radius(tick-1)
		if inner*inner > farthest.Dot(farthest) {
			return true
		}
	}
	w.crossing = append(w.crossing, target)
	return false
}

// Retract takes back the wave's latest meeting with a box, for a target that was dead by then.
func (w *Wave) Retract() { w.crossing, w.measured = w.crossing[:len(w.crossing)-1], 0 }

// Reached reports whether the wave has touched the target's box.
func (w *Wave) Reached() bool { return len(w.crossing) > 0 }

// Counts reports whether the shot belongs in a hit rate.
func (w *Wave) Counts() bool { return w.Reached() || w.Outcome == Hit || w.Outcome == Intercepted }

// Crossing returns the first tick on which the wave met the target's box, and the box's centre on each
// tick of the meeting. The caller must not change or keep the slice.
func (w *Wave) Crossing() (firstTick int, centres []geom.Vec) { return w.firstTick, w.crossing }

// Verdict returns what a bullet on a heading has done so far, other bullets aside: Hit, Wall or Miss.
// It flies the engine's own bullet, so it agrees with a real one to the last bit.
func (w *Wave) Verdict(heading float64) Outcome {
	if !w.Reached() {
		return Miss
	}
	bullet := engine.NewBullet(w.Origin, heading, w.Power)
	for range w.firstTick - w.Tick {
		bullet.Fly()
	}
	for _, centre := range w.crossing {
		bullet.Fly()
		if bullet.AtWall(w.Arena) {
			return Wall
		}
		if bullet.Touches(centre) {
			return Hit
		}
	}
	return Miss
}

// Hits reports whether a bullet on a heading would have hit, other bullets aside.
func (w *Wave) Hits(heading float64) bool { return w.Verdict(heading) == Hit }
