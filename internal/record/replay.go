package record

import (
	"errors"
	"slices"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// Ghosts is the guns that ride with one bot of a replay. They aim each shot that it fired, from the
// same place and at the same power, and know only what it could have known.
type Ghosts struct {
	Shooter int
	Guns    []bot.Recipe[bot.Gun]
	Seed    uint64 // of the guns' random streams
}

// ErrMelee refuses to try guns on more than two bots.
var ErrMelee = errors.New("guns can be tried only on a duel, and this is a melee")

// Replay plays a recording. It is a [battle.Match].
type Replay struct {
	recording *Recording
	tracker   *battle.Tracker // nil in a melee

	number int // of the round
	round  *Round
	scores []standing // still to come
	state  engine.State
}

// Replay returns round 1, tick 0.
func (r *Recording) Replay(g Ghosts) (p *Replay, err error) {
	p = &Replay{recording: r, state: engine.State{Arena: r.Arena}}
	if r.IsDuel() {
		p.tracker = battle.NewTracker(battle.Key{Seed: g.Seed, Battle: 1})
		defer p.tracker.Catch(&err)
		var crews [2]battle.Crew
		crews[g.Shooter].Ghosts = g.Guns
		p.tracker.Enlist(crews)
	} else if len(g.Guns) > 0 {
		return nil, ErrMelee
	}
	p.startRound(1)
	return p, nil
}

// Step implements [battle.Match].
func (p *Replay) Step() (stepped bool, err error) {
	if p.tracker != nil {
		defer p.tracker.Catch(&err)
	}
	switch {
	case p.state.Tick < p.round.lastTick():
		p.tick()
	case p.number < p.recording.Rounds():
		p.startRound(p.number + 1)
	default:
		return false, nil
	}
	return true, nil
}

func (p *Replay) startRound(number int) {
	p.number, p.round = number, p.recording.rounds[number-1]
	p.scores = p.round.scores
	p.state.Restart(make([]engine.Body, p.round.bots))
	p.restore()
	if p.tracker == nil {
		return
	}
	for i, side := range p.tracker.Sides {
		// Virtual waves take the power of the latest shot and, until there is one, of the first.
		side.View.Power = engine.MaxPower
		if shot := firstShot(p.round.Events, i); shot != nil {
			side.View.Power = shot.Bullet.Power
		}
	}
	p.tracker.StartRound(number, &p.state)
	p.aim()
}

func (p *Replay) tick() {
	p.state.Tick++
	p.restore()
	if p.tracker != nil {
		p.tracker.Observe(&p.state)
		p.aim()
	}
}

// restore updates the state, which still shows the tick before, to the tick that it is numbered with.
func (p *Replay) restore() {
	s := &p.state
	for i := range s.Bots {
		pose := p.round.pose(s.Tick, i)
		s.Bots[i] = engine.Bot{Body: pose.Body, GunHeading: pose.gunHeading, GunHeat: pose.gunHeat, Energy: pose.energy, Alive: s.Bots[i].Alive}
	}
	s.Events = s.Events[:0]
	for _, e := range p.round.eventsOf(s.Tick) {
		apply(s, &e.Event)
	}
	for i := range s.Bullets {
		s.Bullets[i].Fly()
	}
	if len(p.scores) > 0 && p.scores[0].tick == s.Tick {
		copy(s.Scores, p.scores[0].scores)
		p.scores = p.scores[1:]
	}
}

func apply(s *engine.State, e *engine.Event) {
	s.Events = append(s.Events, *e)
	switch e.Kind {
	case engine.Fired:
		s.Bullets = append(s.Bullets, e.Bullet)
	case engine.BulletHit, engine.BulletIntercepted, engine.BulletHitWall:
		s.Bullets = slices.DeleteFunc(s.Bullets, func(b engine.Bullet) bool { return b.ID == e.Bullet.ID })
	case engine.Rammed:
		s.Bots[e.Bot].Rammed = true
	case engine.Died:
		s.Bots[e.Bot].Alive = false
	case engine.HitWall:
	}
}

// aim has the ghosts aim the shot that leaves on the tick after next, if one does.
func (p *Replay) aim() {
	for _, e := range p.round.eventsOf(p.state.Tick + 2) {
		if e.Kind != engine.Fired {
			continue
		}
		side := p.tracker.Sides[e.Bot]
		v := &side.View
		v.Next, v.Power = e.Bullet.Pos, e.Bullet.Power
		v.Ready = true
		shot := wave.NewShot(v.ShotID, v.Arena, v.Next, v.Power, v.Enemy)
		if firstShot(p.round.eventsOf(p.state.Tick+1), e.Bot) != nil {
			shot.ID++ // another leaves before it
		}
		side.AimGhosts(&shot)
	}
}

// Round implements [battle.Match].
func (p *Replay) Round() int { return p.number }

// State implements [battle.Match].
func (p *Replay) State() *engine.State { return &p.state }

// Orders implements [battle.Match]. Only a tape has orders.
func (p *Replay) Orders() []engine.Orders {
	if first := p.state.Tick * p.round.bots; first < len(p.round.orders) {
		return p.round.orders[first:][:p.round.bots]
	}
	return nil
}

// Sides implements [battle.Match].
func (p *Replay) Sides() []*battle.Side {
	if p.tracker == nil {
		return nil
	}
	return p.tracker.Sides[:]
}

// Paint implements [battle.Match].
func (p *Replay) Paint(side int, c bot.Canvas) (err error) {
	if p.tracker == nil {
		return nil
	}
	defer p.tracker.Catch(&err)
	s := p.tracker.Sides[side]
	if p.state.Tick < p.round.lastTick() {
		s.Paint(p.round.pose(p.state.Tick+1, side).Pos, s.View.Power, c)
	} else {
		s.PaintEnd(c)
	}
	return nil
}

// Close implements [battle.Match].
func (p *Replay) Close() {
	if p.tracker != nil {
		p.tracker.Close()
	}
}
