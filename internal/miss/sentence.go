package miss

import (
	"fmt"
	"math"
	"strings"

	"deflection/engine/geom"
	"deflection/engine/wave"
)

// String says in plain words why the shot hit or missed.
func (e Explanation) String() string {
	switch {
	case e.outcome == wave.Hit && !e.reached:
		return "It hit just before the round was cut short."
	case e.outcome == wave.Hit:
		return fmt.Sprintf("The aim was good. The headings that would have hit were %.1f° wide.", geom.Degrees(e.width))
	case e.Cause == ShotDown && !e.reached:
		return "An enemy bullet shot this one down."
	case e.Cause == ShotDown && e.Error == 0:
		return "The aim was good, but an enemy bullet shot this one down."
	case e.Cause == ShotDown:
		return "An enemy bullet shot this one down, and it would have missed anyway."
	case !e.reached:
		return "The round ended before the shot arrived, so it does not count."
	case e.Cause == Grazed && e.outcome == wave.Wall:
		return "The aim was good, but the bullet met the wall just before the target."
	case e.Cause == Grazed:
		return "The aim was very close, but the target slipped past the bullet between two ticks."
	case !e.Predicted:
		return e.passed() + ". " + e.target.describe() + "."
	default:
		return e.passed() + ": " + e.reason() + "."
	}
}

func (e *Explanation) passed() string {
	margin := fmt.Sprintf("%.1f°", geom.Degrees(math.Abs(e.Error)))
	if margin == "0.0°" {
		margin = "just"
	}
	return "The bullet passed " + margin + either(e.Error > 0, " ahead", " behind")
}

// reason words the cause of a miss by a gun that predicted a path.
func (e *Explanation) reason() string {
	c, p := &e.target, &e.expected
	if p.endsOnWall && c.wall == 0 && c.turns() && (e.Cause == Turned || e.Cause == ChangedSpeed) {
		return "the gun expected the target to stop at the wall, but it " + c.wholeTurn()
	}
	switch e.Cause {
	case SpeedEstimate:
		return p.speedEstimate(c)
	case TurnEstimate:
		return p.turnEstimate(c)
	case HitWall:
		return "the target hit a wall " + after(c.wall)
	case Reversed:
		return "the target reversed " + after(c.reversal)
	case Stopped:
		return "the target " + c.stop()
	case ChangedSpeed:
		return p.speedChange(c)
	case Turned:
		return p.turnChange(c)
	default:
		return "the target kept close to the predicted path, but not close enough"
	}
}

func (p *expectation) speedEstimate(c *conduct) string {
	taken, present := math.Abs(p.velocity), math.Abs(c.velocity)
	switch {
	case p.window == 0 && p.reverses && c.reversal == 0:
		return "the gun expected the target to reverse, and it did not"
	case p.window == 0:
		return p.averaged(c, "the target did not change speed as the gun expected")
	case p.window > 1 && p.velocity*c.velocity < 0:
		return "the mean lagged behind a reversal. It still pointed the way that the target had come"
	case p.window > 1 && p.pastSpeed < taken && taken < present:
		return fmt.Sprintf("the mean lagged behind a target that had sped up. It gave a speed of %.1f, and the target was at %.1f", taken, present)
	case p.window > 1 && p.pastSpeed > taken && taken > present:
		return fmt.Sprintf("the mean lagged behind a target that had slowed. It gave a speed of %.1f, and the target was at %.1f", taken, present)
	default:
		return fmt.Sprintf("the %s gave a speed of %.1f, and the target was at %.1f", either(p.window > 1, "mean", "gun"), taken, present)
	}
}

func (p *expectation) turnEstimate(c *conduct) string {
	fromTurn := math.Abs(p.turn-c.turn) * float64(c.ticks) / 2 // on average over the flight
	switch {
	case p.window == 0:
		return p.expectedTurn(c)
	case math.Abs(p.skew) > fromTurn:
		return "the mean lagged behind a turn. Its course was " + angle(p.skew) + " of the one that the target had by then"
	case rate(p.turn) == "":
		return "the gun expected a straight line, but the target was " + turning(c.turn)
	default:
		return "the mean gave a turn of " + rate(p.turn) + ", but the target was " + turning(c.turn)
	}
}

func (p *expectation) speedChange(c *conduct) string {
	present := math.Abs(c.velocity)
	switch {
	case p.window == 0:
		return p.averaged(c, "the target did not change speed as the gun expected")
	case c.bothWays:
		return p.averaged(c, "the target drove both ways")
	case present == 0 && c.progress*p.progress >= 0 && c.speed > p.speed:
		return "the target was at rest when the gun aimed, and then drove off"
	case c.progress*p.progress < 0:
		return p.averaged(c, "the gun expected the target to drive the other way")
	case c.speed > max(present, p.speed):
		return p.averaged(c, "the target sped up after the gun had aimed")
	case c.speed < min(present, p.speed):
		return p.averaged(c, "the target slowed after the gun had aimed")
	default:
		return p.averaged(c, "the target's speed changed after the gun had aimed")
	}
}

// averaged adds the two mean speeds to a clause if they differ, or the velocities where the way matters.
func (p *expectation) averaged(c *conduct, clause string) string {
	what := "speed"
	actual, expected := c.speed, p.speed
	if c.bothWays || p.reverses || c.progress*p.progress < 0 {
		what = "velocity"
		actual, expected = c.progress, p.progress
	}
	if math.Abs(actual-expected) < 0.15 {
		return clause
	}
	return strings.ReplaceAll(fmt.Sprintf("%s. Its %s averaged %.1f, not the expected %.1f", clause, what, actual, expected), "-", "−")
}

func (p *expectation) turnChange(c *conduct) string {
	furthest, other := c.right, -c.left
	if p.drift < 0 {
		furthest, other = c.left, c.right
	}
	straight := math.Abs(p.turned) < notableTurn
	if straight && math.Abs(furthest) > 2*max(other, math.Abs(p.skew), math.Abs(p.turned)) {
		return "the target turned " + angle(furthest) + " after the gun had aimed"
	}
	return p.expectedTurn(c)
}

// expectedTurn compares the two whole turns or, where they would not show the difference, the two courses.
func (p *expectation) expectedTurn(c *conduct) string {
	surprise := c.turned - p.turned
	switch {
	case math.Abs(p.turned) >= notableTurn && math.Abs(surprise) >= notableTurn && surprise*p.drift > 0:
		return "the gun expected the target to turn " + angle(p.turned) + ", but it " + c.wholeTurn()
	case math.Abs(p.drift) < 2*geom.Degree:
		return "the target did not turn when the gun expected"
	default:
		return "after the gun had aimed, the target's course was on average " + angle(p.drift) + " of the predicted one"
	}
}

// describe says what the target did, and makes no claim about the gun.
func (c *conduct) describe() string {
	var did []string
	switch {
	case c.fastest == 0:
		return "The target stood still"
	case c.plainest() == HitWall:
		did = append(did, "hit a wall "+after(c.wall))
	case c.reversal > 0:
		did = append(did, "reversed "+after(c.reversal))
	case c.velocity == 0:
		did = append(did, "drove off from rest")
	case c.stops():
		did = append(did, c.stop())
	case !c.changesSpeed():
		did = append(did, "kept its speed")
	case c.fastest == math.Abs(c.velocity):
		did = append(did, fmt.Sprintf("slowed from %.1f to as little as %.1f", c.fastest, c.slowest))
	case c.slowest == math.Abs(c.velocity) || c.speedsUp():
		did = append(did, fmt.Sprintf("sped up from %.1f to as much as %.1f", math.Abs(c.velocity), c.fastest))
	default:
		did = append(did, fmt.Sprintf("varied its speed from %.1f to %.1f", c.slowest, c.fastest))
	}
	if c.turns() {
		did = append(did, c.wholeTurn())
	} else if c.plainest() == Steady {
		did = append(did, "held its course")
	}
	return "The target " + strings.Join(did, ", and ")
}

func (c *conduct) stop() string {
	switch {
	case c.halts > 1:
		return fmt.Sprintf("stopped %d times", c.halts)
	case c.endsAtRest:
		return "came to a stop"
	default:
		return fmt.Sprintf("stopped for %d ticks", c.rest)
	}
}

func (c *conduct) wholeTurn() string {
	switch {
	case !c.turns():
		return "held its course"
	case math.Abs(c.turned) < notableTurn/2:
		return "turned both ways, and ended on about the same heading"
	case c.right-c.left > math.Abs(c.turned)+notableTurn:
		return "turned both ways, " + angle(c.turned) + " in all"
	default:
		return "turned " + angle(c.turned)
	}
}

// after words a tick that counts from the aim. The shot leaves two ticks later.
func after(tick int) string {
	if tick < 4 {
		return "just as the shot left"
	}
	return fmt.Sprintf("%d ticks after the shot", tick-2)
}

func angle(turn float64) string {
	return fmt.Sprintf("%.0f° ", geom.Degrees(math.Abs(turn))) + side(turn)
}

// rate is empty for a turn too slow to print.
func rate(turn float64) string {
	if math.Abs(turn) < 0.05*geom.Degree {
		return ""
	}
	return fmt.Sprintf("%.1f° a tick ", geom.Degrees(math.Abs(turn))) + side(turn)
}

func turning(turn float64) string {
	return either(rate(turn) == "", "not turning", "turning "+rate(turn))
}

func side(turn float64) string { return either(turn < 0, "to the left", "to the right") }

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
