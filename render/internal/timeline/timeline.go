package timeline

import (
	"slices"
	"sync"
	"sync/atomic"

	"deflection/scenarios"
)

// keptRounds bounds memory: the round in view, one on each side of it, and one more.
const keptRounds = 4

// Timeline gives out the frames of a stage. It records on a goroutine of its own, so that no strategy,
// however slow, holds up the caller.
type Timeline struct {
	stage   *scenarios.Stage
	closed  atomic.Bool
	reached atomic.Int64 // the round and the tick that the run is playing, in the high and low halves

	mutex   sync.Mutex
	changed sync.Cond
	wanted  Moment
	last    int      // the last round that can be played, as far as is known
	rounds  []*Round // oldest first
	err     error    // the match could not start
}

// Open starts to record around a moment. Close the timeline when done with it.
func Open(stage *scenarios.Stage, at Moment) *Timeline {
	t := &Timeline{stage: stage, wanted: at, last: stage.Rounds}
	t.changed.L = &t.mutex
	go t.work()
	return t
}

// Close stops the recording. The frames handed out stay valid.
func (t *Timeline) Close() {
	t.update(func() { t.closed.Store(true) })
}

func (t *Timeline) update(change func()) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	change()
	t.changed.Broadcast()
}

// Fetch makes a moment the one in view, and returns its frame, which is nil until it has been recorded.
// An error means that the match cannot even start; a later fault is in the last round.
func (t *Timeline) Fetch(m Moment) (round *Round, frame *Frame, err error) {
	t.update(func() {
		t.wanted, err = m, t.err
		round, frame = t.find(m)
	})
	return round, frame, err
}

// Wait blocks until the moment in view has been recorded, or cannot be.
func (t *Timeline) Wait() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for !t.holds(t.wanted) && t.err == nil && !t.closed.Load() {
		t.changed.Wait()
	}
}

func (t *Timeline) holds(m Moment) bool {
	round, _ := t.find(m)
	return round != nil
}

// Reached returns the moment that the recording has got to.
func (t *Timeline) Reached() Moment {
	both := t.reached.Load()
	return Moment{int(both >> 32), int(int32(both))}
}

func (t *Timeline) report(m Moment) bool {
	t.reached.Store(int64(m.Round)<<32 | int64(m.Tick))
	return !t.closed.Load()
}

// resolve brings a moment within the match, as far as its length is known.
func (t *Timeline) resolve(m Moment) Moment {
	if m.Round > t.last {
		m = Moment{t.last, End}
	}
	for _, round := range t.rounds {
		if round.Number == m.Round {
			return Moment{m.Round, round.tick(m.Tick)}
		}
	}
	return m
}

func (t *Timeline) find(m Moment) (*Round, *Frame) {
	m = t.resolve(m)
	for _, round := range t.rounds {
		if frame := round.frame(m); frame != nil {
			return round, frame
		}
	}
	return nil, nil
}

// needed returns the moments that should be at hand, the most urgent first.
func (t *Timeline) needed() []Moment {
	moments := []Moment{t.wanted}
	if round, _ := t.find(t.wanted); round != nil {
		moments = append(moments, round.neighbours()...)
	}
	return moments
}

// next waits for a moment to record. early says that the end of the round before it is wanted on the way.
func (t *Timeline) next() (goal Moment, early, ok bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for !t.closed.Load() && t.err == nil {
		for i, m := range t.needed() {
			if !t.holds(m) {
				goal = t.resolve(m)
				return goal, i == 0 && !t.holds(Moment{goal.Round - 1, End}), true
			}
		}
		t.changed.Wait()
	}
	return Moment{}, false, false
}

// work plays one round at a time, and thinks again after each.
func (t *Timeline) work() {
	var r *run
	defer t.stage.Close()
	defer func() { r.close() }()
	for goal, early, ok := t.next(); ok; goal, early, ok = t.next() {
		if r == nil || r.over || r.match.Round() > goal.Round {
			r.close()
			var err error
			if r, err = startRun(t.stage, t.report); err != nil {
				t.update(func() { t.err = err })
				return
			}
		}
		number := r.match.Round()
		var round *Round
		switch {
		case number == goal.Round:
			round = r.record(goal.Tick)
		case number == goal.Round-1 && early:
			round = r.record(End)
		default:
			r.skip()
		}
		t.update(func() {
			if r.over {
				t.last = number
			}
			if round != nil {
				t.keep(round)
			}
		})
	}
}

// keep adds a round, in place of the oldest one that is not needed.
func (t *Timeline) keep(round *Round) {
	t.rounds = append(t.rounds, round)
	if len(t.rounds) <= keptRounds {
		return
	}
	var needed []*Round
	for _, m := range t.needed() {
		holder, _ := t.find(m)
		needed = append(needed, holder)
	}
	spare := slices.IndexFunc(t.rounds, func(r *Round) bool { return !slices.Contains(needed, r) })
	t.rounds = slices.Delete(t.rounds, spare, spare+1)
}
