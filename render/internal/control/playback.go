// Package control is the state of a viewing, with no drawing and no input: a [Playback] moves through
// the time of one match, and a [Session] swaps the match under it.
package control

import (
	"math"
	"slices"
	"time"

	"deflection/render/internal/timeline"
)

// Breaks says which kinds of event stop play.
type Breaks [timeline.MarkKinds]bool

// speeds are the rates of play, in ticks a second.
var speeds = [...]float64{1, 3, 8, 15, 30, 60, 120, 300, 1000, 3000, math.Inf(1)}

const defaultSpeed = 4

// Playback is a place in a match, and how it moves. Round and Frame are never nil: while another moment
// is being recorded, they stay as they were.
type Playback struct {
	Round     *timeline.Round
	Frame     *timeline.Frame
	Playing   bool
	Breaks    Breaks
	Stop      *timeline.Mark // the event that play or a jump stopped at, until time moves on
	NoneFound int            // the way of a jump that found no event, likewise; otherwise 0
	Studied   int            // the bot whose shots stop play

	timeline *timeline.Timeline
	goal     timeline.Moment
	seeking  bool     // the goal has not been recorded yet
	then     []func() // what to do once it has
	speed    int      // an index of speeds
	owed     float64  // the part of a tick that the clock is ahead
	pin      pin
}

// pin names a shot in a way that outlasts a change of gun.
type pin struct{ round, owner, number int }

// Seek goes to a moment, now or as soon as it has been recorded.
func (p *Playback) Seek(m timeline.Moment) {
	p.then = nil
	p.seek(m)
}

func (p *Playback) seek(m timeline.Moment, then ...func()) {
	if m.Round < 1 {
		m = timeline.Moment{Round: 1}
	}
	p.goal, p.seeking = m, true
	p.Stop, p.NoneFound = nil, 0
	p.then = append(then, p.then...)
	p.arrive()
}

func (p *Playback) arrive() {
	round, frame, _ := p.timeline.Fetch(p.goal) // a match that has started once always does
	if frame == nil {
		return
	}
	p.Round, p.Frame = round, frame
	p.goal, p.seeking = frame.Moment, false
	for !p.seeking && len(p.then) > 0 {
		next := p.then[0]
		p.then = p.then[1:]
		next()
	}
}

// Goal returns the moment on screen, or the one on its way.
func (p *Playback) Goal() timeline.Moment { return p.goal }

// Step pauses, and moves by a number of ticks, across the ends of rounds too.
func (p *Playback) Step(ticks int) {
	p.Playing = false
	if p.seeking {
		p.then = append(p.then, func() { p.Step(ticks) })
		return
	}
	round, tick := p.Frame.Round, p.Frame.Tick+ticks
	switch {
	case tick < 0:
		p.seek(timeline.Moment{Round: round - 1, Tick: tick})
	case tick > p.Round.Last && !p.Round.Final:
		p.seek(timeline.Moment{Round: round + 1, Tick: tick - p.Round.Last - 1})
	default:
		p.seek(timeline.Moment{Round: round, Tick: tick})
	}
}

// SkipRound goes to the start of the next round (1), or back to the start of this or the last one (−1).
func (p *Playback) SkipRound(way int) {
	if way < 0 && p.goal.Tick != 0 {
		way = 0
	}
	p.Seek(timeline.Moment{Round: p.goal.Round + way})
}

// TogglePlay pauses or plays. At the end of the match it plays from the start.
func (p *Playback) TogglePlay() {
	p.Playing, p.then = !p.Playing, nil
	if p.Playing && p.atEnd() {
		p.Seek(timeline.Moment{Round: 1})
	}
}

// atEnd reports whether the last moment of the match is on screen.
func (p *Playback) atEnd() bool { return !p.seeking && p.Round.Final && p.Frame.Tick == p.Round.Last }

// Speed returns the rate of play in ticks a second, which may be infinite.
func (p *Playback) Speed() float64 { return speeds[p.speed] }

// ChangeSpeed goes so many steps faster.
func (p *Playback) ChangeSpeed(steps int) { p.speed = min(max(p.speed+steps, 0), len(speeds)-1) }

// play lets time pass, up to the first breakpoint. Ticks follow the clock, whatever the frame rate.
func (p *Playback) play(elapsed time.Duration) {
	p.owed += p.Speed() * elapsed.Seconds()
	if math.IsInf(p.Speed(), 1) {
		p.owed = timeline.End / 2
	}
	for p.Playing && !p.seeking && p.owed >= 1 {
		now := p.Frame.Moment
		ticks := min(int(p.owed), p.Round.Last-now.Tick)
		p.owed -= float64(max(ticks, 1))
		switch mark := p.nextMark(1, now.Tick, p.Breaks); {
		case mark != nil && mark.Tick <= now.Tick+ticks:
			p.Visit(mark)
		case ticks > 0:
			p.seek(timeline.Moment{Round: now.Round, Tick: now.Tick + ticks})
		case !p.Round.Final:
			p.pin.number = 0
			p.seek(timeline.Moment{Round: now.Round + 1})
		}
		if p.Playing && p.atEnd() {
			p.Playing = false
			p.Pin(nil) // for the result to show
		}
	}
	p.owed -= math.Floor(p.owed) // time spent waiting for a recording is not made up
}

// nextMark returns the nearest mark of some kinds after (1) or before (−1) a tick of this round, or nil.
// In a duel, shots and what becomes of them count only for the studied bot.
func (p *Playback) nextMark(way, tick int, kinds Breaks) *timeline.Mark {
	marks := slices.All(p.Round.Marks)
	if way < 0 {
		marks = slices.Backward(p.Round.Marks)
	}
	for i, m := range marks {
		if (m.Tick-tick)*way > 0 && kinds[m.Kind] && (m.Shot == nil || m.Bot == p.Studied) {
			return &p.Round.Marks[i]
		}
	}
	return nil
}

// Visit pauses at a mark of the round on screen, and pins its shot.
func (p *Playback) Visit(mark *timeline.Mark) {
	p.Playing = false
	p.Pin(mark.Shot)
	p.seek(timeline.Moment{Round: p.Round.Number, Tick: mark.Tick}, func() { p.Stop = mark })
}

// Jump pauses at the next (1) or the previous (−1) event of some kinds, in whichever round it is. With no
// kinds, any will do. If there is none, it stays where it is.
func (p *Playback) Jump(way int, kinds Breaks) {
	if kinds == (Breaks{}) {
		for kind := range kinds {
			kinds[kind] = true
		}
	}
	p.Playing = false
	if p.seeking {
		p.then = append(p.then, func() { p.Jump(way, kinds) })
		return
	}
	p.search(way, p.Frame.Tick, kinds, p.Frame.Moment)
}

func (p *Playback) search(way, from int, kinds Breaks, start timeline.Moment) {
	switch mark := p.nextMark(way, from, kinds); {
	case mark != nil:
		p.Visit(mark)
	case way > 0 && p.Round.Fault != nil:
		p.seek(timeline.Moment{Round: p.Round.Number, Tick: timeline.End})
	case way > 0 && p.Round.Final || way < 0 && p.Round.Number == 1:
		p.seek(start, func() { p.NoneFound = way })
	default:
		p.seek(timeline.Moment{Round: p.Round.Number + way}, func() { p.search(way, -way*timeline.End, kinds, start) })
	}
}

// Pin keeps a shot of the round on screen in the inspector, or with nil lets go of it.
func (p *Playback) Pin(s *timeline.Shot) {
	p.pin.number = 0
	if s != nil {
		p.pin = pin{p.Round.Number, s.Owner, s.Number}
	}
}

// Pinned returns the pinned shot, or nil. After a change of gun, it is the shot with the same number.
func (p *Playback) Pinned() *timeline.Shot {
	if p.pin.round != p.Round.Number {
		return nil
	}
	return p.Round.Shot(p.pin.owner, p.pin.number)
}

// Inspected returns the pinned shot, or else the studied bot's latest to have passed its target, or nil.
func (p *Playback) Inspected() *timeline.Shot {
	if s := p.Pinned(); s != nil {
		return s
	}
	return p.Round.Latest(p.Studied, p.Frame.Tick)
}
