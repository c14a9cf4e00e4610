package guns

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/kdtree"
)

// situation places a shot among others, so that those near each other tend to end alike. room is the
// shot's cone on the walls angle.
//
// The weights and the scales were tuned for hits, on random movers and on the records in docs/ace.md.
func situation(s *bot.Shot, room wave.Cone) (p kdtree.Point) {
	const (
		flightOffset = 5   // ticks; it keeps the logarithm from stretching the shortest flights
		turnGain     = 6   // a turn of 1/6 rad, about the fastest, counts as 1
		lately       = 20  // ticks
		halfBraking  = 15  // ticks since braking that count as ½
		halfRoom     = 150 // the room ahead that counts as ½
	)
	now := s.Target.Now()
	flight, open := s.Distance/s.Speed, wave.Classic.Open(s.Speed)
	line, travel := now.Pos.Sub(s.Origin).Unit(), geom.Dir(now.Heading).Scale(geom.Sign(now.Velocity))
	speed, moved := math.Abs(now.Velocity), now.Pos.Sub(s.Target.Ago(lately).Pos)
	sinceReversal, sinceBraking := s.Target.LastChanges()
	for axis, a := range [kdtree.Dims]struct{ weight, value float64 }{
		{2.5, geom.Log(flight + flightOffset)},                              // flight time
		{3, math.Abs(line.Cross(travel)*speed) / engine.MaxSpeed},           // lateral speed
		{1.5, line.Dot(travel) * min(speed, 1)},                             // heading away or toward
		{0.8, geom.Clamp(s.Acceleration(), -2, 1)},                          // acceleration
		{1.3, geom.Clamp(turnGain*now.Turn*s.Direction, -1, 1)},             // turn
		{1.0, line.Cross(moved) * s.Direction / (lately * engine.MaxSpeed)}, // recent lateral travel
		{1.6, saturate(sinceReversal, float64(flight/2)+1)},                 // time since reversing
		{1.8, saturate(sinceBraking, halfBraking)},                          // time since braking
		{6, room.Forward / open},                                            // escape angle that the walls leave
		{1.6, room.Reverse / open},                                          // the same in reverse
		{1.5, speed / engine.MaxSpeed},                                      // speed
		{2.9, saturate(s.Arena.Room(now.Pos, travel), halfRoom)},            // room ahead
	} {
		p[axis] = float32(a.weight * a.value)
	}
	return p
}

// saturate maps 0 to 0, half to ½, and infinity to 1.
func saturate(x, half float64) float64 { return x / (x + half) }
