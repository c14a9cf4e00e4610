// Package scan holds what a radar lock shows of a bot, tick after tick.
package scan

import (
	"math"
	"slices"
	"sync"

	"deflection/engine"
	"deflection/engine/geom"
)

// Scan is a bot after one tick.
type Scan struct {
	engine.Body
	Energy float64
	Turn   float64 // the change of heading in this tick, in [−π, π]

	// Running totals make a mean cost the same for any window.
	turned, travelled float64
	lastMoving        int // the latest tick with a velocity, or 0
}

// History is a bot's scans from the start of the round up to some tick. It is never empty, never
// changes, and stays valid until the next round starts.
type History struct{ scans []Scan }

// Tick returns the tick of the latest scan.
func (h History) Tick() int { return len(h.scans) - 1 }

// Now returns the latest scan.
func (h History) Now() *Scan { return &h.scans[len(h.scans)-1] }

// Ago returns the scan n ticks before the latest, or the round's first if there is none so old.
func (h History) Ago(n int) *Scan { return &h.scans[max(h.Tick()-n, 0)] }

// Until returns the history as it was after an earlier tick.
func (h History) Until(tick int) History {
	return History{h.scans[:min(max(tick, 0), h.Tick())+1]}
}

// Span returns how many of the last n ticks lie within the round.
func (h History) Span(n int) int { return min(n, h.Tick()) }

// Mean returns the mean turn and the mean signed velocity of the last n ticks, or of as many as the
// round has had.
func (h History) Mean(n int) (turn, velocity float64) {
	now, then := h.Now(), h.Ago(n)
	ticks := float64(h.Span(n))
	if ticks <= 1 {
		return now.Turn, now.Velocity
	}
	return (now.turned - then.turned) / ticks, (now.travelled - then.travelled) / ticks
}

// Lateral returns the velocity n ticks ago across the line of sight from a point; clockwise is positive.
func (h History) Lateral(from geom.Vec, n int) float64 {
	s := h.Ago(n)
	return s.sweep(from) / max(s.Pos.DistanceTo(from), 1e-9)
}

// sweep returns the lateral velocity times the distance.
func (s *Scan) sweep(from geom.Vec) float64 {
	return float64(s.Pos.Sub(from).Cross(geom.Dir(s.Heading)) * s.Velocity)
}

// Direction returns 1 if the bot circles a point clockwise, and −1 if not. At rest it keeps its last direction.
func (h History) Direction(around geom.Vec) float64 {
	return geom.Sign(h.scans[h.Now().lastMoving].sweep(around))
}

// LastChanges returns how many ticks ago the bot last reversed and last braked, each at most 80.
func (h History) LastChanges() (reversal, braking float64) {
	const horizon = 80
	ticks, way := h.Span(horizon), 0.0
	braked := ticks
	for n := range ticks {
		later, earlier := h.Ago(n).Velocity, h.Ago(n+1).Velocity
		if way == 0 {
			way = later
		}
		if math.Abs(later) < math.Abs(earlier)-0.01 {
			braked = min(braked, n)
		}
		if earlier*way < 0 {
			return float64(n), float64(min(braked, n))
		}
	}
	return float64(ticks), float64(braked)
}

// Log collects one bot's scans. The zero value is ready for the first round.
type Log struct{ scans []Scan }

// Restart begins a new round, and reuses the memory of every History handed out so far.
func (l *Log) Restart() {
	if l.scans == nil {
		*l = *released.Get().(*Log)
	}
	l.scans = l.scans[:0]
}

var released = sync.Pool{New: func() any { return new(Log) }}

// Release hands the log's memory on to later logs. No History from it may be used again.
func (l *Log) Release() {
	released.Put(&Log{l.scans})
	l.scans = nil
}

// Add appends the next tick's scan, and returns the history up to it.
func (l *Log) Add(body *engine.Body, energy float64) History {
	tick := len(l.scans)
	if tick == 0 {
		l.scans = append(l.scans, Scan{Body: *body, Energy: energy})
		return l.History()
	}
	l.scans = slices.Grow(l.scans, 1)[:tick+1]
	before, s := &l.scans[tick-1], &l.scans[tick]
	s.Pos, s.Heading = body.Pos, body.Heading
	s.Velocity, s.Energy = body.Velocity, energy
	s.Turn = geom.Wrap(s.Heading - before.Heading)
	s.turned, s.travelled = before.turned+s.Turn, before.travelled+s.Velocity
	s.lastMoving = tick
	if s.Velocity == 0 {
		s.lastMoving = before.lastMoving
	}
	return l.History()
}

// History returns all scans of the round so far. There must be one.
func (l *Log) History() History { return History{l.scans} }
