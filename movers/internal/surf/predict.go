package surf

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
	"deflection/engine/wave"
)

// option is a way to meet a wave: circling its origin, clockwise for direction 1, or stopping.
type option struct {
	direction float64
	stop      bool
}

// options returns going on, stopping and reversing.
func options(direction float64) [3]option {
	return [3]option{{direction, false}, {direction, true}, {-direction, false}}
}

// prediction is where an option leads.
type prediction struct {
	option
	end    engine.Body
	tick   int
	danger float64
}

// predictor uses the engine's own movement.
type predictor struct {
	view     *bot.View
	distance float64
	wave     wave.Wave // scratch
}

var stick = steer.Stick{Length: 170, Margin: engine.HalfBot + 2}

const (
	// A moving box is about as wide as a disc of this radius.
	discRadius = 1.4 * engine.HalfBot
	// secondWeight discounts the second wave, for which there is time to choose again.
	secondWeight = 0.5
	// With no wave in the air, it looks this many ticks ahead for the roomier direction, every few ticks.
	lookAhead, lookEvery = 24, 4
)

// order returns one tick of an option. The nearer the centre, the more the orbit leans away from it.
func (r *predictor) order(b *engine.Body, centre geom.Vec, o option) bot.Drive {
	away := geom.Clamp(0.7*(1-b.Pos.DistanceTo(centre)/r.distance), -0.2, 0.7)
	lean := geom.Vec{X: away, Y: math.Sqrt(1 - float64(away*away))}
	d := stick.Follow(r.view.Arena, b, steer.Tangent(b.Pos, centre, o.direction, lean), o.direction)
	if o.stop {
		d.Ahead = 0
	}
	return d
}

// predict follows an option from some tick until a wave has passed, and weighs the headings that would hit.
func (r *predictor) predict(b engine.Body, tick int, o option, d *danger) prediction {
	r.wave.Launch(&d.shot, 0)
	result := prediction{option: o, end: b, tick: tick}
	for !r.wave.Advance(tick+1, b.Pos) {
		if !d.shot.Reaches(d.shot.Radius(tick), b.Pos) {
			result.end, result.tick = b, tick
		}
		r.view.Arena.Move(&b, r.order(&b, d.shot.Origin, o))
		tick++
	}
	if r.wave.Reached() {
		result.danger = float64(d.between(r.wave.Interval()) * r.crowding(b.Pos))
	}
	return result
}

// leastAfter returns the least danger of the next wave after a prediction. That far ahead the box is taken as a disc.
func (r *predictor) leastAfter(first *prediction, d *danger) float64 {
	least := math.Inf(1)
	for _, o := range options(first.direction) {
		b := first.end
		for tick := first.tick; !d.shot.Reaches(d.shot.Radius(tick), b.Pos) && (!o.stop || b.Velocity != 0); tick++ {
			r.view.Arena.Move(&b, r.order(&b, d.shot.Origin, o))
		}
		line := b.Pos.Sub(d.shot.Origin)
		lead, half := d.shot.Lead(line.Heading()), discRadius/max(line.Len(), engine.HalfBot)
		least = min(least, d.between(wave.Interval{Low: lead - half, High: lead + half})*r.crowding(b.Pos))
	}
	return float64(secondWeight * least)
}

// crowding grows as a point nears the enemy, where later waves will be harder to dodge.
func (r *predictor) crowding(p geom.Vec) float64 {
	near := r.distance / geom.Clamp(p.DistanceTo(r.view.Enemy.Now().Pos), 1, r.distance)
	return float64(near * near)
}

// roomiest returns the direction to circle in with no wave in the air: the present one, unless the other
// leads clearly further from the enemy.
func (r *predictor) roomiest(b engine.Body, direction float64) float64 {
	enemy := r.view.Enemy.Now().Pos
	if r.view.Tick%lookEvery != 0 {
		return direction
	}
	reach := func(b engine.Body, direction float64) float64 {
		for range lookAhead {
			r.view.Arena.Move(&b, r.order(&b, enemy, option{direction: direction}))
			if engine.BoxesOverlap(b.Pos, enemy) {
				return 0
			}
		}
		return min(b.Pos.DistanceTo(enemy), r.distance)
	}
	if reach(b, -direction) > reach(b, direction)+10 {
		return -direction
	}
	return direction
}
