package battle

import (
	"slices"

	"deflection/engine"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// Tracker follows a duel from its states alone. It keeps each side's view and waves, and tells the
// strategies what they may know. Whoever feeds it keeps View.Power set, for the virtual waves.
type Tracker struct {
	Sides [2]*Side

	key   Key
	round int
}

// NewTracker returns a tracker with no crews yet, so that [Tracker.Catch] can guard [Tracker.Enlist].
func NewTracker(key Key) *Tracker { return &Tracker{key: key, round: 1, Sides: [2]*Side{{}, {}}} }

// Enlist makes the strategies of both sides.
func (t *Tracker) Enlist(crews [2]Crew) { t.Sides = [2]*Side{newSide(crews[0]), newSide(crews[1])} }

// StartRound takes tick 0 of a round. The state's arena must stay where it is until the round is over.
func (t *Tracker) StartRound(round int, state *engine.State) {
	t.round = round
	for _, s := range t.Sides {
		s.spare = append(append(append(s.spare, s.Closed...), s.Waves...), s.virtual...)
		s.Closed, s.Waves = s.Closed[:0], s.Waves[:0]
		s.virtual, s.View.Incoming = s.virtual[:0], s.View.Incoming[:0]
		s.View.Arena, s.View.Round = &state.Arena, round
		s.Tally = Tally{}
		s.fired = 0
		s.log.Restart()
	}
	t.scan(state)
	for i, s := range t.Sides {
		s.mover.startRound(&s.View, t.key.stream(round, i, moverRole))
		s.gun.startRound(&s.View, t.key.stream(round, i, gunRole))
		s.policy.startRound(&s.View, t.key.stream(round, i, powerRole))
		for _, ghost := range s.ghosts {
			ghost.startRound(&s.View, t.key.stream(round, i, gunRole))
		}
	}
}

// Observe takes the state after the next tick.
func (t *Tracker) Observe(state *engine.State) {
	t.scan(state)
	for i := range state.Events {
		t.note(&state.Events[i])
	}
	over := state.Over()
	for i, s := range t.Sides {
		if len(s.Closed) > 0 {
			s.spare, s.Closed = append(s.spare, s.Closed...), s.Closed[:0]
		}
		if len(s.students) > 0 {
			s.advanceVirtual()
		}
		s.advance(t.Sides[1-i], over)
	}
}

// Close hands the memory of both histories on to later battles, since it would be nearly all of a batch's garbage.
func (t *Tracker) Close() {
	for _, s := range t.Sides {
		s.log.Release()
	}
}

func (t *Tracker) scan(state *engine.State) {
	a, b := t.Sides[0], t.Sides[1]
	bots := (*[2]engine.Bot)(state.Bots)
	first, second := a.log.Add(&bots[0].Body, bots[0].Energy), b.log.Add(&bots[1].Body, bots[1].Energy)
	a.see(state.Tick, &bots[0], first, second)
	b.see(state.Tick, &bots[1], second, first)
}

func (s *Side) see(tick int, b *engine.Bot, self, enemy scan.History) {
	v := &s.View
	v.Tick = tick
	v.GunHeading, v.GunHeat = b.GunHeading, b.GunHeat
	v.Self, v.Enemy = self, enemy
}

func (t *Tracker) note(e *engine.Event) {
	shooter, target := t.Sides[e.Bot], t.Sides[1-e.Bot]
	switch e.Kind {
	case engine.Fired:
		v := &shooter.View
		shot := wave.NewShot(v.ShotID, v.Arena, e.Bullet.Pos, e.Bullet.Power, v.Enemy.Until(v.Tick-2))
		shot.Tick = v.Tick
		v.ShotID++
		f := shooter.launch(&shot, e.Bullet.Heading)
		shooter.fired++
		f.Number = shooter.fired
		f.BulletID, f.Aims = e.Bullet.ID, append(f.Aims[:0], shooter.aims[shot.ID&1]...)
		shooter.Waves, target.View.Incoming = append(shooter.Waves, f), append(target.View.Incoming, &f.Shot)
	case engine.BulletHit:
		target.sight(shooter.settle(e.Bullet.ID, wave.Hit))
	case engine.BulletIntercepted:
		target.sight(shooter.settle(e.Bullet.ID, wave.Intercepted))
	case engine.BulletHitWall:
		shooter.settle(e.Bullet.ID, wave.Wall)
	default:
	}
}

// settle notes how a bullet ended, and returns its wave, or nil if that has passed already.
func (s *Side) settle(bulletID int, outcome wave.Outcome) *Wave {
	for _, f := range s.Waves {
		if f.BulletID == bulletID {
			f.Outcome = outcome
			return f
		}
	}
	return nil
}

// sight shows the side an enemy bullet that ended on its bot or on one of its bullets.
func (s *Side) sight(f *Wave) {
	if f == nil {
		return
	}
	s.dismiss(f)
	if s.witness != nil {
		s.witness.Witness(&f.Shot, f.Heading)
	}
}

func (s *Side) dismiss(f *Wave) {
	s.View.Incoming = without(s.View.Incoming, &f.Shot)
}

// advance plays the latest tick on the side's real waves.
func (s *Side) advance(target *Side, over bool) {
	tick, before := s.View.Tick, s.View.Enemy.Ago(1).Pos
	for _, f := range s.Waves {
		if f.Advance(tick, before) || over {
			s.Closed = append(s.Closed, f)
		}
	}
	for _, f := range s.Closed {
		if over && f.Outcome == wave.Miss && f.Hits(f.Heading) {
			f.Retract() // another bullet had killed the target earlier in this tick
		}
		s.Waves = without(s.Waves, f)
		target.dismiss(f)
		s.close(f)
	}
}

// without removes an item, if it is there, and keeps the order of the rest.
func without[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return append(list[:i], list[i+1:]...)
	}
	return list
}

// advanceVirtual sends the wave of a shot that could have left in the latest tick, if none did, and
// plays that tick on all such waves.
func (s *Side) advanceVirtual() {
	v := &s.View
	if n := len(s.Waves); v.Tick >= 2 && (n == 0 || s.Waves[n-1].Tick != v.Tick) {
		shot := wave.NewShot(-1, v.Arena, v.Self.Ago(1).Pos, v.Power, v.Enemy.Until(v.Tick-2))
		s.virtual = append(s.virtual, s.launch(&shot, shot.Bearing))
	}
	before, kept := v.Enemy.Ago(1).Pos, s.virtual[:0]
	for _, f := range s.virtual {
		if !f.Advance(v.Tick, before) {
			kept = append(kept, f)
			continue
		}
		for _, student := range s.students {
			student.Study(&f.Wave)
		}
		s.spare = append(s.spare, f)
	}
	s.virtual = kept
}
