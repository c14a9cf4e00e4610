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
		if orders[i].Fire > 0 && s.Bots[i].CanFire() {
			s.fire(i, &orders[i])
		}
	}
	s.moveBullets()
	s.moveBots(orders)
	s.quietTicks++
	if len(s.Events) > 0 {
		s.settle()
	}
}

// settle ends a tick in which something happened.
func (s *State) settle() {
	for i := range s.Bots {
		s.Bots[i].stalled = false
	}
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
	draining := s.quietTicks > s.Arena.InactivityTicks
	if !draining && !s.botsCrowded() {
		// Bots that can neither touch nor die in this tick can move in any order.
		for i := range s.Bots {
			if s.Bots[i].Alive {
				s.moveBot(i, &orders[i])
			}
		}
		return
	}
	s.order = s.order[:0]
	for i := range s.Bots {
		s.order, s.Bots[i].box = append(s.order, i), s.Bots[i].Pos
	}
	s.shuffle(s.order)
	for _, i := range s.order {
		if b := &s.Bots[i]; b.Alive {
			s.moveBot(i, &orders[i])
			b.box = b.Pos
			s.ram(i)
			if draining {
				s.drain(i)
			}
		}
	}
}

// botsCrowded reports whether two bots might touch in this tick.
func (s *State) botsCrowded() bool {
	const reach = 51 + 2*MaxSpeed // a box's diagonal, and a move by each
	for i := range s.Bots {
		for j := range s.Bots[:i] {
			if s.Bots[i].Pos.Within(reach, s.Bots[j].Pos) {
				return true
			}
		}
	}
	return false
}

func (s *State) moveBot(i int, orders *Orders) {
	b := &s.Bots[i]
	b.GunHeat -= min(s.Arena.GunCooling, b.GunHeat)
	turned, impact := s.Arena.Move(&b.Body, b.Obeys(orders.Drive))
	b.GunHeading = geom.Compass(b.GunHeading + turned + orders.GunTurnOnBody(turned))
	b.Rammed, b.Moved = false, Move{turned, b.stalled}
	if impact > 0 {
		if !b.WallProof {
			b.lose(max(float64(impact/2)-1, 0))
		}
		s.Events = append(s.Events, Event{Kind: HitWall, Bot: i})
	}
}

// GunTurnOnBody returns how far the orders turn the gun against a body that has turned by an angle.
func (o *Orders) GunTurnOnBody(bodyTurn float64) float64 {
	if o.GunOnBody {
		bodyTurn = 0
	}
	return geom.Clamp(o.GunTurn-bodyTurn, -MaxGunTurn, MaxGunTurn)
}

// ram undoes bot i's move if it drove into another bot.
func (s *State) ram(i int) {
	b := &s.Bots[i]
	for j := range s.Bots {
		other := &s.Bots[j]
		if j == i || !BoxesOverlap(b.box, other.box) || !other.Alive || !b.movesToward(other.Pos) {
			continue
		}
		bearing := b.Pos.BearingTo(other.Pos)
		b.Pos = b.Pos.Project(b.Heading, -b.Velocity)
		b.Velocity, b.Rammed = 0, true
		s.spend(i, RamDamage)
		s.spend(j, RamDamage)
		s.Events = append(s.Events, Event{Kind: Rammed, Bot: i, Other: j, Sights: [2]Sight{
			{geom.Wrap(bearing - b.Heading), other.Energy}, {geom.Wrap(bearing + math.Pi - other.Heading), b.Energy},
		}})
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
