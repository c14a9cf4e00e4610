package engine

import (
	"math"

	"deflection/engine/geom"
)

// Step plays one tick of a round that is not over, with one set of finite orders for each bot.
func (s *State) Step(orders []Orders) {
	s.Tick++
	s.Events = s.Events[:0]
	for i := range s.Bots {
		b := &s.Bots[i]
		b.box = b.Pos
		if orders[i].Fire > 0 && b.CanFire() {
			s.fire(i, orders[i].Fire)
		}
	}
	s.moveBullets()
	s.moveBots(orders)
	for i := range s.Bots {
		s.Bots[i].stalled = false
	}
	s.quietTicks++
	s.scoreDeaths()
}

// CanFire reports whether an order to fire would be obeyed.
func (b *Bot) CanFire() bool { return b.GunHeat == 0 && b.Energy > 0 && b.Alive }

// Obeys returns the part of an order that the bot is able to follow in its next move.
func (b *Bot) Obeys(d Drive) Drive {
	if b.stalled {
		d.Ahead, d.Turn = 0, 0
	}
	if b.Rammed {
		d.Turn = 0
	}
	return d
}

func (s *State) moveBots(orders []Orders) {
	draining, crowded := s.quietTicks > s.Arena.InactivityTicks, false
	s.order = s.order[:0]
	for i := range s.Bots {
		s.order = append(s.order, i)
		for j := range i {
			const reach = 51 + 2*MaxSpeed // a box's diagonal, and a move by each
			crowded = crowded || s.Bots[i].Pos.Within(reach, s.Bots[j].Pos)
		}
	}
	// Bots that cannot touch in this tick cannot ram, and their order is of no account.
	if crowded {
		s.shuffle(s.order)
	}
	for _, i := range s.order {
		if !s.Bots[i].Alive {
			continue
		}
		s.moveBot(i, &orders[i])
		if crowded {
			s.ram(i)
		}
		if draining {
			s.drain(i)
		}
	}
}

func (s *State) moveBot(i int, orders *Orders) {
	b := &s.Bots[i]
	b.GunHeat = max(b.GunHeat-s.Arena.GunCooling, 0)
	turned, impact := s.Arena.Move(&b.Body, b.Obeys(orders.Drive))
	b.GunHeading = geom.Compass(b.GunHeading + turned + geom.Clamp(orders.GunTurn-turned, -MaxGunTurn, MaxGunTurn))
	b.box, b.Rammed = b.Pos, false
	if impact > 0 {
		b.lose(max(float64(impact/2)-1, 0))
		s.Events = append(s.Events, Event{Kind: HitWall, Bot: i})
	}
}

// ram undoes bot i's move if it drove into another bot.
func (s *State) ram(i int) {
	b := &s.Bots[i]
	for j := range s.Bots {
		other := &s.Bots[j]
		if j == i || !BoxesOverlap(b.box, other.box) || !other.Alive || !b.movesToward(other.Pos) {
			continue
		}
		b.Pos = b.Pos.Project(b.Heading, -b.Velocity)
		b.Velocity, b.Rammed = 0, true
		s.Events = append(s.Events, Event{Kind: Rammed, Bot: i, Other: j})
		s.spend(i, ramDamage)
		s.spend(j, ramDamage)
		s.scoreRam(i, j)
		if other.Energy == 0 {
			s.kill(j)
		}
	}
}

func (b *Body) movesToward(p geom.Vec) bool {
	off := math.Abs(geom.Wrap(b.Pos.BearingTo(p) - b.Heading))
	return b.Velocity > 0 && off < math.Pi/2 || b.Velocity < 0 && off > math.Pi/2
}
