package movers

import "deflection/engine/bot"

// RandomOrbit circles the enemy and reverses at random.
var RandomOrbit = bot.Kind[bot.Mover]{
	Name: "random_orbit", Help: "Circles the enemy, and reverses at random.",
	Bind: func(p bot.Params) func() bot.Mover {
		reverse := p.Float("reverse", 0.05, 0, 1, "The chance of reversing on each tick.")
		distance := distanceParam(p)
		return func() bot.Mover { return &randomOrbit{reverse: reverse, distance: distance} }
	},
}

type randomOrbit struct {
	reverse, distance float64
	orbit
}

func (m *randomOrbit) Move(v *bot.View) bot.Drive {
	if v.Rand.Float64() < m.reverse {
		m.direction = -m.direction
	}
	return m.keepGoing(v, circleEnemy(v, m.direction, leanToward(v, m.distance), shortStick))
}
