package engine

import (
	"math"
	"slices"

	"deflection/engine/geom"
)

// Bullet is a shot in the air.
type Bullet struct {
	ID      int // unique within the round
	Owner   int
	Power   float64
	Heading float64
	Pos     geom.Vec
	Last    geom.Vec // where it was before its latest move

	step  geom.Vec
	ended bool
}

// NewBullet returns a bullet that has not moved yet.
func NewBullet(origin geom.Vec, heading, power float64) Bullet {
	return Bullet{
		Power: power, Heading: heading, Pos: origin, Last: origin,
		step: geom.Dir(heading).Scale(BulletSpeed(power)),
	}
}

// Fly moves the bullet by one tick.
func (b *Bullet) Fly() { b.Last, b.Pos = b.Pos, b.Pos.Add(b.step) }

// AtWall reports whether the latest move ends the bullet on a wall, which comes before any hit.
func (b *Bullet) AtWall(a *Arena) bool {
	return b.Pos.X <= bulletRadius || b.Pos.Y <= bulletRadius ||
		b.Pos.X+bulletRadius >= a.Width || b.Pos.Y+bulletRadius >= a.Height
}

// Touches reports whether the latest move met the box of a bot at p.
func (b *Bullet) Touches(p geom.Vec) bool { return b.segment().TouchesSquare(p, HalfBot) }

func (b *Bullet) segment() geom.Segment { return geom.Segment{From: b.Last, To: b.Pos} }

// near is a quick test that rules out most contacts with a box or another bullet's segment.
func (b *Bullet) near(p geom.Vec) bool {
	const twoSteps = 40
	return max(math.Abs(b.Pos.X-p.X), math.Abs(b.Pos.Y-p.Y)) < twoSteps
}

// FirePower returns the power that an order to fire comes to, for a bot with this energy.
func FirePower(fire, energy float64) float64 {
	return min(geom.Clamp(fire, MinPower, MaxPower), energy)
}

func (s *State) fire(i int, fire float64) {
	bot := &s.Bots[i]
	b := NewBullet(bot.Pos, bot.GunHeading, FirePower(fire, bot.Energy))
	b.ID, b.Owner = s.fired, i
	s.fired++
	s.spend(i, b.Power)
	bot.GunHeat = GunHeat(b.Power)
	s.Bullets = append(s.Bullets, b)
	s.Events = append(s.Events, Event{Kind: Fired, Bot: i, Bullet: b})
}

func (s *State) moveBullets() {
	events := len(s.Events)
	order := s.turnOrder(len(s.Bullets))
	for _, i := range order {
		b := &s.Bullets[i]
		if b.ended {
			continue
		}
		b.Fly()
		if b.AtWall(&s.Arena) {
			s.end(b, BulletHitWall, 0)
		} else if victim := s.victimOf(b); victim >= 0 {
			s.hit(b, victim)
		} else if other := s.interceptorOf(b, order); other != nil {
			s.end(b, BulletIntercepted, other.Owner)
			s.end(other, BulletIntercepted, b.Owner)
		}
	}
	if len(s.Events) > events {
		s.Bullets = slices.DeleteFunc(s.Bullets, func(b Bullet) bool { return b.ended })
	}
}

// victimOf returns the bot that the bullet's latest move hit, or −1.
func (s *State) victimOf(b *Bullet) int {
	victim, touched := -1, 0
	for i := range s.Bots {
		if bot := &s.Bots[i]; b.near(bot.Pos) && i != b.Owner && bot.Alive && b.Touches(bot.Pos) {
			// Of several, the first in a shuffled order is any of them with equal chance.
			if touched++; victim < 0 || s.shuffled && s.shuffler.Uint64()%uint64(touched) == 0 {
				victim = i
			}
		}
	}
	return victim
}

func (s *State) interceptorOf(b *Bullet, order []int) *Bullet {
	for _, i := range order {
		if other := &s.Bullets[i]; other.Owner != b.Owner && b.near(other.Pos) && !other.ended && b.segment().Crosses(other.segment()) {
			return other
		}
	}
	return nil
}

func (s *State) hit(b *Bullet, victim int) {
	s.end(b, BulletHit, victim)
	damage, had := BulletDamage(b.Power), s.Bots[victim].Energy
	s.spend(victim, damage)
	s.scoreHit(b.Owner, victim, min(damage, had))
	if s.Bots[victim].Energy == 0 {
		s.kill(victim)
	}
	if owner := &s.Bots[b.Owner]; owner.Alive {
		owner.Energy += float64(3 * b.Power)
	}
}

func (s *State) end(b *Bullet, how EventKind, other int) {
	s.Events = append(s.Events, Event{Kind: how, Bot: b.Owner, Other: other, Bullet: *b})
	b.ended = true
}
