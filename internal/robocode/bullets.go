package robocode

import (
	"fmt"
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/geom"
)

// track is what the snapshots have shown of a bullet. None gives its heading, and the short form gives
// its power only when it ends, so both are worked out when the round has been read.
type track struct {
	bulletKey
	id, fired  int
	origin     geom.Vec
	gunHeading float64  // as it left; with aim assist, the bullet's heading differs
	heatPower  float64  // what the gun's heat says of its power, roughly
	power      float64  // 0 until a snapshot gives it
	furthest   geom.Vec // that it has been seen at
	steps      int      // from the origin to there
	seen       int      // the latest tick that showed it
	ended      bool
}

// followBullets runs while the state still has the bots where they stood before the tick.
func (b *roundBuilder) followBullets(now *snapshot) error {
	var fired [2]bool
	for _, shown := range now.bullets {
		t := b.match(&shown, now.tick)
		if t == nil {
			if b.decided {
				continue
			}
			if fired[shown.owner] || now.tick < 2 {
				return fmt.Errorf("the record is damaged: robot %d fires with a hot gun", shown.owner)
			}
			fired[shown.owner] = true
			t = b.fire(shown.bulletKey, now)
		}
		b.follow(t, &shown, now)
	}
	b.flying = slices.DeleteFunc(b.flying, func(t *track) bool {
		if t.seen != now.tick { // of two bullets that meet, only one may be shown
			b.end(t, engine.BulletIntercepted)
		}
		return t.ended
	})
	return nil
}

// match returns the track that a shown bullet goes on from, or nil if it is new. The key alone cannot
// tell: before Robocode 1.11, a robot that skips turns fires again under the same one.
func (b *roundBuilder) match(shown *bulletSnapshot, tick int) (nearest *track) {
	reach := 1.0
	if shown.state != engine.Fired {
		reach = 50 // a bullet that ends may be drawn two steps back, or moved with its victim
	}
	for _, t := range b.flying {
		if t.bulletKey != shown.bulletKey || t.seen == tick {
			continue
		}
		step := t.furthest.Sub(t.origin).Scale(1 / float64(t.steps))
		if gap := t.furthest.Add(step).DistanceTo(shown.pos); gap < reach {
			nearest, reach = t, gap
		}
	}
	return nearest
}

func (b *roundBuilder) fire(key bulletKey, now *snapshot) *track {
	shooter := &b.state.Bots[key.owner]
	t := &track{
		bulletKey: key, id: len(b.tracks), fired: now.tick, origin: shooter.Pos, gunHeading: shooter.GunHeading,
		heatPower: float64(5 * (now.robots[key.owner].GunHeat + b.state.Arena.GunCooling - 1)),
	}
	b.tracks = append(b.tracks, t)
	b.flying = append(b.flying, t)
	b.note(engine.Fired, t.owner, t.id)
	return t
}

func (b *roundBuilder) follow(t *track, shown *bulletSnapshot, now *snapshot) {
	t.seen, t.power = now.tick, max(t.power, shown.power)
	switch {
	case shown.state == engine.Fired || shown.state == engine.BulletHitWall:
		t.furthest, t.steps = shown.pos, now.tick-t.fired+1
	case shown.state == engine.BulletHit && t.steps == 0:
		// A hit is drawn where it has moved to with its victim.
		t.furthest, t.steps = shown.pos, 1
		victim := 1 - t.owner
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

// bullet returns the bullet at its origin.
func (t *track) bullet() engine.Bullet {
	heading, power := t.gunHeading, geom.Clamp(t.heatPower, 0.01, engine.MaxPower)
	if line := t.furthest.Sub(t.origin); t.steps > 0 && line.Len() > 1 {
		heading = geom.Compass(line.Heading())
		// The speed is the finer measure, down to the least power, below which it is the same for all.
		const decimals = 1e4
		bySpeed := math.Round((20-line.Len()/float64(t.steps))/3*decimals) / decimals
		if bySpeed > engine.MinPower || power >= engine.MinPower-1/decimals {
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
