package wave

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// style is one way to get a bot on to a course and up to speed. Each field gains ground in some situations.
type style struct {
	way     float64 // 1 leads with the end that is nearer the course, and −1 with the other
	wait    int     // ticks to brake for at first, since a slow bot turns faster
	brake   float64 // if above 0, it also brakes while further off course than this
	counter float64 // while it moves the wrong way, it steers the other way if within this angle, times its speed, of the course
	bias    float64 // how far it steers toward the shooter while it is slow
	room    float64 // the share of its turning circle that it slows down to keep clear of walls
	toWall  int     // the most ticks that it drives on for at first, to let a wall stop it
}

// driver takes the target of a shot on to a course, in a style.
type driver struct {
	engine.Body
	*style
	shot      *Shot
	side      float64
	course    float64
	gear      float64 // 1 is forward
	ticks     int
	seeksWall bool // it is fast enough for a wall to be worth using as a brake, and has met none yet
}

func newDriver(s *Shot, st *style, side, course float64) driver {
	d := driver{Body: s.Target.Now().Body, style: st, shot: s, side: side, course: course}
	_, nearer := geom.WrapHalf(course - d.Heading)
	d.gear = float64(st.way * nearer)
	d.seeksWall = math.Abs(d.Velocity) > 2
	return d
}

// speed is negative while the bot moves the wrong way.
func (d *driver) speed() float64 { return float64(d.gear * d.Velocity) }

// turnTo returns the turn that puts the leading end on a heading.
func (d *driver) turnTo(heading float64) float64 {
	return geom.Wrap(heading + float64((1-d.gear)*(math.Pi/2)) - d.Heading)
}

// cruising reports whether the next tick can be at full speed and on course.
func (d *driver) cruising() bool {
	return d.speed() >= engine.MaxSpeed-1 && math.Abs(d.turnTo(d.course)) <= engine.TurnRate(d.Velocity)
}

// move plays one tick, with the wave a gap away.
func (d *driver) move(gap float64) {
	speed := d.speed()
	turn := d.turnTo(d.course - float64(d.side*d.bias*max(engine.MaxSpeed-1-speed, 0)))
	order := engine.Drive{Ahead: d.gear * steer.Far, Turn: turn, MaxSpeed: engine.MaxSpeed}
	off := math.Abs(turn)
	switch {
	case d.seeksWall && d.ticks < d.toWall:
		order.Ahead = d.Velocity * steer.Far
	case d.room > 0 && speed >= -1 && off > engine.TurnRate(speed) && d.arcMeetsWall(turn, gap):
		order.MaxSpeed = max(speed-1, 0)
		if speed <= 0 && off > 0.5 {
			order.Ahead, order.MaxSpeed = -order.Ahead, 1
		}
	case d.brake > 0 && off > d.brake || d.ticks < d.wait:
		order.Ahead = 0
	}
	if speed < -2 && math.Abs(turn) < d.counter*-speed {
		order.Turn = -turn
	}
	if _, impact := d.shot.Arena.Move(&d.Body, order); impact > 0 {
		d.seeksWall = false
	}
	d.ticks++
}

// arcMeetsWall reports whether a turn at the present speed would run into a wall before the wave arrives.
func (d *driver) arcMeetsWall(turn, gap float64) bool {
	speed := geom.Clamp(d.speed()+1, 1, engine.MaxSpeed)
	radius := d.room * (speed + 1) / engine.TurnRate(speed)
	length := float64(math.Abs(turn) * radius)
	if d.shot.Arena.Inside(d.Pos, engine.HalfBot+length) || length*d.shot.Speed > 1.2*engine.MaxSpeed*gap {
		return false
	}
	from := geom.Dir(d.Heading).Scale(d.gear)
	to, inward := from.Rotate(geom.Dir(turn)), math.Copysign(radius, turn)
	centre := d.Pos.Sub(d.shot.Origin).Add(from.Right().Scale(inward))
	for _, w := range d.shot.walls() {
		bulge := radius
		if to.Dot(w.outward) >= 0 { // the arc ends before it turns away from this wall
			bulge = -to.Right().Scale(inward).Dot(w.outward)
		}
		if from.Dot(w.outward) > 0 && centre.Dot(w.outward)+bulge > w.offset {
			return true
		}
	}
	return false
}
