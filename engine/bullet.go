package engine

import (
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

	step           geom.Vec
	crowded, ended bool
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

// FirePower returns the power that an order to fire comes to, for a bot with this energy.
func FirePower(fire, energy float64) float64 {
	return min(geom.Clamp(fire, MinPower, MaxPower), energy)
}

func (s *State) fire(i int, orders *Orders) {
	bot := &s.Bots[i]
	heading := bot.GunHeading
	if orders.Assisted {
		heading = orders.Aim
	}
	b := NewBullet(bot.Pos, heading, FirePower(orders.Fire, bot.Energy))
	b.ID, b.Owner = s.fired, i
	s.fired++
	s.spend(i, b.Power)
	bot.GunHeat = GunHeat(b.Power)
	s.Bullets = append(s.Bullets, b)
	s.Events = append(s.Events, Event{Kind: Fired, Bot: i, Bullet: b})
}
