// Package host runs Robocode's Java robots in battles of our engine.
//
// Robocode's own robot side runs in a JVM, with the Java of package assets around it to carry messages.
// The rules stay here, in package robot. Each exchange sends one message with a request for each robot that
// runs, and gets one back with their replies, in the same order. A request starts with its kind and a seat:
//
//	open   loads a robot, and replies with what kind it is
//	start  begins its round with a report, and replies with its first turn
//	turn   gives it the report of a tick, and replies with its turn
//	close  unloads all robots, and replies whether the JVM can run another battle
package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/engine/battle"
)

// The kinds of request.
const (
	openRequest = iota
	startRequest
	turnRequest
	closeRequest
)

// link leads to a JVM that has the files of one battle's robots.
type link interface {
	// exchange returns the reply to a message, which is valid until the next call.
	exchange(message []byte) (reply []byte, err error)
	// release ends the battle's use of the JVM, which may run another if it is clean. Only the first call counts.
	release(clean bool)
}

// Live is the [battle.Host] of battles that are played once. Their robots do not paint.
type Live struct{}

// Open implements [battle.Host].
func (Live) Open(setup *battle.Setup, key battle.Key, seats []battle.Seat) ([]battle.RobotController, error) {
	l, err := lease(seats)
	if err != nil {
		return nil, err
	}
	return open(&session{link: l, setup: setup, key: key}, seats)
}

// session is the robots of one battle, which take each tick together.
type session struct {
	link     link
	setup    *battle.Setup
	key      battle.Key
	painting bool

	seats      []*seat // in the order of their latest turns
	message    writer
	round      int
	tick       int // the latest that the robots have had
	totalTicks int
	standings  [2]standing
}

func open(s *session, seats []battle.Seat) (controllers []battle.RobotController, err error) {
	for number, part := range seats {
		s.seats = append(s.seats, &seat{session: s, Seat: part, number: number})
		controllers = append(controllers, s.seats[number])
	}
	for _, seat := range s.seats {
		seat.writeOpen(&s.message)
	}
	reply, err := s.exchange()
	for _, seat := range s.seats {
		if err == nil {
			err = seat.readOpen(reply)
		}
	}
	if err != nil {
		s.link.release(false)
	}
	return controllers, err
}

func (s *session) exchange() (*reader, error) {
	reply, err := s.link.exchange(s.message)
	s.message = s.message[:0]
	if stop, ok := errors.AsType[*stopped](err); ok {
		err = stop.explain(s.seats)
	}
	return &reader{reply}, err
}

// play gives the robots the present tick, unless they have had it, and takes their commands.
func (s *session) play(state *engine.State) error {
	if s.tick == state.Tick {
		return nil
	}
	s.tick = state.Tick
	if state.Over() {
		s.totalTicks += state.Tick
		for i := range s.standings {
			s.standings[i].add(state, i)
		}
	}
	if state.Tick > 0 {
		slices.Reverse(s.seats) // the robot that went last is still awake, so it goes first
	}
	for _, seat := range s.seats {
		seat.writeTurn(&s.message, state)
	}
	if len(s.message) == 0 {
		return nil
	}
	reply, err := s.exchange()
	for _, seat := range s.seats {
		if err == nil && seat.running {
			err = seat.readTurn(reply, state)
		}
	}
	return err
}

// endRound gives the robots the round's last tick and, after the last round, lets go of the JVM.
func (s *session) endRound(state *engine.State) error {
	heard := s.tick == state.Tick
	if err := s.play(state); err != nil || heard || s.round < s.setup.Rounds {
		return err
	}
	s.message.bytes(closeRequest, 0)
	reply, err := s.exchange()
	s.link.release(err == nil && reply.boolean())
	return err
}

// name returns a bot's as robots know it. Two of one name are numbered.
func (s *session) name(index int) string {
	var names [2]string
	for i := range names {
		e := &s.setup.Bots[i]
		names[i] = e.Name
		if robot := cmp.Or(e.Driver, e.Gunner); robot != nil {
			names[i] = robot.Name
		}
	}
	if names[0] == names[1] {
		return fmt.Sprintf("%s (%d)", names[index], index+1)
	}
	return names[index]
}

// standing is a bot's results over the rounds so far.
type standing struct {
	engine.Score
	firsts int
}

func (s *standing) add(state *engine.State, bot int) {
	score := &state.Scores[bot]
	s.Survival += score.Survival
	s.LastSurvivor += score.LastSurvivor
	s.BulletDamage += score.BulletDamage
	s.BulletKill += score.BulletKill
	s.RamDamage += score.RamDamage
	s.RamKill += score.RamKill
	if !state.Bots[1-bot].Alive {
		s.firsts++
	}
}
