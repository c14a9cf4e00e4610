package surf

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// simpleGuns rates the ideas that the enemy aims head-on, in a line, or on a circle. The surfer can work
// out those aims exactly, from its own past.
type simpleGuns struct {
	trust [3]float64 // how often each has explained the latest bullets
}

func newSimpleGuns() simpleGuns { return simpleGuns{[3]float64{0.5, 0.5, 0.5}} }

func simpleLeads(s *bot.Shot) [3]float64 {
	self := s.Target.Now()
	lead := func(turn float64) float64 {
		return s.Lead(s.Origin.BearingTo(wave.Steady(self.Heading, self.Velocity, turn).Meet(s, nil)))
	}
	return [3]float64{0, lead(0), lead(self.Turn)}
}

func (g *simpleGuns) learn(s *bot.Shot, heading float64) {
	const rate = 0.3
	for i, lead := range simpleLeads(s) {
		g.trust[i] = float64(g.trust[i] * (1 - rate))
		if math.Abs(s.Lead(heading)-lead)*s.Distance < engine.HalfBot/2 {
			g.trust[i] += rate
		}
	}
}

// guess gives each aim, and its odds against all that the statistics say.
func (g *simpleGuns) guess(s *bot.Shot, each func(lead, odds float64)) {
	for i, lead := range simpleLeads(s) {
		trust := g.trust[i]
		each(lead, 2*trust*trust*trust/(1.02-trust))
	}
}
