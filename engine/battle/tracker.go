package battle

import (
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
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
		s.spare = append(append(append(s.spare, s.Closed...), s.Flights...), s.virtual...)
		s.Closed, s.Flights, s.virtual, s.View.Incoming = s.Closed[:0], s.Flights[:0], s.virtual[:0], s.View.Incoming[:0]
		s.View.Arena, s.View.Round, s.Tally = &state.Arena, round, Tally{}
		s.log.Restart()
	}
	t.scan(state)
	for i, s := range t.Sides {
		s.mover.startRound(&s.View, t.key.stream(round, i, moverRole))
		s.gun.startRound(&s.View, t.key.stream(round, i, gunRole))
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

func (t *Tracker) scan(state *engine.State) {
	for i, s := range t.Sides {
		b, v := &state.Bots[i], &s.View
		s.log.Add(&b.Body, b.Energy)
		v.Tick, v.GunHeading, v.GunHeat = state.Tick, b.GunHeading, b.GunHeat
		v.Self, t.Sides[1-i].View.Enemy = s.log.History(), s.log.History()
	}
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
		f.BulletID, f.Aims = e.Bullet.ID, append(f.Aims[:0], shooter.aims[shot.ID&1]...)
		shooter.Flights, target.View.Incoming = append(shooter.Flights, f), append(target.View.Incoming, &f.Shot)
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
func (s *Side) settle(bulletID int, outcome wave.Outcome) *Flight {
	for _, f := range s.Flights {
		if f.BulletID == bulletID {
			f.Outcome = outcome
			return f
		}
	}
	return nil
}

// sight shows the side an enemy bullet that ended on its bot or on one of its bullets.
func (s *Side) sight(f *Flight) {
	if f == nil {
		return
	}
	s.dismiss(f)
	if s.witness != nil {
		s.witness.Witness(&f.Shot, f.Heading)
	}
}

func (s *Side) dismiss(f *Flight) {
	s.View.Incoming = slices.DeleteFunc(s.View.Incoming, func(shot *bot.Shot) bool { return shot == &f.Shot })
}

// advance plays the latest tick on the side's real waves.
func (s *Side) advance(target *Side, over bool) {
	tick, before := s.View.Tick, s.View.Enemy.Ago(1).Pos
	for i := 0; i < len(s.Flights); i++ {
		f := s.Flights[i]
		if !f.Advance(tick, before) && !over {
			continue
		}
		if over && f.Outcome == wave.Miss && f.Hits(f.Heading) {
			f.Retract() // another bullet had killed the target earlier in this tick
		}
		s.Flights = slices.Delete(s.Flights, i, i+1)
		i--
		target.dismiss(f)
		s.close(f)
	}
}

// advanceVirtual sends the wave of a shot that could have left in the latest tick, if none did, and
// plays that tick on all such waves.
func (s *Side) advanceVirtual() {
	v := &s.View
	if n := len(s.Flights); v.Tick >= 2 && (n == 0 || s.Flights[n-1].Tick != v.Tick) {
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
