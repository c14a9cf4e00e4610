package guns

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
	"deflection/guns/internal/kdtree"
)

// situation places a shot among others, so that those near each other tend to end alike. room is the
// shot's cone on the walls angle.
func situation(s *bot.Shot, room wave.Cone) (p kdtree.Point) {
	now, flight, open := s.Target.Now(), s.Distance/s.Speed, wave.Classic.Open(s.Speed)
	line, travel := now.Pos.Sub(s.Origin).Unit(), geom.Dir(now.Heading).Scale(geom.Sign(now.Velocity))
	sinceReversal, sinceBraking := lastChanges(s.Target)
	const lately = 20 // ticks
	for axis, a := range [kdtree.Dims]struct{ weight, value float64 }{
		{2.5, geom.Log(flight + 5)},
		{3, math.Abs(line.Cross(travel)*now.Velocity) / engine.MaxSpeed},
		{1.5, line.Dot(travel) * min(math.Abs(now.Velocity), 1)},
		{0.8, geom.Clamp(math.Abs(now.Velocity)-math.Abs(s.Target.Ago(1).Velocity), -2, 1)},
		{1.3, geom.Clamp(6*now.Turn*s.Direction, -1, 1)},
		{1.0, line.Cross(now.Pos.Sub(s.Target.Ago(lately).Pos)) * s.Direction / (lately * engine.MaxSpeed)},
		{1.6, saturate(sinceReversal, float64(flight/2)+1)},
		{1.8, saturate(sinceBraking, 15)},
		{6, room.Forward / open},
		{1.6, room.Reverse / open},
		{1.5, math.Abs(now.Velocity) / engine.MaxSpeed},
		{2.9, saturate(s.Arena.Room(now.Pos, travel), 150)},
	} {
		p[axis] = float32(a.weight * a.value)
	}
	return p
}

// saturate maps 0 to 0, half to ½, and infinity to 1.
func saturate(x, half float64) float64 { return x / (x + half) }

// lastChanges returns how many ticks ago a bot last reversed and last braked, as far back as it matters.
func lastChanges(h scan.History) (reversal, braking float64) {
	const horizon = 80
	ticks, way := h.Span(horizon), 0.0
	braked := ticks
	for n := range ticks {
		later, earlier := h.Ago(n).Velocity, h.Ago(n+1).Velocity
		if way == 0 {
			way = later
		}
		if math.Abs(later) < math.Abs(earlier)-0.01 {
			braked = min(braked, n)
		}
		if earlier*way < 0 {
			return float64(n), float64(min(braked, n))
		}
	}
	return float64(ticks), float64(braked)
}
