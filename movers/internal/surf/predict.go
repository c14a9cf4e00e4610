package surf

import (
	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// try drives a leg from a tick of the path until it has met its wave, and weighs the headings that would hit.
func (p *planner) try(depth, from int, l leg) stage {
	t := p.threats[depth]
	p.path, p.settled = p.path[:from-p.first+1], false
	s := stage{leg: l, threat: t}
	if depth == 0 {
		p.meetExactly(&s)
	} else {
		p.meetRoughly(&s)
	}
	s.end = max(s.end, from)
	s.last = *p.at(s.end, &s)
	s.weight = float64(discounts[depth] * p.crowding(s.last.Pos, s.end))
	s.cost = float64(s.weight * (t.danger(s.leads) + float64(laterRisk*engine.HitSwing(t.Power))))
	return s
}

// at returns the bot after a tick, and first drives a stage's leg until the path is that long.
func (p *planner) at(tick int, s *stage) *engine.Body {
	for last := len(p.path) - 1; p.first+last < tick; last++ {
		b := p.path[last]
		if !p.settled {
			p.view.Arena.Move(&b, p.order(&b, p.first+last, s.threat.Origin, s.leg))
			p.settled = p.first+last >= s.change && b == p.path[last]
		}
		p.path = append(p.path, b)
	}
	return &p.path[tick-p.first]
}

// meetExactly finds a stage's end, and its hit interval as the engine would.
func (p *planner) meetExactly(s *stage) {
	p.wave.Launch(&s.threat.Shot, 0)
	tick := max(p.first, s.threat.Tick-1)
	for !p.wave.Advance(tick+1, p.at(tick, s).Pos) {
		tick++
	}
	s.end, s.leads = tick-1, p.wave.Interval()
}

// meetRoughly is much faster. It takes the bot's velocity to be steady while the wave crosses it.
func (p *planner) meetRoughly(s *stage) {
	t, tick := s.threat, p.view.Tick
	for {
		gap := p.at(tick, s).Pos.DistanceTo(t.Origin) - t.Radius(tick+1)
		if gap <= 0 {
			break
		}
		tick += 1 + int(gap/(t.Speed+engine.MaxSpeed))
	}
	pos := p.at(tick, s).Pos
	step := p.at(tick+1, s).Pos.Sub(pos)
	// The wave's step of this tick may hold the bot's centre anywhere along it.
	late := (pos.DistanceTo(t.Origin)-t.Radius(tick))/t.Speed - 0.5
	middle, half := t.RoughInterval(pos.Add(step.Scale(max(late, -0.5))), step)
	s.end, s.leads = tick+1, wave.Interval{Low: middle - half, High: middle + half}
}

// crowding grows as a point nears the enemy, where later waves will be harder to dodge. An enemy that is
// coming is taken to keep coming for a while.
func (p *planner) crowding(pos geom.Vec, tick int) float64 {
	const lookAhead = 8
	enemy := p.view.Enemy
	ahead := enemy.Now().Pos.Add(enemy.Now().Pos.Sub(enemy.Ago(1).Pos).Scale(float64(min(tick-p.view.Tick, lookAhead))))
	gap := min(pos.DistanceTo(enemy.Now().Pos), pos.DistanceTo(ahead))
	return p.distance / geom.Clamp(gap-2*engine.HalfBot, 1, p.distance)
}
