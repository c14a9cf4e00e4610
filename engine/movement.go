package engine

import (
	"math"

	"deflection/engine/geom"
)

// Body is where a bot is and how it moves.
type Body struct {
	Pos      geom.Vec
	Heading  float64 // in [0, 2π)
	Velocity float64 // negative is backward
}

// Drive is one tick's orders for a body. The zero value brakes.
type Drive struct {
	Ahead    float64 // the distance still to cover; negative is backward
	Turn     float64 // the wanted change of heading
	MaxSpeed float64 // the speed cap, at most 8; its sign is ignored
}

// Move plays one tick of a body alone on the field: it turns, changes velocity, moves, and stops at a
// wall. It returns the angle turned, and the speed at which it hit a wall, or 0.
func (a *Arena) Move(b *Body, d Drive) (turned, impact float64) {
	rate := TurnRate(b.Velocity)
	turned = min(-min(-d.Turn, rate), rate)
	b.Heading = geom.Compass(b.Heading + turned)
	dir := geom.Dir(b.Heading)
	if off := dir.X * dir.Y; off*off < 4*snapAngle*snapAngle && turned == d.Turn && turned != 0 {
		if point, gap := nearestCompassPoint(b.Heading); gap < snapAngle {
			b.Heading, dir = point, geom.Dir(point)
		}
	}
	b.Velocity = NextVelocity(b.Velocity, d.Ahead, d.MaxSpeed)
	b.Pos = b.Pos.Add(dir.Scale(b.Velocity))
	if !a.Inside(b.Pos, HalfBot) {
		impact = math.Abs(b.Velocity)
		a.backOutOfWall(b)
	}
	return turned, impact
}

// A turn that ends this near to north, east, south or west ends exactly there.
const snapAngle = 1e-5

func nearestCompassPoint(heading float64) (point, gap float64) {
	quarters := int(float64(heading*(2/math.Pi)) + 0.5)
	return float64(float64(quarters&3) * (math.Pi / 2)), math.Abs(heading - float64(float64(quarters)*(math.Pi/2)))
}

func (a *Arena) backOutOfWall(b *Body) {
	if _, gap := nearestCompassPoint(b.Heading); gap != 0 {
		back, tan := a.Clamp(b.Pos, HalfBot).Sub(b.Pos), geom.Tan(b.Heading)
		if math.Abs(back.X/tan) > math.Abs(back.Y) {
			back.Y = back.X / tan
		} else {
			back.X = float64(back.Y * tan)
		}
		b.Pos = b.Pos.Add(back)
	}
	b.Pos, b.Velocity = a.Clamp(b.Pos, HalfBot), 0
}
