package timeline

import (
	"slices"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/miss"
)

// This file turns a tick's events into marks and shots.

func (c *recorder) mark(kind MarkKind, who int, at geom.Vec, s *Shot) {
	c.round.Marks = append(c.round.Marks, Mark{kind, c.match.State().Tick, who, at, s})
}

// touch marks a wall hit or a ram, unless the bot is only pushing on after the last.
func (c *recorder) touch(kind MarkKind, who int, at geom.Vec) {
	const pause = 4 // ticks without contact, after which it is a new event
	tick, latest := c.match.State().Tick, &c.touched[who][kind]
	if *latest == 0 || tick-*latest > pause {
		c.mark(kind, who, at, nil)
	}
	*latest = tick
}

var outcomes = map[engine.EventKind]wave.Outcome{
	engine.BulletHit: wave.Hit, engine.BulletHitWall: wave.Wall, engine.BulletIntercepted: wave.Intercepted,
}

func (c *recorder) note(e *engine.Event, f *Frame) {
	switch e.Kind {
	case engine.Fired:
		c.mark(Fired, e.Bot, e.Bullet.Pos, c.launch(e))
	case engine.BulletHit, engine.BulletHitWall, engine.BulletIntercepted:
		s := c.open[e.Bullet.ID]
		if s != nil {
			s.Ended, s.Outcome = e.Bullet.Pos, outcomes[e.Kind]
		}
		if e.Kind == engine.BulletHit {
			c.mark(Hit, e.Bot, e.Bullet.Pos, s)
		}
	case engine.HitWall:
		c.touch(HitWall, e.Bot, f.Bots[e.Bot].Pos)
	case engine.Rammed:
		c.touch(Rammed, e.Bot, f.Bots[e.Bot].Pos.Add(f.Bots[e.Other].Pos).Scale(0.5))
	default:
	}
}

// launch returns the shot of a bullet that has just been fired, or nil in a melee.
func (c *recorder) launch(e *engine.Event) *Shot {
	if c.match.Sides() == nil {
		return nil
	}
	side := c.match.Sides()[e.Bot]
	for _, f := range slices.Concat(side.Waves, side.Closed) {
		if f.BulletID != e.Bullet.ID {
			continue
		}
		s := newShot(f, e.Bot, c.recent[0])
		if c.cast[e.Bot].Robot { // its ghosts learn of a shot only as it is ordered
			s.Aiming.Ghosts = c.recent[max(len(c.recent)-2, 0)].Sides[e.Bot].Ghosts
		}
		if before := c.latest[e.Bot]; before != nil && s.AimedBy != before.AimedBy {
			c.mark(Switched, e.Bot, s.Origin, s)
		}
		c.round.Shots = append(c.round.Shots, s)
		c.open[f.BulletID] = s
		c.latest[e.Bot] = s
		return s
	}
	return nil
}

func (c *recorder) close(f *battle.Wave, owner int) {
	s := c.open[f.BulletID]
	delete(c.open, f.BulletID)
	s.close(f, c.tracks[1-owner])
	c.guard("Predict", func() {
		s.Aims[0].Why = c.explainer.Explain(f, miss.Fired)
		for ghost := range f.Aims {
			s.GhostAim(ghost).Why = c.explainer.Explain(f, ghost)
		}
	})
	if f.Counts() && f.Outcome != wave.Hit {
		c.mark(Missed, owner, s.Met(), s)
	}
}
