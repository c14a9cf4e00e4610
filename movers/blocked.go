package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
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

// sidestep turns a blocked bot on the spot, away from the enemy.
func sidestep(v *bot.View) bot.Drive {
	return bot.Drive{Turn: geom.Sign(geom.Wrap(v.Self.Now().Heading - v.Bearing()))}
}
