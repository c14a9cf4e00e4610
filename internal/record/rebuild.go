package record

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/geom"
)

// roundBuilder works out a round's events from Robocode's snapshots, which only show states.
type roundBuilder struct {
	round   round
	state   engine.State // up to the tick that decides the round; its bullets are not kept
	next    int          // the tick that must come next
	tracks  []*track     // by bullet ID
	byKey   map[bulletKey]*track
	flying  []*track
	decided bool
}

// track is what the snapshots have shown of a bullet. None gives its heading, and the short form gives
// its power only when it ends, so both are worked out when the round has been read.
type track struct {
	id, owner, fired int
	origin           geom.Vec
	gunHeading       float64  // as it left; with aim assist, the bullet's heading differs
	heatPower        float64  // what the gun's heat says of its power, roughly
	power            float64  // 0 until a snapshot gives it
	furthest         geom.Vec // that it has been seen at
	steps            int      // from the origin to there
	seen             int      // the latest tick that showed it
	ended            bool
}

func newRoundBuilder(arena engine.Arena) *roundBuilder {
	b := &roundBuilder{round: round{bots: 2}, state: engine.State{Arena: arena}, byKey: map[bulletKey]*track{}}
	b.state.Restart(make([]engine.Body, 2))
	return b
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
	b.round.add(s)
	return nil
}

func (b *roundBuilder) note(kind engine.EventKind, bot, bulletID int) {
	e := engine.Event{Kind: kind, Bot: bot, Bullet: engine.Bullet{ID: bulletID}}
	if hasOther(kind) {
		e.Other = 1 - bot
	}
	b.state.Events = append(b.state.Events, e)
}

func (b *roundBuilder) moveBot(i int, robot *robotSnapshot) error {
	// Robocode's rounding leaves a bot a hair past a limit, and its rams and walls can add a step to a move.
	const slack, longestMove = 0.01, 4 * engine.MaxSpeed
	s, bot := &b.state, &b.state.Bots[i]
	switch {
	case !robot.shown && s.Tick == 0:
		return errors.New("is missing")
	case !robot.shown:
		bot.Energy = 0
	case !s.Arena.Inside(robot.Pos, engine.HalfBot-engine.MaxSpeed-slack):
		return errors.New("is off the field")
	case math.Abs(robot.Velocity) > engine.MaxSpeed+slack || s.Tick > 0 && bot.Pos.DistanceTo(robot.Pos) > longestMove:
		return errors.New("moves faster than the rules allow")
	default:
		bot.Body, bot.GunHeading, bot.GunHeat, bot.Energy = robot.Body, robot.gunHeading, robot.gunHeat, robot.energy
		s.Scores[i] = robot.score
	}
	switch {
	case robot.dead || !robot.shown:
		bot.Alive = false
		b.note(engine.Died, i, 0)
	case robot.hitWall:
		b.note(engine.HitWall, i, 0)
	case robot.rammed:
		b.note(engine.Rammed, i, 0)
	}
	return nil
}

// followBullets runs while the state still has the bots where they stood before the tick.
func (b *roundBuilder) followBullets(now *snapshot) error {
	var fired [2]bool
	for _, shown := range now.bullets {
		if owner := shown.key.owner; b.byKey[shown.key] == nil && !b.decided {
			if fired[owner] || now.tick < 2 {
				return fmt.Errorf("the record is damaged: robot %d fires with a hot gun", owner)
			}
			fired[owner] = true
			b.fire(shown.key, now)
		}
	}
	for _, shown := range now.bullets {
		if t := b.byKey[shown.key]; t != nil && !t.ended {
			b.follow(t, &shown, now)
		}
	}
	b.flying = slices.DeleteFunc(b.flying, func(t *track) bool {
		if !t.ended && t.seen != now.tick { // of two bullets that meet, the short form may show only one
			b.end(t, engine.BulletIntercepted)
		}
		return t.ended
	})
	return nil
}

func (b *roundBuilder) fire(key bulletKey, now *snapshot) {
	shooter := &b.state.Bots[key.owner]
	t := &track{
		id: len(b.tracks), owner: key.owner, fired: now.tick, origin: shooter.Pos, gunHeading: shooter.GunHeading,
		heatPower: float64(5 * (now.robots[key.owner].gunHeat + b.state.Arena.GunCooling - 1)),
	}
	b.byKey[key], b.tracks, b.flying = t, append(b.tracks, t), append(b.flying, t)
	b.note(engine.Fired, t.owner, t.id)
}

func (b *roundBuilder) follow(t *track, shown *bulletSnapshot, now *snapshot) {
	t.seen, t.power = now.tick, max(t.power, shown.power)
	switch victim := 1 - t.owner; {
	case shown.state == engine.Fired || shown.state == engine.BulletHitWall:
		t.furthest, t.steps = shown.pos, now.tick-t.fired+1
	case shown.state == engine.BulletHit && t.steps == 0:
		// A hit is drawn where it has moved to with its victim.
		t.furthest, t.steps = shown.pos, 1
		if robot := &now.robots[victim]; robot.shown {
			t.furthest = shown.pos.Sub(robot.Pos.Sub(b.state.Bots[victim].Pos))
		}
	}
	if shown.state != engine.Fired {
		b.end(t, shown.state)
	}
}

func (b *roundBuilder) end(t *track, how engine.EventKind) {
	t.ended = true
	b.note(how, t.owner, t.id)
}

// finish puts the bullets into the events.
func (b *roundBuilder) finish() *round {
	r := b.round
	for i := range r.events {
		if e := &r.events[i]; hasBullet(e.Kind) {
			t := b.tracks[e.Bullet.ID]
			e.Bullet = t.bullet()
			for tick := t.fired; tick <= e.tick && e.Kind != engine.Fired; tick++ {
				e.Bullet.Fly()
			}
		}
	}
	r.poses = slices.Clone(r.poses) // without the room that it grew into
	return &r
}

// bullet returns the bullet at its origin.
func (t *track) bullet() engine.Bullet {
	heading, power := t.gunHeading, geom.Clamp(t.heatPower, 0.01, engine.MaxPower)
	if line := t.furthest.Sub(t.origin); t.steps > 0 && line.Len() > 1 {
		heading = geom.Compass(line.Heading())
		// The speed is the finer measure, down to the least power, below which it is the same for all.
		const decimals = 1e4
		if bySpeed := math.Round((20-line.Len()/float64(t.steps))/3*decimals) / decimals; bySpeed > engine.MinPower || power >= engine.MinPower-1/decimals {
			power = geom.Clamp(bySpeed, engine.MinPower, engine.MaxPower)
		}
	}
	if t.power > 0 {
		power = t.power
	}
	bullet := engine.NewBullet(t.origin, heading, power)
	bullet.ID, bullet.Owner = t.id, t.owner
	return bullet
}
