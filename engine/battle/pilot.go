package battle

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// pilot is the [Controller] that turns one side's strategies into orders. It decides when the gun aims
// and when it fires.
type pilot struct {
	*Side
	index  int             // of its bot
	shared bot.PowerPolicy // unless the side has a policy of its own

	aimed   bool    // the last orders turned the gun toward a shot that may leave now
	heading float64 // of that shot
	power   float64
	lead    float64 // of the latest aim, kept while the gun cools
}

func newPilot(side *Side, index int, shared bot.PowerPolicy) *pilot {
	if side.gun != nil {
		if _, unarmed := side.gun.strategy.(bot.Unarmed); unarmed {
			side.gun = nil
		}
	}
	return &pilot{Side: side, index: index, shared: shared}
}

// onTarget is the rounding error allowed in the turret's heading.
const onTarget = 1e-12

func (p *pilot) StartRound(int, *engine.State) error {
	p.aimed, p.lead = false, 0
	p.View.Power, p.View.Ready = engine.MaxPower, false
	p.choosePower()
	return nil
}

func (p *pilot) Decide(s *engine.State, o *engine.Orders) error {
	v, self := &p.View, &s.Bots[p.index]
	o.Fire = 0
	switch {
	case p.mover == nil: // a robot has given those orders
	case self.Energy == 0:
		o.Drive = bot.Drive{}
	default:
		v.Rand = p.mover.random
		o.Drive = p.mover.strategy.Move(v)
		mustBeFinite(o.Ahead+o.Turn+o.MaxSpeed, p.mover.name, "an order")
	}
	heat, energy := self.GunHeat, self.Energy
	if p.aimed && self.CanFire() && math.Abs(geom.Wrap(p.heading-self.GunHeading)) < onTarget {
		o.Fire = p.power
		heat, energy = engine.GunHeat(engine.FirePower(p.power, energy)), energy-p.power
	}
	p.aimed = false
	heading := p.bearing + p.lead
	// The gun aims on the last three ticks before it is cool, counted by the engine's own subtraction.
	if cooling := v.Arena.GunCooling; heat-cooling-cooling <= cooling && p.gun != nil && energy > 0 {
		heading = p.aimShot(self, o, heat <= cooling, energy)
	}
	o.GunTurn = geom.Wrap(heading - self.GunHeading)
	return nil
}

func (*pilot) EndRound(*engine.State) error { return nil }

func (p *pilot) Paint(s *engine.State, o *engine.Orders, c bot.Canvas) {
	if s.Over() {
		p.PaintEnd(c)
		return
	}
	power := p.View.Power
	if p.policy == nil { // to ask one with memory would change the battle
		power = legalPower(p.shared.Power(&p.View))
	}
	p.Side.Paint(p.nextPosition(&s.Bots[p.index], o.Drive), power, c)
}

func (*pilot) Close() {}

// aimShot returns the heading for a shot on the tick after next, by a bot that will have this energy.
func (p *pilot) aimShot(self *engine.Bot, o *engine.Orders, ready bool, energy float64) float64 {
	v := &p.View
	v.Next, v.Ready = p.nextPosition(self, o.Drive), ready
	if !p.choosePower() {
		return p.bearing + p.lead
	}
	shot := v.Shot()
	if o.Fire > 0 { // a gun that cools within a tick aims one shot as the one before leaves
		shot.ID++
		shot.Power = engine.FirePower(v.Power, energy)
		shot.Speed = engine.BulletSpeed(shot.Power)
	}
	p.heading = geom.Compass(p.aim(p.gun, &shot))
	p.aimed, p.power = ready, shot.Power
	p.lead = p.heading - shot.Bearing
	if ready {
		p.AimGhosts(&shot)
	}
	return p.heading
}

func (p *pilot) nextPosition(self *engine.Bot, d bot.Drive) geom.Vec {
	body := self.Body
	p.View.Arena.Move(&body, self.Obeys(d))
	return body.Pos
}

// choosePower asks the policy, and reports whether it wants to fire. If not, the view keeps its last power.
func (p *pilot) choosePower() bool {
	policy := p.shared
	if p.policy != nil {
		policy, p.View.Rand = p.policy.strategy, p.policy.random
	}
	power := policy.Power(&p.View)
	mustBeFinite(power, "the power policy", "a power")
	if power > 0 {
		p.View.Power = legalPower(power)
	}
	return power > 0
}

func legalPower(power float64) float64 { return geom.Clamp(power, engine.MinPower, engine.MaxPower) }
