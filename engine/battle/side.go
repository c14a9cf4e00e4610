package battle

import (
	"math/rand/v2"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// Side is one bot of a duel: what it knows, its strategies, and its shots.
type Side struct {
	View   bot.View
	Waves  []*Wave // its real waves that have not passed yet, oldest first
	Closed []*Wave // those that passed in the last tick, or that the end of the round cut short
	Tally  Tally   // of this round's closed waves

	bearing  float64 // to the enemy, in a live battle
	fired    int     // in this round
	log      scan.Log
	mover    *member[bot.Mover]
	witness  bot.Witness
	gun      *member[bot.Gun]
	policy   *member[bot.PowerPolicy]
	ghosts   []*member[bot.Gun]
	aims     [2][]float64 // of the ghosts, by the parity of the shot's ID: one shot may be aimed as another leaves
	students []bot.Student
	virtual  []*Wave
	spare    []*Wave
	bullets  []bot.Bullet // scratch for outgoing

	robotAims bool // its controller then has the ghosts aim and paint
}

// Wave is a wave, with what only an onlooker knows of it.
type Wave struct {
	wave.Wave
	Number   int // among its side's shots in the round, from 1
	BulletID int
	Aims     []float64 // the heading of each ghost

	side *Side
}

// TargetNow returns the target's history up to the present tick. That of the shot ends where its gun aimed.
func (f *Wave) TargetNow() scan.History { return f.side.View.Enemy }

// Gun returns a ghost that aimed the wave or, for −1, the gun that fired it, which is nil in a replay.
func (f *Wave) Gun(ghost int) bot.Gun {
	switch {
	case ghost >= 0:
		return f.side.ghosts[ghost].strategy
	case f.side.gun != nil:
		return f.side.gun.strategy
	default:
		return nil
	}
}

// GhostOutcome returns what a ghost's bullet would have done, other bullets aside.
func (f *Wave) GhostOutcome(ghost int) wave.Outcome { return f.Verdict(f.Aims[ghost]) }

// Tally counts the shots that belong in a hit rate.
type Tally struct{ Shots, Hits int }

// Add counts a wave that has closed.
func (t *Tally) Add(f *Wave) {
	if f.Counts() {
		t.Shots++
	}
	if f.Outcome == wave.Hit {
		t.Hits++
	}
}

func newSide(crew Crew) *Side {
	s := &Side{mover: enlist(crew.Mover), gun: enlist(crew.Gun), policy: enlist(crew.Policy)}
	s.aims = [2][]float64{make([]float64, len(crew.Ghosts)), make([]float64, len(crew.Ghosts))}
	if s.mover != nil {
		s.witness, _ = s.mover.strategy.(bot.Witness)
		s.View.Dodger, _ = s.mover.strategy.(bot.Dodger)
	}
	s.View.Outgoing = s.outgoing
	if s.gun != nil {
		s.students = append(s.students, s.gun.students...)
	}
	for _, recipe := range crew.Ghosts {
		ghost := enlist(recipe)
		s.ghosts, s.students = append(s.ghosts, ghost), append(s.students, ghost.students...)
	}
	return s
}

func (s *Side) outgoing() []bot.Bullet {
	s.bullets = s.bullets[:0]
	for _, f := range s.Waves {
		if f.Outcome == wave.Miss {
			s.bullets = append(s.bullets, bot.Bullet{Shot: &f.Shot, Heading: f.Heading})
		}
	}
	return s.bullets
}

// AimGhosts has each ghost aim a shot. The last call before a shot leaves counts.
func (s *Side) AimGhosts(shot *bot.Shot) {
	for i, ghost := range s.ghosts {
		s.aims[shot.ID&1][i] = s.aim(ghost, shot)
	}
}

func (s *Side) aim(gun *member[bot.Gun], shot *bot.Shot) float64 {
	s.View.Rand = gun.random
	heading := gun.strategy.Aim(&s.View, *shot)
	mustBeFinite(heading, gun.name, "a heading")
	return heading
}

// shown returns the gun that paints and is ranked: the real one or, in a replay, the first ghost.
func (s *Side) shown() *member[bot.Gun] {
	if s.gun == nil && len(s.ghosts) > 0 && !s.robotAims {
		return s.ghosts[0]
	}
	return s.gun
}

// Ranking appends the virtual guns of the side's gun, if it has any.
func (s *Side) Ranking(ranks []bot.Rank) []bot.Rank {
	if gun := s.shown(); gun != nil {
		if ranker, ok := gun.strategy.(bot.Ranker); ok {
			return ranker.Ranking(ranks)
		}
	}
	return ranks
}

// Paint has the strategies draw, for a shot from next at the given power. They get a copy of the view
// and a random stream of their own, so that painting changes nothing.
func (s *Side) Paint(next geom.Vec, power float64, c bot.Canvas) {
	v := s.View
	v.Next, v.Power = next, power
	v.Rand = paintingRandom(&v)
	s.mover.paint(&v, c)
	s.policy.paint(&v, c)
	canvases, apart := c.(GhostCanvas)
	if !apart {
		s.shown().paint(&v, c)
		return
	}
	s.gun.paint(&v, c)
	if !s.robotAims {
		s.paintGhosts(&v, canvases)
	}
}

func paintingRandom(v *bot.View) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(v.Round), uint64(v.Tick)))
}

func (s *Side) paintGhosts(v *bot.View, c GhostCanvas) {
	for i, ghost := range s.ghosts {
		ghost.paint(v, c.Ghost(i))
	}
}

// GhostCanvas is a canvas that also has one for each of a side's ghosts to paint on. None then stands in for the gun.
type GhostCanvas interface {
	bot.Canvas
	Ghost(i int) bot.Canvas
}

// PaintEnd is Paint for a round's last tick, on which there is no shot to draw but may be lines to print.
func (s *Side) PaintEnd(c bot.Canvas) { s.Paint(s.View.Self.Now().Pos, s.View.Power, bot.Log(c.Print)) }

// launch returns a wave for a shot, from the spare ones if there are any.
func (s *Side) launch(shot *bot.Shot, heading float64) (f *Wave) {
	if last := len(s.spare) - 1; last >= 0 {
		f, s.spare = s.spare[last], s.spare[:last]
	} else {
		f = &Wave{side: s}
	}
	f.Launch(shot, heading)
	return f
}

// close counts a real wave, and teaches it to each gun as if that gun had fired it.
func (s *Side) close(f *Wave) {
	s.Tally.Add(f)
	if !f.Reached() {
		return
	}
	s.gun.learn(&f.Wave)
	s.policy.learn(&f.Wave)
	heading, outcome := f.Heading, f.Outcome
	for i, ghost := range s.ghosts {
		if len(ghost.learners) > 0 {
			f.Heading, f.Outcome = f.Aims[i], f.GhostOutcome(i)
			ghost.learn(&f.Wave)
		}
	}
	f.Heading, f.Outcome = heading, outcome
}
