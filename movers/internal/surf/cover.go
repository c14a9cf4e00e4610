package surf

import (
	"slices"

	"deflection/engine/bot"
)

// span is a range of a wave's leads, given as the danger below each end, with a weight for the danger within.
type span struct{ low, high, weight float64 }

// cover values bullets against one set of plans. A gun asks about many, and the plans share most of their stages.
type cover struct {
	current bool            // it is of the planner's latest plans
	stages  [planned][]span // the different ones, for each wave
	plans   []coveredPlan
	saved   [planned][]float64 // by the latest bullet, for each of the stages
}

type coveredPlan struct {
	extra  float64 // its cost beyond the best plan's
	stages [planned]int
}

// Cover implements [bot.Dodger]. It is by how much the bullet's shadows lower the cost of the best plan.
func (m *Surfer) Cover(b bot.Bullet) float64 {
	p, c := &m.planner, &m.cover
	if !c.current {
		c.take(p)
	}
	shades := false
	for depth, t := range p.threats {
		shades = c.shade(depth, t, b) || shades
	}
	if !shades {
		return 0
	}
	most := 0.0
	for _, plan := range c.plans {
		gain := -plan.extra
		for depth := range p.threats {
			gain += c.saved[depth][plan.stages[depth]]
		}
		if gain > most {
			most = gain
		}
	}
	return most / p.plans[0].stages[0].weight
}

func (c *cover) take(p *planner) {
	c.current, c.plans = true, c.plans[:0]
	for depth := range planned {
		c.stages[depth] = c.stages[depth][:0]
	}
	for i := range p.plans {
		covered := coveredPlan{extra: p.plans[i].cost - p.plans[0].cost}
		for depth, t := range p.threats {
			s := &p.plans[i].stages[depth]
			stage := span{t.dangerBelow(s.leads.Low), t.dangerBelow(s.leads.High), s.weight}
			at := slices.Index(c.stages[depth], stage)
			if at < 0 {
				at, c.stages[depth] = len(c.stages[depth]), append(c.stages[depth], stage)
			}
			covered.stages[depth] = at
		}
		c.plans = append(c.plans, covered)
	}
	for depth, stages := range c.stages {
		c.saved[depth] = slices.Grow(c.saved[depth][:0], len(stages))[:len(stages)]
	}
}

// shade works out what a bullet saves in each stage on one wave, and reports whether that is anything.
func (c *cover) shade(depth int, t *threat, b bot.Bullet) (shades bool) {
	var room [8]shadow
	saved := c.saved[depth]
	clear(saved)
	for _, cast := range appendShadows(room[:0], &t.Shot, b) {
		low, high := t.dangerBelow(cast.leads.Low), t.dangerBelow(cast.leads.High)
		for i, s := range c.stages[depth] {
			if low < s.high && high > s.low {
				saved[i] += float64(s.weight * cast.chance * (min(high, s.high) - max(low, s.low)))
				shades = true
			}
		}
	}
	return shades
}
