package surf

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// leg is a way to meet one wave. It circles the wave's origin, and from some tick on it stops or goes back.
type leg struct {
	direction float64 // 1 is clockwise
	change    int     // the first tick after which it no longer goes that way
	reverse   bool
}

const never = math.MaxInt

// driver turns legs into orders.
type driver struct {
	view     *bot.View
	distance float64 // that it tries to keep
}

var stick = steer.Stick{Length: 100, Margin: engine.HalfBot + 2}

// order returns a leg's order after a tick. The nearer the centre, the more the orbit leans away from it.
func (r *driver) order(b *engine.Body, tick int, centre geom.Vec, l leg) bot.Drive {
	direction := l.direction
	if tick >= l.change && l.reverse {
		direction = -direction
	}
	away := geom.Clamp(1.2*(1-b.Pos.DistanceTo(centre)/r.distance), -0.2, 0.7)
	lean := geom.Vec{X: away, Y: math.Sqrt(1 - float64(away*away))}
	d := stick.Follow(r.view.Arena, b, steer.Tangent(b.Pos, centre, direction, lean), direction)
	if tick >= l.change && !l.reverse {
		d.Ahead = 0
	} else {
		r.brakeForWall(b, &d)
	}
	return d
}

// brakeForWall shortens an order so that the bot stops before the wall that it faces. Smoothing alone does not
// keep it off one that it has just reversed toward, since it cannot turn as fast as the course does.
func (r *driver) brakeForWall(b *engine.Body, d *bot.Drive) {
	const brakingDistance = 8 + 6 + 4 + 2
	if r.view.Arena.Inside(b.Pos, engine.HalfBot+brakingDistance) {
		return
	}
	rate, way := engine.TurnRate(b.Velocity), geom.Sign(d.Ahead)
	along := geom.Dir(b.Heading + geom.Clamp(d.Turn, -rate, rate)).Scale(way)
	d.Ahead = float64(way * min(r.view.Arena.Room(b.Pos, along), steer.Far))
}

// roomiest returns the direction to circle in with no wave in the air: the present one, unless the other
// leads clearly further from the enemy.
func (r *driver) roomiest(direction float64) float64 {
	const lookAhead, lookEvery = 24, 4
	if r.view.Tick%lookEvery != 0 {
		return direction
	}
	enemy := r.view.Enemy.Now().Pos
	reach := func(direction float64) float64 {
		b := r.view.Self.Now().Body
		for range lookAhead {
			r.view.Arena.Move(&b, r.order(&b, 0, enemy, leg{direction: direction, change: never}))
			if engine.BoxesOverlap(b.Pos, enemy) {
				return 0
			}
		}
		return min(b.Pos.DistanceTo(enemy), r.distance)
	}
	if reach(-direction) > reach(direction)+10 {
		return -direction
	}
	return direction
}
