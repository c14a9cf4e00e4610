package miss

import (
	"cmp"
	"math"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// move is one tick of a track: the velocity, and the heading less the target's at the aim.
type move struct{ velocity, turned float64 }

// track is a path as its moves.
type track []move

// at returns a move, from 0. Past its end, a track keeps its last velocity and rate of turn.
func (t track) at(i int) move {
	last := len(t) - 1
	if i <= last {
		return t[i]
	}
	turn := t[last].turned - t[max(last-1, 0)].turned
	return move{t[last].velocity, t[last].turned + float64(turn*float64(i-last))}
}

// expectation sums up the predicted track.
type expectation struct {
	window          int
	velocity, turn  float64 // in its first tick
	skew            float64 // its heading at the aim, less the target's
	speed, progress float64 // the mean speed, and the mean velocity
	turned          float64 // in all
	drift           float64 // the mean of the real heading less the predicted one
	endsOnWall      bool    // long before the bullet would arrive
	reverses        bool
	pastSpeed       float64 // the target's real speed when the window began
}

// compare splits the error between the gun's estimate and what the target did, and names the largest part.
func (x *Explainer) compare(e *Explanation, w *battle.Wave, heading float64, window int) {
	e.Predicted, e.expected = true, x.expect(&w.Shot, window)
	speed, course := x.differences(&e.target)
	e.expected.drift = -course.predicted
	// Leads are from the middle of the hit interval, where the real path ends.
	middle := w.Interval().Middle()
	total := geom.Wrap(w.Lead(heading) - middle)
	switch sameSpeed, sameCourse := speed.apart < 0.1, course.apart < geom.Degree; {
	case sameSpeed && sameCourse:
		e.Cause, e.Afterwards = Steady, e.Error
		return
	case sameSpeed:
		course.error = total
	case sameCourse:
		speed.error = total
	default:
		// The speed's part is the mean of what the real speeds would have mended, on either track's headings.
		realSpeeds := geom.Wrap(meet(&w.Shot, x.actual, x.predicted, window > 0) - middle)
		realHeadings := geom.Wrap(meet(&w.Shot, x.predicted, x.actual, false) - middle)
		speed.error = float64((total - realSpeeds + realHeadings) / 2)
		course.error = total - speed.error
	}
	// As shares of the whole, the parts that added to the error are positive.
	speedEstimate, speedAfterwards := speed.split(total)
	turnEstimate, turnAfterwards := course.split(total)
	e.Estimate = float64((speedEstimate + turnEstimate) * e.Error)
	e.Afterwards = e.Error - e.Estimate
	switch estimated := speedEstimate+turnEstimate > 0.5; {
	case estimated && speedEstimate > turnEstimate:
		e.Cause = SpeedEstimate
	case estimated:
		e.Cause = TurnEstimate
	case speedAfterwards > turnAfterwards:
		e.Cause = x.speedCause(&e.target, speed.apart)
	default:
		e.Cause = Turned
	}
}

// expect turns the predicted path into a track, and sums it up.
func (x *Explainer) expect(s *wave.Shot, window int) expectation {
	e := expectation{window: window, velocity: x.path[1].Velocity, pastSpeed: math.Abs(s.Target.Ago(window).Velocity)}
	e.skew, e.turn = geom.Wrap(x.path[0].Heading-s.Target.Now().Heading), geom.Wrap(x.path[1].Heading-x.path[0].Heading)
	x.predicted = x.predicted[:0]
	turned := e.skew
	for i, body := range x.path[1:] {
		turned += geom.Wrap(body.Heading - x.path[i].Heading)
		x.predicted = append(x.predicted, move{body.Velocity, turned})
		e.speed += math.Abs(body.Velocity) / float64(len(x.path)-1)
		e.progress += body.Velocity / float64(len(x.path)-1)
		e.reverses = e.reverses || body.Velocity*s.Target.Now().Velocity < 0
	}
	e.turned = turned - e.skew
	if len(x.predicted) == 1 { // it takes two moves to carry a rate of turn
		x.predicted = append(x.predicted, move{e.velocity, turned + e.turn})
	}
	e.endsOnWall = window > 0 && !s.Reaches(float64(2*len(x.path))*s.Speed, x.path[len(x.path)-1].Pos)
	return e
}

// difference is about either speed or course, and holds means over the real track's ticks.
type difference struct {
	predicted float64 // the predicted track less the real one
	present   float64 // likewise for one that keeps the target's present speed and turn
	apart     float64 // how far the predicted and the real one are apart, either way
	error     float64 // its part of the whole
}

func (d *difference) add(predicted, present, actual, ticks float64) {
	d.predicted += (predicted - actual) / ticks
	d.present += (present - actual) / ticks
	d.apart += math.Abs(predicted-actual) / ticks
}

func (x *Explainer) differences(c *conduct) (speed, course difference) {
	ticks := float64(len(x.actual))
	for i, actual := range x.actual {
		predicted := x.predicted.at(i)
		speed.add(predicted.velocity, c.velocity, actual.velocity, ticks)
		course.add(predicted.turned, float64(c.turn*float64(i+1)), actual.turned, ticks)
	}
	return speed, course
}

// split returns, as shares of the total error, what the present figures would have mended, and the rest.
func (d *difference) split(total float64) (estimate, afterwards float64) {
	const rounding = 1e-6
	if mended := math.Abs(d.predicted) - math.Abs(d.present); mended > rounding {
		estimate = d.error / total * mended / math.Abs(d.predicted)
	}
	return estimate, d.error/total - estimate
}

// meet returns the lead at which the shot meets a target with the speeds of one track and the headings of another.
// A steady motion ends at the first wall, as in [wave.Motion.Meet]; any other slides along it.
func meet(s *wave.Shot, speeds, headings track, steady bool) float64 {
	seen := s.Target.Now()
	pos := seen.Pos
	for i := 0; !s.Reaches(float64(i)*s.Speed, pos); i++ {
		next := pos.Project(seen.Heading+headings.at(i).turned, speeds.at(i).velocity)
		pos = s.Arena.Clamp(next, engine.HalfBot)
		if steady && pos != next {
			break
		}
	}
	return s.Lead(s.Origin.BearingTo(pos))
}

// speedCause names a change of speed. A wall or a reversal counts if most of the difference came with it or later.
func (x *Explainer) speedCause(c *conduct, difference float64) Cause {
	const braking = 4 // ticks from full speed
	explains := func(tick, lead int) bool {
		later := 0.0
		for i := max(tick-1-lead, 0); i < len(x.actual); i++ {
			later += math.Abs(x.predicted.at(i).velocity - x.actual[i].velocity)
		}
		return tick > 0 && 2*later >= difference*float64(len(x.actual))
	}
	c.reversal = x.unexpectedReversal(c.velocity)
	wall, reversal := explains(c.wall, 0), explains(c.reversal, braking)
	switch {
	case wall && (!reversal || c.wall < c.reversal):
		return HitWall
	case reversal:
		return Reversed
	case c.stops() && c.speed < math.Abs(x.predicted[0].velocity):
		return Stopped
	default:
		return ChangedSpeed
	}
}

// unexpectedReversal returns the first tick on which the target reversed away from the predicted track, or 0.
func (x *Explainer) unexpectedReversal(moving float64) int {
	for i, actual := range x.actual {
		if actual.velocity*moving < 0 && actual.velocity*x.predicted.at(i).velocity <= 0 {
			return i + 1
		}
		moving = cmp.Or(actual.velocity, moving)
	}
	return 0
}
