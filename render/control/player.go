// Package control is the state of a viewing, with no drawing and no input: a [Player] moves through
// the time of one match, and a [Session] swaps the match under it.
package control

import (
	"math"
	"slices"
	"time"

	"deflection/render/replay"
)

// Breaks says which kinds of event stop play.
type Breaks [replay.MarkKinds]bool

// speeds are the rates of play, in ticks a second.
var speeds = [...]float64{1, 3, 8, 15, 30, 60, 120, 300, 1000, 3000, math.Inf(1)}

const usualSpeed = 4

// Player is a place in a match, and how it moves. Reel and Frame are never nil: while another moment
// is being recorded, they stay as they were.
type Player struct {
	Reel    *replay.Reel
	Frame   *replay.Frame
	Playing bool
	Breaks  Breaks
	Stop    *replay.Mark // the event that play or a jump stopped at, until the player moves on
	Studied int          // the bot whose shots stop play

	timeline *replay.Timeline
	goal     replay.Moment
	seeking  bool     // the goal has not been recorded yet
	then     []func() // what to do once it has
	speed    int      // an index of speeds
	owed     float64  // the part of a tick that the clock is ahead
	pin      struct{ round, owner, number int }
}

// Seek goes to a moment, now or as soon as it has been recorded.
func (p *Player) Seek(m replay.Moment) {
	p.then = nil
	p.seek(m)
}

func (p *Player) seek(m replay.Moment, then ...func()) {
	if m.Round < 1 {
		m = replay.Moment{Round: 1}
	}
	p.goal, p.seeking, p.Stop, p.then = m, true, nil, append(then, p.then...)
	p.arrive()
}

func (p *Player) arrive() {
	reel, frame, _ := p.timeline.Fetch(p.goal) // a match that has started once always does
	if frame == nil {
		return
	}
	p.Reel, p.Frame, p.goal, p.seeking = reel, frame, frame.Moment, false
	for !p.seeking && len(p.then) > 0 {
		next := p.then[0]
		p.then = p.then[1:]
		next()
	}
}

// Goal returns the moment on screen, or the one on its way.
func (p *Player) Goal() replay.Moment { return p.goal }

// Step pauses, and moves by a number of ticks, across the ends of rounds too.
func (p *Player) Step(ticks int) {
	p.Playing = false
	if p.seeking {
		p.then = append(p.then, func() { p.Step(ticks) })
		return
	}
	switch round, tick := p.Frame.Round, p.Frame.Tick+ticks; {
	case tick < 0:
		p.seek(replay.Moment{Round: round - 1, Tick: tick})
	case tick > p.Reel.Last && !p.Reel.Final:
		p.seek(replay.Moment{Round: round + 1, Tick: tick - p.Reel.Last - 1})
	default:
		p.seek(replay.Moment{Round: round, Tick: tick})
	}
}

// SkipRound goes to the start of the next round (1), or back to the start of this or the last one (−1).
func (p *Player) SkipRound(way int) {
	if way < 0 && p.goal.Tick != 0 {
		way = 0
	}
	p.Seek(replay.Moment{Round: p.goal.Round + way})
}

// TogglePlay pauses or plays. At the end of the match it plays from the start.
func (p *Player) TogglePlay() {
	if p.Playing, p.then = !p.Playing, nil; p.Playing && p.atEnd() {
		p.Seek(replay.Moment{Round: 1})
	}
}

// atEnd reports whether the last moment of the match is on screen.
func (p *Player) atEnd() bool { return !p.seeking && p.Reel.Final && p.Frame.Tick == p.Reel.Last }

// Speed returns the rate of play in ticks a second, which may be infinite.
func (p *Player) Speed() float64 { return speeds[p.speed] }

// ChangeSpeed goes so many steps faster.
func (p *Player) ChangeSpeed(steps int) { p.speed = min(max(p.speed+steps, 0), len(speeds)-1) }

// play lets time pass, up to the first breakpoint. Ticks follow the clock, whatever the frame rate.
func (p *Player) play(elapsed time.Duration) {
	if p.owed += p.Speed() * elapsed.Seconds(); math.IsInf(p.Speed(), 1) {
		p.owed = replay.End / 2
	}
	for p.Playing && !p.seeking && p.owed >= 1 {
		now := p.Frame.Moment
		ticks := min(int(p.owed), p.Reel.Last-now.Tick)
		p.owed -= float64(max(ticks, 1))
		switch mark := p.nextMark(1, now.Tick, p.Breaks); {
		case mark != nil && mark.Tick <= now.Tick+ticks:
			p.stopAt(mark)
		case ticks > 0:
			p.seek(replay.Moment{Round: now.Round, Tick: now.Tick + ticks})
		case !p.Reel.Final:
			p.pin.number = 0
			p.seek(replay.Moment{Round: now.Round + 1})
		}
		p.Playing = p.Playing && !p.atEnd()
	}
	p.owed -= math.Floor(p.owed) // time spent waiting for a recording is not made up
}

// nextMark returns the nearest mark of some kinds after (1) or before (−1) a tick of this round, or nil.
// In a duel, shots and what becomes of them count only for the studied bot.
func (p *Player) nextMark(way, tick int, kinds Breaks) *replay.Mark {
	marks := slices.All(p.Reel.Marks)
	if way < 0 {
		marks = slices.Backward(p.Reel.Marks)
	}
	for i, m := range marks {
		if (m.Tick-tick)*way > 0 && kinds[m.Kind] && (m.Shot == nil || m.Bot == p.Studied) {
			return &p.Reel.Marks[i]
		}
	}
	return nil
}

// Visit pauses at a mark of the reel on screen, and pins its shot.
func (p *Player) Visit(mark *replay.Mark) {
	p.then = nil
	p.stopAt(mark)
}

func (p *Player) stopAt(mark *replay.Mark) {
	p.Playing = false
	p.Pin(mark.Shot)
	p.seek(replay.Moment{Round: p.Reel.Round, Tick: mark.Tick}, func() { p.Stop = mark })
}

// Jump pauses at the next (1) or the previous (−1) event of some kinds, in whichever round it is. With no
// kinds, any will do. If there is none, it ends at that end of the match.
func (p *Player) Jump(way int, kinds Breaks) {
	if kinds == (Breaks{}) {
		for kind := range kinds {
			kinds[kind] = true
		}
	}
	if p.Playing = false; p.seeking {
		p.then = append(p.then, func() { p.Jump(way, kinds) })
		return
	}
	p.search(way, p.Frame.Tick, kinds)
}

func (p *Player) search(way, from int, kinds Breaks) {
	switch mark := p.nextMark(way, from, kinds); {
	case mark != nil:
		p.stopAt(mark)
	case way > 0 && p.Reel.Final:
		p.seek(replay.Moment{Round: p.Reel.Round, Tick: replay.End})
	case way < 0 && p.Reel.Round == 1:
		p.seek(replay.Moment{Round: 1})
	default:
		p.seek(replay.Moment{Round: p.Reel.Round + way}, func() { p.search(way, -way*replay.End, kinds) })
	}
}

// Pin keeps a shot of the reel on screen in the inspector, or with nil lets go of it.
func (p *Player) Pin(s *replay.Shot) {
	if p.pin.number = 0; s != nil {
		p.pin.round, p.pin.owner, p.pin.number = p.Reel.Round, s.Owner, s.Number
	}
}

// Pinned returns the pinned shot, or nil. After a change of gun, it is the shot with the same number.
func (p *Player) Pinned() *replay.Shot {
	if p.pin.round != p.Reel.Round {
		return nil
	}
	return p.Reel.Shot(p.pin.owner, p.pin.number)
}

// Inspected returns the pinned shot, or else the studied bot's latest to have passed its target, or nil.
func (p *Player) Inspected() *replay.Shot {
	if s := p.Pinned(); s != nil {
		return s
	}
	return p.Reel.Latest(p.Studied, p.Frame.Tick)
}
