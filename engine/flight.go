package engine

import "slices"

// moveBullets flies the bullets that have nothing near them, in any order, and then
// gives the rest their turns.
func (s *State) moveBullets() {
	events := len(s.Events)
	s.markCrowded()
	s.order = s.order[:0]
	for i := range s.Bullets {
		b := &s.Bullets[i]
		if b.crowded {
			s.order, b.crowded = append(s.order, i), false
			continue
		}
		b.Fly()
		if b.AtWall(&s.Arena) {
			s.end(b, BulletHitWall, 0)
		}
	}
	s.shuffle(s.order)
	for _, i := range s.order {
		s.moveCrowded(&s.Bullets[i])
	}
	if len(s.Events) > events {
		for i := range slices.Backward(s.Bullets) {
			if s.Bullets[i].ended {
				s.Bullets = append(s.Bullets[:i], s.Bullets[i+1:]...)
			}
		}
	}
}

// markCrowded marks every bullet that might meet a bot or another bullet in this tick.
func (s *State) markCrowded() {
	const toBot, toBullet = 20 + 26, 20 + 20 // a step, and half a box's diagonal or another step
	bullets, bots := s.Bullets, s.Bots
	for i := range bullets {
		b := &bullets[i]
		pos, owner := b.Pos, b.Owner
		for j := range bots {
			if j != owner && pos.Within(toBot, bots[j].Pos) {
				b.crowded = true
			}
		}
		for j := range bullets[:i] {
			if other := &bullets[j]; pos.Within(toBullet, other.Pos) && other.Owner != owner {
				b.crowded, other.crowded = true, true
			}
		}
	}
}

func (s *State) moveCrowded(b *Bullet) {
	if b.ended {
		return
	}
	b.Fly()
	if b.AtWall(&s.Arena) {
		s.end(b, BulletHitWall, 0)
	} else if victim := s.victimOf(b); victim >= 0 {
		s.hit(b, victim)
	} else if other := s.interceptorOf(b); other != nil {
		s.end(b, BulletIntercepted, other.Owner)
		s.end(other, BulletIntercepted, b.Owner)
	}
}

// victimOf returns the bot that the bullet's latest move hit, or −1.
func (s *State) victimOf(b *Bullet) int {
	victim, touched := -1, 0
	for i := range s.Bots {
		if bot := &s.Bots[i]; i != b.Owner && bot.Alive && b.Touches(bot.Pos) {
			// Of several, the first in a shuffled order is any of them with equal chance.
			touched++
			if victim < 0 || s.shuffled && s.shuffler.Uint64()%uint64(touched) == 0 {
				victim = i
			}
		}
	}
	return victim
}

func (s *State) interceptorOf(b *Bullet) *Bullet {
	for _, i := range s.order {
		if other := &s.Bullets[i]; other.Owner != b.Owner && !other.ended && b.segment().Crosses(other.segment()) {
			return other
		}
	}
	return nil
}

func (s *State) hit(b *Bullet, victim int) {
	s.end(b, BulletHit, victim)
	damage, had := BulletDamage(b.Power), s.Bots[victim].Energy
	s.spend(victim, damage)
	s.Events[len(s.Events)-1].Sights[0].Energy = s.Bots[victim].Energy
	s.scoreHit(b.Owner, victim, min(damage, had))
	if s.Bots[victim].Energy == 0 {
		s.kill(victim)
	}
	if owner := &s.Bots[b.Owner]; owner.Alive && !owner.disabled {
		owner.Energy += float64(3 * b.Power)
	}
}

func (s *State) end(b *Bullet, how EventKind, other int) {
	s.Events = append(s.Events, Event{Kind: how, Bot: b.Owner, Other: other, Bullet: *b})
	b.ended = true
}
