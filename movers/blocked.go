package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// blocked reports whether the bot stands right before the enemy, on a course that leads into it. A mover
// that pressed on would ram until one of the two was dead, and its hit rate would mean nothing.
func blocked(v *bot.View, course float64) bool {
	self, enemy := v.Self.Now(), v.Enemy.Now().Pos
	if self.Velocity != 0 {
		return false
	}
	step := geom.Dir(course).Scale(2)
	return engine.BoxesOverlap(self.Pos.Add(step), enemy) && step.Dot(enemy.Sub(self.Pos)) > 0
}

// backOff frees a bot that the enemy has stopped.
type backOff struct {
	ticks int     // left
	ahead float64 // the way out
}

// free changes an order that presses on into the enemy, and those of the next few ticks, to reverse and
// turn aside. It reports whether that has just begun.
func (b *backOff) free(v *bot.View, d *bot.Drive) (begun bool) {
	self := v.Self.Now()
	if begun = self.Velocity == 0 && d.Ahead != 0 && blocked(v, geom.Dir(self.Heading).Scale(d.Ahead).Heading()); begun {
		b.ticks, b.ahead = 10, -geom.Sign(d.Ahead)*steer.Far
	}
	if b.ticks > 0 {
		b.ticks--
		aside, _ := geom.WrapHalf(self.Heading - v.Bearing())
		*d = bot.Drive{Ahead: b.ahead, Turn: geom.Sign(aside), MaxSpeed: engine.MaxSpeed}
	}
	return begun
}
