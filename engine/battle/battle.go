package battle

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
)

// Battle is a live duel. It is a [Match].
type Battle struct {
	setup   *Setup
	tracker *Tracker
	state   engine.State
	pilots  [2]pilot
	orders  [2]engine.Orders
}

// New returns round 1, tick 0 of one of a setup's battles, which count from 1. The setup must not change
// while the battle runs.
func New(setup *Setup, number int) (b *Battle, err error) {
	b = &Battle{setup: setup, tracker: NewTracker(Key{setup.Seed, number}), state: engine.State{Arena: setup.Arena}}
	defer b.tracker.Catch(&err)
	b.tracker.Enlist([2]Crew{setup.Bots[0].Crew, setup.Bots[1].Crew})
	for i, side := range b.tracker.Sides {
		if _, unarmed := side.gun.strategy.(bot.Unarmed); unarmed {
			side.gun = nil
		}
		b.pilots[i] = pilot{Side: side, policy: setup.Bots[i].Power}
	}
	b.startRound(1)
	return b, nil
}

func (b *Battle) startRound(round int) {
	key := b.tracker.key
	b.state.Restart(b.setup.drawStarts(key.stream(round, 0, startRole)))
	b.state.Shuffle(key.stream(round, 0, orderRole))
	b.tracker.StartRound(round, &b.state)
	for i := range b.pilots {
		b.pilots[i].startRound()
	}
	b.decide()
}

func (b *Battle) decide() {
	first, second := &b.state.Bots[0], &b.state.Bots[1]
	bearing := first.Pos.BearingTo(second.Pos)
	b.pilots[0].decide(&b.orders[0], first, bearing)
	b.pilots[1].decide(&b.orders[1], second, bearing+math.Pi)
}

// tick plays one tick, and reports whether the round goes on.
func (b *Battle) tick() bool {
	b.state.Step(b.orders[:])
	b.tracker.Observe(&b.state)
	if b.state.Over() {
		return false
	}
	b.decide()
	return true
}

// Step implements [Match].
func (b *Battle) Step() (stepped bool, err error) {
	defer b.tracker.Catch(&err)
	switch {
	case !b.state.Over():
		b.tick()
	case b.Round() < b.setup.Rounds:
		b.startRound(b.Round() + 1)
	default:
		return false, nil
	}
	return true, nil
}

// Round implements [Match].
func (b *Battle) Round() int { return b.tracker.round }

// State implements [Match].
func (b *Battle) State() *engine.State { return &b.state }

// Orders implements [Match].
func (b *Battle) Orders() []engine.Orders {
	if b.state.Over() {
		return nil
	}
	return b.orders[:]
}

// Sides implements [Match].
func (b *Battle) Sides() []*Side { return b.tracker.Sides[:] }

// Paint implements [Match].
func (b *Battle) Paint(side int, c bot.Canvas) (err error) {
	defer b.tracker.Catch(&err)
	if p := &b.pilots[side]; !b.state.Over() {
		p.Paint(p.nextPosition(&b.state.Bots[side], b.orders[side].Drive), p.choosePower(), c)
	} else {
		p.PaintEnd(c)
	}
	return nil
}
