// Package miss works out why a shot missed, from the path that its gun predicted and the one that the target took.
//
// The error is split twice. Pairing the speeds of one path with the headings of the other tells how much came
// from speed and how much from course. Of each, the share that would have gone had the gun used the target's
// present speed or turn is put down to its estimate, and the rest to what the target did afterwards. The
// cause is the largest part. For a gun with no predicted path, the cause is only what the target did.
package miss

import (
	"math"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// Cause is the main reason for a miss.
type Cause uint8

// The causes. Stored results count them by number, so new ones go at the end.
const (
	None          Cause = iota // the shot hit, or does not count
	SpeedEstimate              // the gun's figure for the speed was already off when it aimed
	TurnEstimate               // likewise for the turn or the course
	Reversed
	Stopped
	ChangedSpeed
	Turned
	HitWall
	Steady   // the target kept its speed and course, or to the predicted path
	ShotDown // by an enemy bullet
	Grazed   // the aim was in the hit interval, but the bullet met a wall first or fell between two ticks
	Causes   // the number of causes
)

func (c Cause) String() string {
	return [...]string{
		"none", "speed estimate", "turn estimate", "reversed", "stopped", "changed speed", "turned", "hit a wall", "kept going", "shot down", "grazed",
	}[c]
}

// Explanation is how one gun's aim at one wave went. It keeps nothing of the wave.
type Explanation struct {
	Cause Cause
	// Error is how far the aim's lead lay outside the hit interval.
	Error float64
	// Predicted says that the gun aimed along a path. Estimate and Afterwards then add up to Error.
	Predicted            bool
	Estimate, Afterwards float64

	outcome  wave.Outcome
	reached  bool
	width    float64 // of the hit interval
	target   conduct
	expected expectation
}

// Explainer explains shots, and reuses its memory from one to the next. The zero value is ready.
type Explainer struct {
	path              []engine.Body
	actual, predicted track
}

// Fired stands for the real bullet, where a ghost's number is asked for.
const Fired = -1

// Explain takes a wave on the tick on which it closes, and a ghost's number or [Fired].
func (x *Explainer) Explain(w *battle.Wave, ghost int) Explanation {
	heading, e := w.Heading, Explanation{outcome: w.Outcome, reached: w.Reached()}
	if ghost != Fired {
		heading, e.outcome = w.Aims[ghost], w.GhostOutcome(ghost)
	}
	if e.reached {
		hit, lead := w.Interval(), w.Lead(heading)
		e.width, e.Error = hit.High-hit.Low, lead-geom.Clamp(lead, hit.Low, hit.High)
	}
	switch {
	case e.outcome == wave.Intercepted:
		e.Cause = ShotDown
	case e.outcome == wave.Hit || !e.reached:
	case e.Error == 0:
		e.Cause = Grazed
	default:
		e.target = x.observe(w)
		e.Cause = e.target.plainest()
		if window, ok := x.predict(w.Gun(ghost), &w.Shot, heading); ok {
			x.compare(&e, w, heading, window)
		}
	}
	return e
}

// Met returns the tick after which the target stood where a wave that has reached it was halfway across.
func Met(w *wave.Wave) int {
	first, centres := w.Crossing()
	return first - 1 + len(centres)/2
}

// predict finds the path that a heading was aimed along. Of a group of guns, that is the one whose path ends on it.
func (x *Explainer) predict(gun bot.Gun, s *wave.Shot, heading float64) (window int, ok bool) {
	const rounding = 1e-6
	if p, predicts := gun.(bot.Predictor); predicts {
		x.path, window = p.Predict(s, x.path[:0])
		if len(x.path) > 1 && math.Abs(geom.Wrap(s.Origin.BearingTo(x.path[len(x.path)-1].Pos)-heading)) < rounding {
			return window, true
		}
	}
	if group, isGroup := gun.(bot.Group); isGroup {
		for _, member := range group.Members() {
			if window, ok := x.predict(member, s, heading); ok {
				return window, true
			}
		}
	}
	return 0, false
}
