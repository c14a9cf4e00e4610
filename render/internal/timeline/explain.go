package timeline

import (
	"fmt"
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// Explain says in one sentence why the shot hit or missed.
func (s *Shot) Explain() string {
	aim := s.Aims[0]
	lead := s.Lead(aim.Heading)
	switch {
	case s.Outcome == wave.Hit && !s.Reached:
		return "It hit just before the round was cut short."
	case s.Outcome == wave.Hit:
		return fmt.Sprintf("The aim was good. The headings that would have hit were %.1f° wide.", geom.Degrees(s.Interval.High-s.Interval.Low))
	case s.Outcome == wave.Intercepted && aim.Verdict == wave.Hit:
		return "The aim was good, but an enemy bullet shot this one down."
	case s.Outcome == wave.Intercepted && s.Reached:
		return "An enemy bullet shot this one down, and it would have missed anyway."
	case s.Outcome == wave.Intercepted:
		return "An enemy bullet shot this one down."
	case !s.Reached:
		return "The round ended before the shot arrived, so it does not count."
	case s.Interval.Contains(lead) && s.Outcome == wave.Wall:
		return "The aim was good, but the bullet met the wall just before the target."
	case s.Interval.Contains(lead):
		return "The aim was very close, but the target's box slipped past the bullet between two ticks."
	case lead > s.Interval.High:
		return "The bullet passed " + margin(lead-s.Interval.High) + " ahead: " + s.cause(1) + "."
	default:
		return "The bullet passed " + margin(s.Interval.Low-lead) + " behind: " + s.cause(-1) + "."
	}
}

func margin(angle float64) string {
	if angle < 0.1*geom.Degree {
		return "just"
	}
	return fmt.Sprintf("%.1f°", geom.Degrees(angle))
}

// cause names the plainest thing that the target did to leave the aim ahead of it (1) or behind it (−1).
func (s *Shot) cause(side float64) string {
	seen, last := s.Path[0], s.Path[len(s.Path)-1]
	speed, turn, reversed := s.course()
	change := speed - math.Abs(seen.Velocity)
	const notableChange, notableTurn = 1.5, 25 * geom.Degree
	switch {
	case s.WallTick > 0:
		return "the target hit a wall " + s.after(s.WallTick)
	case side < 0 && s.Lead(s.Aims[0].Heading) < -s.Classic.Reverse/10 && s.Interval.Low > 0 && seen.Velocity != 0:
		return "the gun aimed back the way the target had come, but it ended up further on"
	case reversed > 0:
		return "the target reversed " + s.after(reversed)
	case speed == 0:
		return "the target stood still"
	case side > 0 && last.Velocity == 0 && seen.Velocity != 0:
		return "the target came to a stop"
	case seen.Velocity == 0 && s.Interval.Middle() < 0:
		return "the target was at rest, and then drove back the way it had come"
	case seen.Velocity == 0:
		return "the target was at rest when the gun aimed, and then drove off"
	case math.Abs(turn) > 2*notableTurn:
		return turned(turn)
	case side > 0 && change < -notableChange:
		return fmt.Sprintf("the target slowed from %.1f to a mean of %.1f", math.Abs(seen.Velocity), speed)
	case side < 0 && change > notableChange:
		return fmt.Sprintf("the target sped up from %.1f to a mean of %.1f", math.Abs(seen.Velocity), speed)
	case math.Abs(turn) > notableTurn:
		return turned(turn)
	case math.Abs(geom.Dir(s.Bearing).Cross(s.Met().Sub(seen.Pos).Unit())) < 0.4:
		return "the target drove nearly along the line of fire, and needed little lead"
	case side > 0:
		return "the target kept about its course and speed, and the gun led it too much"
	default:
		return "the target kept about its course and speed, and the gun led it too little"
	}
}

func turned(angle float64) string {
	way := "right"
	if angle < 0 {
		way = "left"
	}
	return fmt.Sprintf("the target turned %.0f° to the %s", math.Abs(geom.Degrees(angle)), way)
}

// course returns the target's mean speed along its path, the angle from the way that it was going to the
// way that it went at the end, and the tick on which it first changed between forward and backward, or 0.
func (s *Shot) course() (speed, turn float64, reversed int) {
	const lastLeg = 10 // ticks, enough to even out a weave
	seen, velocity := s.Path[0], s.Path[0].Velocity
	for i, body := range s.Path[1:] {
		speed += math.Abs(body.Velocity) / float64(len(s.Path)-1)
		if body.Velocity*velocity < 0 && reversed == 0 {
			reversed = s.Tick - 1 + i
		}
		if body.Velocity != 0 {
			velocity = body.Velocity
		}
	}
	if moved := s.Met().Sub(s.Path[max(len(s.Path)-1-lastLeg, 0)].Pos); moved.Len() > engine.HalfBot {
		turn = geom.Dir(seen.Heading).Scale(seen.Velocity).AngleTo(moved)
	}
	return speed, turn, reversed
}

func (s *Shot) after(tick int) string {
	if tick-s.Tick < 2 {
		return "just as the shot left"
	}
	return fmt.Sprintf("%d ticks after the shot", tick-s.Tick)
}
