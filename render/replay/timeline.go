package replay

import (
	"slices"
	"sync"
	"sync/atomic"

	"deflection/scenarios"
)

// keptReels bounds memory: the reel in view, one on each side of it, and one more.
const keptReels = 4

// Timeline gives out the frames of a stage. It records on a goroutine of its own, so that no strategy,
// however slow, holds up the caller.
type Timeline struct {
	stage   *scenarios.Stage
	closed  atomic.Bool
	reached atomic.Int64 // the round and the tick that the run is playing, in the high and low halves

	mutex   sync.Mutex
	changed sync.Cond
	wanted  Moment
	rounds  int     // the last round that can be played, as far as is known
	reels   []*Reel // oldest first
	err     error   // the match could not start
}

// Open starts to record around a moment. Close the timeline when done with it.
func Open(stage *scenarios.Stage, at Moment) *Timeline {
	t := &Timeline{stage: stage, wanted: at, rounds: stage.Rounds}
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
// An error means that the match cannot even start; a later fault is in the last reel.
func (t *Timeline) Fetch(m Moment) (reel *Reel, frame *Frame, err error) {
	t.update(func() {
		t.wanted, err = m, t.err
		reel, frame = t.find(m)
	})
	return reel, frame, err
}

// Wait blocks until the moment in view has been recorded, or cannot be.
func (t *Timeline) Wait() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for reel, _ := t.find(t.wanted); reel == nil && t.err == nil && !t.closed.Load(); reel, _ = t.find(t.wanted) {
		t.changed.Wait()
	}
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
	if m.Round > t.rounds {
		m = Moment{t.rounds, End}
	}
	for _, reel := range t.reels {
		if reel.Round == m.Round {
			return Moment{m.Round, reel.tick(m.Tick)}
		}
	}
	return m
}

func (t *Timeline) find(m Moment) (*Reel, *Frame) {
	m = t.resolve(m)
	for _, reel := range t.reels {
		if frame := reel.frame(m); frame != nil {
			return reel, frame
		}
	}
	return nil, nil
}

// needed returns the moments that should be at hand, the most urgent first.
func (t *Timeline) needed() []Moment {
	moments := []Moment{t.wanted}
	if reel, _ := t.find(t.wanted); reel != nil {
		moments = append(moments, reel.neighbours()...)
	}
	return moments
}

// next waits for a moment to record. early says that the end of the round before it is wanted on the way.
func (t *Timeline) next() (goal Moment, early, ok bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for ; !t.closed.Load() && t.err == nil; t.changed.Wait() {
		for i, m := range t.needed() {
			if reel, _ := t.find(m); reel == nil {
				goal = t.resolve(m)
				before, _ := t.find(Moment{goal.Round - 1, End})
				return goal, i == 0 && before == nil, true
			}
		}
	}
	return Moment{}, false, false
}

// work plays one round at a time, and thinks again after each.
func (t *Timeline) work() {
	var r *run
	for goal, early, ok := t.next(); ok; goal, early, ok = t.next() {
		if r == nil || r.over || r.match.Round() > goal.Round {
			var err error
			if r, err = startRun(t.stage, t.report); err != nil {
				t.update(func() { t.err = err })
				return
			}
		}
		round := r.match.Round()
		var reel *Reel
		switch {
		case round == goal.Round:
			reel = r.record(goal.Tick)
		case round == goal.Round-1 && early:
			reel = r.record(End)
		default:
			r.skip()
		}
		t.update(func() {
			if r.over {
				t.rounds = round
			}
			if reel != nil {
				t.keep(reel)
			}
		})
	}
}

// keep adds a reel, in place of the oldest one that is not needed.
func (t *Timeline) keep(reel *Reel) {
	if t.reels = append(t.reels, reel); len(t.reels) <= keptReels {
		return
	}
	var needed []*Reel
	for _, m := range t.needed() {
		holder, _ := t.find(m)
		needed = append(needed, holder)
	}
	spare := slices.IndexFunc(t.reels, func(r *Reel) bool { return !slices.Contains(needed, r) })
	t.reels = slices.Delete(t.reels, spare, spare+1)
}
