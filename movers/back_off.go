package movers

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// backOff frees a bot that a wall or the enemy has stopped. One that pressed on would be a still target,
// and its hit rate would mean nothing.
type backOff struct {
	patience float64 // how many ticks the mover may press on, if it can get free by itself

	pressed float64 // ticks lately spent pressing on
	ticks   int     // of backing off that are left
	course  float64
}

const (
	backOffTicks = 16
	turnPatience = 12 // time enough to turn out of a corner
	ramWeight    = 5  // a tick against the enemy counts for more, since it costs energy and allows no turn
	forgetRate   = 0.25
	touching     = 1e-6 // a box this near a wall can scrape along it
)

// free replaces an order that presses on, and those of the next few ticks, with a drive into the open.
// It reports whether that has just begun.
func (b *backOff) free(v *bot.View, d *bot.Drive) (begun bool) {
	if b.ticks == 0 {
		self := v.Self.Now()
		switch {
		case self.Velocity != 0 && v.Arena.Inside(self.Pos, engine.HalfBot+touching):
			b.pressed = max(b.pressed-forgetRate, 0)
		case intoEnemy(v, *d):
			b.pressed += ramWeight
		case intoWall(v, *d):
			b.pressed++
		}
		if b.pressed <= b.patience {
			return false
		}
		*b = backOff{patience: b.patience, ticks: backOffTicks, course: openCourse(v)}
		begun = true
	}
	b.ticks--
	*d = steer.Along(&v.Self.Now().Body, b.course)
	if intoWall(v, *d) || intoEnemy(v, *d) {
		d.Ahead = 0 // turn on the spot first
	}
	return begun
}

func intoWall(v *bot.View, d bot.Drive) bool {
	body := v.Self.Now().Body
	if v.Arena.Inside(body.Pos, engine.HalfBot+2*engine.MaxSpeed) { // too far for one move
		return false
	}
	_, impact := v.Arena.Move(&body, d)
	return impact > 0
}

// intoEnemy tries an order with its turn and without, since a bot that has just rammed cannot turn.
func intoEnemy(v *bot.View, d bot.Drive) bool {
	self := v.Self.Now()
	if !self.Pos.Within(3*engine.HalfBot+engine.MaxSpeed, v.Enemy.Now().Pos) { // further than a box's diagonal and a move
		return false
	}
	turning, straight := self.Body, self.Body
	v.Arena.Move(&turning, d)
	d.Turn = 0
	v.Arena.Move(&straight, d)
	return rams(v, self.Pos, turning.Pos) || rams(v, self.Pos, straight.Pos)
}

// rams reports whether a short move would end in the enemy's box, and toward its centre.
func rams(v *bot.View, from, to geom.Vec) bool {
	enemy := v.Enemy.Now().Pos
	return engine.BoxesOverlap(to, enemy) && to.Sub(from).Dot(enemy.Sub(from)) > 0
}

// openCourse returns the best of eight compass headings: that with the longest free drive, and the most
// room at its end.
func openCourse(v *bot.View) (course float64) {
	const longest = 60
	most := math.Inf(-1)
	for eighth := range 8 {
		heading := float64(float64(eighth) * (math.Pi / 4))
		end, step := v.Self.Now().Pos, geom.Dir(heading)
		driven := 0.0
		for driven < longest && v.Arena.Inside(end.Add(step), engine.HalfBot) && !rams(v, end, end.Add(step)) {
			end = end.Add(step)
			driven++
		}
		toEnemy := end.DistanceTo(v.Enemy.Now().Pos) - engine.HalfBot
		room := driven + min(toEnemy, end.X, end.Y, v.Arena.Width-end.X, v.Arena.Height-end.Y)
		if room > most {
			most, course = room, heading
		}
	}
	return course
}
