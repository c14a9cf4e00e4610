package robocode

import (
	"errors"
	"fmt"
	"math"

	"deflection/engine"
	"deflection/internal/record"
)

// roundBuilder works out a round's events from Robocode's snapshots, which only show states.
type roundBuilder struct {
	round   record.Round
	state   engine.State // up to the tick that decides the round; its bullets are not kept
	next    int          // the tick that must come next
	tracks  []*track     // by bullet ID
	flying  []*track
	decided bool
}

func newRoundBuilder(arena engine.Arena) *roundBuilder {
	return &roundBuilder{state: *engine.NewState(arena, make([]engine.Body, 2))}
}

func (b *roundBuilder) add(now *snapshot) error {
	if now.tick != b.next {
		return fmt.Errorf("the record is damaged: tick %d should come here", b.next)
	}
	b.next++
	s := &b.state
	s.Tick, s.Events = now.tick, s.Events[:0]
	if err := b.followBullets(now); err != nil || b.decided {
		return err // after the round is decided, snapshots only add to what is known of its bullets
	}
	for i := range now.robots {
		if err := b.moveBot(i, &now.robots[i]); err != nil {
			return fmt.Errorf("the record is damaged: robot %d %w", i, err)
		}
	}
	b.decided = s.Over()
	for i, bot := range s.Bots {
		if b.decided && bot.Alive {
			s.Scores[i].LastSurvivor = 10
		}
	}
	b.round.Add(s)
	return nil
}

func (b *roundBuilder) note(kind engine.EventKind, bot, bulletID int) {
	e := engine.Event{Kind: kind, Bot: bot, Bullet: engine.Bullet{ID: bulletID}}
	if kind.HasOther() {
		e.Other = 1 - bot
	}
	b.state.Events = append(b.state.Events, e)
}

func (b *roundBuilder) moveBot(i int, robot *robotSnapshot) error {
	// Robocode's rounding leaves a bot a hair past a limit, and its rams and walls can add a step to a move.
	const slack, longestMove = 0.01, 4 * engine.MaxSpeed
	s, bot := &b.state, &b.state.Bots[i]
	if s.Tick == 0 {
		// A battle file may start a robot off the field. Tick 1 then moves it in, by any distance.
		robot.Pos = s.Arena.Clamp(robot.Pos, engine.HalfBot)
	}
	switch {
	case !robot.shown && s.Tick == 0:
		return errors.New("is missing")
	case !robot.shown:
		bot.Energy = 0
	case !s.Arena.Inside(robot.Pos, engine.HalfBot-engine.MaxSpeed-slack):
		return errors.New("is off the field")
	case math.Abs(robot.Velocity) > engine.MaxSpeed+slack || s.Tick > 1 && bot.Pos.DistanceTo(robot.Pos) > longestMove:
		return errors.New("moves faster than the rules allow")
	default:
		*bot, s.Scores[i] = robot.Bot, robot.score
	}
	switch {
	case !robot.Alive:
		bot.Alive = false
		b.note(engine.Died, i, 0)
	case robot.hitWall:
		b.note(engine.HitWall, i, 0)
	case robot.Rammed:
		b.note(engine.Rammed, i, 0)
	}
	return nil
}

// finish puts the bullets into the events.
func (b *roundBuilder) finish() record.Round {
	for i := range b.round.Events {
		e := &b.round.Events[i]
		if !e.Kind.HasBullet() {
			continue
		}
		t := b.tracks[e.Bullet.ID]
		e.Bullet = t.bullet()
		for tick := t.fired; tick <= e.Tick && e.Kind != engine.Fired; tick++ {
			e.Bullet.Fly()
		}
	}
	return b.round
}
