package movers

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// waypointMargin keeps random points away from the walls.
const waypointMargin = 80

// between returns a uniform random number.
func between(v *bot.View, low, high float64) float64 {
	return low + float64((high-low)*v.Rand.Float64())
}

// waypoint returns a random point at least so far from the bot or, on a field too small for that, the
// furthest of many tries.
func waypoint(v *bot.View, least float64) (point geom.Vec) {
	furthest := -1.0
	for try := 0; try < 100 && furthest < least; try++ {
		p := geom.Vec{
			X: between(v, waypointMargin, v.Arena.Width-waypointMargin),
			Y: between(v, waypointMargin, v.Arena.Height-waypointMargin),
		}
		if distance := v.Self.Now().Pos.DistanceTo(p); distance > furthest {
			point, furthest = p, distance
		}
	}
	return point
}

func paintGoal(c bot.Canvas, goal geom.Vec) {
	ink := bot.Ink{Layer: bot.Dodge}
	c.Dot(goal, ink)
	c.Label(goal, "goal", ink)
}
