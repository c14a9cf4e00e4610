package robot

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

const radarRange = 1200

// scan reports the enemy if the radar has swept over it, on its way from a heading to its present one.
func (r *Robot) scan(s *engine.State, from float64) {
	self, enemy := &s.Bots[r.Bot], &s.Bots[1-r.Bot]
	if !enemy.Alive || !sweeps(self.Pos, from, r.radar, enemy.Pos) {
		return
	}
	r.tell(Event{
		Kind: ScannedRobot, Bearing: geom.Wrap(self.Pos.BearingTo(enemy.Pos) - self.Heading), Energy: enemy.Energy,
		Distance: self.Pos.DistanceTo(enemy.Pos), Heading: enemy.Heading, Velocity: enemy.Velocity,
	})
}

// sweeps reports whether the radar's sector between two headings, the shorter way round, touches a bot's box.
func sweeps(origin geom.Vec, from, to float64, bot geom.Vec) bool {
	for _, edge := range [...]float64{from, to} {
		if (geom.Segment{From: origin, To: origin.Project(edge, radarRange)}).TouchesSquare(bot, engine.HalfBot) {
			return true
		}
	}
	// All of the box that is in range now lies on one side of each edge, so its nearest point stands for it.
	nearest := geom.Vec{
		X: geom.Clamp(origin.X, bot.X-engine.HalfBot, bot.X+engine.HalfBot),
		Y: geom.Clamp(origin.Y, bot.Y-engine.HalfBot, bot.Y+engine.HalfBot),
	}
	sweep, angle := geom.Wrap(to-from), geom.Wrap(origin.BearingTo(nearest)-from)
	return origin.Within(radarRange, nearest) && sweep*angle > 0 && math.Abs(angle) < math.Abs(sweep)
}
