package robot

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
)

func (r *Robot) tell(e Event) { r.report.Events = append(r.report.Events, e) }

// hearEvents reports the engine's events of the latest tick, and where the robot's bullets are.
func (r *Robot) hearEvents(s *engine.State) {
	for i := range s.Events {
		if s.Events[i].Bot == r.Bot {
			r.hearOwn(s, i)
		} else {
			r.hearEnemy(s, &s.Events[i])
		}
	}
	for i := range s.Bullets {
		if s.Bullets[i].Owner == r.Bot {
			b := r.bullet(&s.Bullets[i])
			b.Flying = true
			r.report.Bullets = append(r.report.Bullets, b)
		}
	}
}

func (r *Robot) hearOwn(s *engine.State, event int) {
	e := &s.Events[event]
	switch e.Kind {
	case engine.Fired:
		if r.Aims {
			r.bulletIDs[e.Bullet.ID] = r.commands.Shot.ID
		}
	case engine.BulletHit:
		r.tell(Event{Kind: BulletHit, Energy: e.Sights[0].Energy, Bullet: r.ended(e)})
	case engine.BulletHitWall:
		r.tell(Event{Kind: BulletMissed, Bullet: r.ended(e)})
	case engine.BulletIntercepted:
		r.tell(Event{Kind: BulletHitBullet, Bullet: r.ended(e), Met: r.ended(partner(s.Events, event))})
	case engine.HitWall:
		r.commands.Distance = 0
		r.tell(Event{Kind: HitWall, Bearing: r.wallBearing(s)})
		r.stopIfDisabled(s)
	case engine.Rammed:
		r.commands.Distance = 0
		r.tell(Event{Kind: HitRobot, Bearing: e.Sights[0].Bearing, Energy: e.Sights[0].Energy, MyFault: true})
		r.stopIfDisabled(s)
	case engine.Died:
		r.tell(Event{Kind: Death})
	}
}

func (r *Robot) hearEnemy(s *engine.State, e *engine.Event) {
	switch e.Kind {
	case engine.BulletHit:
		r.tell(Event{Kind: HitByBullet, Bearing: geom.Wrap(e.Bullet.Heading + math.Pi - r.before.Heading), Bullet: r.ended(e)})
	case engine.Rammed:
		r.tell(Event{Kind: HitRobot, Bearing: e.Sights[1].Bearing, Energy: e.Sights[1].Energy})
	case engine.Died:
		if s.Bots[r.Bot].Alive {
			r.tell(Event{Kind: RobotDeath})
			r.tell(Event{Kind: Win})
		}
	default:
	}
}

func (r *Robot) stopIfDisabled(s *engine.State) {
	if s.Bots[r.Bot].Energy == 0 {
		r.stop()
	}
}

// partner returns the event of the bullet that an intercepted one met. Such events come in pairs.
func partner(events []engine.Event, event int) *engine.Event {
	second := false
	for _, e := range events[:event] {
		second = e.Kind == engine.BulletIntercepted && !second
	}
	if second {
		return &events[event-1]
	}
	return &events[event+1]
}

func (r *Robot) bullet(b *engine.Bullet) Bullet {
	id, own := r.bulletIDs[b.ID]
	if !own {
		id = -1 - b.ID
	}
	return Bullet{ID: id, Pos: b.Pos, Heading: b.Heading, Power: b.Power}
}

// ended returns the bullet that an event ended and, if it is the robot's own, reports it for the last time.
func (r *Robot) ended(e *engine.Event) Bullet {
	b := r.bullet(&e.Bullet)
	b.Hit = e.Kind == engine.BulletHit
	if e.Kind == engine.BulletIntercepted {
		b.Pos = e.Bullet.Last
	}
	if e.Bot == r.Bot {
		r.report.Bullets = append(r.report.Bullets, b)
		delete(r.bulletIDs, e.Bullet.ID)
	}
	return b
}

// wallBearing returns that of the wall that the latest move went into. In a corner, north or south counts.
func (r *Robot) wallBearing(s *engine.State) float64 {
	heading := s.Bots[r.Bot].Heading
	beyond := r.before.Pos.Project(heading, r.velocity())
	out := beyond.Sub(s.Arena.Clamp(beyond, engine.HalfBot))
	if out.Y != 0 {
		out.X = 0
	}
	return geom.Wrap(out.Heading() - heading)
}
