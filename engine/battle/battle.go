package battle

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
)

// Battle is a live duel. It is a [Match].
type Battle struct {
	setup       *Setup
	tracker     *Tracker
	state       engine.State
	controllers [2]Controller
	robots      [2][]RobotController // among the controllers, by bot
	orders      [2]engine.Orders
}

// New returns round 1, tick 0 of one of a setup's battles, which count from 1. The setup must not change
// while the battle runs.
func New(setup *Setup, number int) (b *Battle, err error) {
	b = &Battle{setup: setup, tracker: NewTracker(Key{setup.Seed, number}), state: engine.State{Arena: setup.Arena}}
	defer func() {
		if err != nil {
			b.Close()
		}
	}()
	defer b.tracker.Catch(&err)
	b.tracker.Enlist([2]Crew{setup.Bots[0].Crew, setup.Bots[1].Crew})
	for i, side := range b.tracker.Sides {
		b.controllers[i] = newPilot(side, i, setup.Bots[i].Power)
	}
	b.seatRobots()
	b.startRound(1)
	return b, nil
}

func (b *Battle) startRound(round int) {
	key := b.tracker.key
	b.state.Restart(b.setup.drawStarts(key.stream(round, 0, startRole)))
	if !b.setup.FixedOrder {
		b.state.Shuffle(key.stream(round, 0, orderRole))
	}
	b.tracker.StartRound(round, &b.state)
	for _, c := range b.controllers {
		must(c.StartRound(round, &b.state))
	}
	b.decide()
}

func (b *Battle) decide() {
	bearing := b.state.Bots[0].Pos.BearingTo(b.state.Bots[1].Pos)
	b.tracker.Sides[0].bearing, b.tracker.Sides[1].bearing = bearing, bearing+math.Pi
	must(b.controllers[0].Decide(&b.state, &b.orders[0]))
	must(b.controllers[1].Decide(&b.state, &b.orders[1]))
}

// tick plays one tick, and reports whether the round goes on.
func (b *Battle) tick() bool {
	b.state.Step(b.orders[:])
	b.tracker.Observe(&b.state)
	if !b.state.Over() {
		b.decide()
		return true
	}
	for _, c := range b.controllers {
		must(c.EndRound(&b.state))
	}
	return false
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
	b.controllers[side].Paint(&b.state, &b.orders[side], c)
	return nil
}

// Close implements [Match].
func (b *Battle) Close() {
	for _, c := range b.controllers {
		if c != nil {
			c.Close()
		}
	}
	b.tracker.Close()
}
