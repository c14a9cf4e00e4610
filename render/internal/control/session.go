package control

import (
	"cmp"
	"time"

	"deflection/internal/spec"
	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

// Options is how a session opens.
type Options struct {
	Choice   scenarios.Choice
	Battle   int
	Stage    *scenarios.Stage // of that choice and battle
	At       timeline.Moment
	Shot     int  // the studied bot's shot to pin, by its number in the round; 0 for none
	AtShot   bool // open as that shot's wave has passed, whatever the tick of At
	Paused   bool
	Breaks   Breaks
	Layers   field.Layers
	Selected int
	Light    bool
}

// Session is the playback of whatever the user has chosen. Only one goroutine may use it, and none of its
// methods but Settle waits for anything.
type Session struct {
	Playback
	Catalogue *spec.Catalogue
	Choice    scenarios.Choice
	Stage     *scenarios.Stage
	Layers    field.Layers
	Selected  int  // the ghost that is drawn beside the real gun, from 1; 0 for none
	Light     bool // the theme
	// Problem says why the latest change or saved file was not taken. The last good match plays on.
	Problem error

	battle      int
	opening     scenarios.Choice
	next        *change
	files       watcher
	fixedWindow string // the size that the gun's window had before auto
}

// change is a match on its way to the screen: first it loads, then it plays up to the moment in view.
type change struct {
	choice   scenarios.Choice
	window   *spec.Value   // of the gun, if that is what changes
	loaded   chan struct{} // closed once stage and err are set
	stage    *scenarios.Stage
	err      error
	timeline *timeline.Timeline
}

// Open returns a session that has the match's first frame, and is on its way to the chosen moment.
func Open(c *spec.Catalogue, o Options) (*Session, error) {
	s := &Session{
		Catalogue: c, Choice: o.Choice, Stage: o.Stage, Layers: o.Layers, Selected: o.Selected, Light: o.Light,
		battle: o.Battle, opening: o.Choice,
	}
	start := timeline.Moment{Round: 1}
	s.Playback = Playback{timeline: timeline.Open(o.Stage, start), Playing: !o.Paused, Breaks: o.Breaks, Studied: timeline.Studied(o.Stage), speed: defaultSpeed}
	s.timeline.Wait()
	if _, _, err := s.timeline.Fetch(start); err != nil {
		s.Close()
		return nil, err
	}
	s.pin = pin{o.At.Round, s.Studied, o.Shot}
	s.Seek(start)
	s.seek(o.At, func() {
		if shot := s.Pinned(); shot != nil && o.AtShot {
			s.Seek(timeline.Moment{Round: o.At.Round, Tick: shot.Closed})
		}
	})
	return s, nil
}

// Close stops all that the session started.
func (s *Session) Close() {
	s.abandon()
	s.timeline.Close()

}

// Advance lets time pass, and takes up whatever has become ready. It reports whether anything may have changed.
func (s *Session) Advance(elapsed time.Duration) bool {
	before, busy := s.Frame, s.Busy()
	if s.files.saved() {
		s.Change(s.wanted())
	}
	if s.seeking {
		s.arrive()
	}
	if s.next != nil {
		s.adopt()
	} else if s.Playing && !busy {
		s.play(elapsed)
		busy = !s.Playing
	}
	return busy || s.Busy() || s.Frame != before
}

// Busy reports whether the session is waiting for a moment or a match.
func (s *Session) Busy() bool { return s.seeking || s.next != nil }

// Cancel gives up what the session is waiting for, and pauses on what it shows.
func (s *Session) Cancel() {
	s.abandon()
	s.Playing = false
	s.Seek(s.Frame.Moment)
}

// Settle waits until the session is not busy.
func (s *Session) Settle() {
	for s.Busy() {
		if s.next != nil {
			<-s.next.loaded
		}
		s.awaited().Wait()
		s.Advance(0)
	}
}

// awaited returns the timeline that the session is waiting for.
func (s *Session) awaited() *timeline.Timeline {
	if s.next != nil && s.next.timeline != nil {
		return s.next.timeline
	}
	return s.timeline
}

// Progress returns the moment that a busy session has played up to, and its share of the way.
func (s *Session) Progress() (reached timeline.Moment, share float64) {
	if s.next != nil && s.next.timeline == nil {
		return timeline.Moment{Round: 1}, 0
	}
	reached = s.awaited().Reached()
	return reached, min(float64(reached.Round)/float64(s.goal.Round+1), 1)
}

// Change replays another choice up to the same moment, and shows it once that has gone well.
func (s *Session) Change(choice scenarios.Choice) {
	s.abandon()
	next := &change{choice: choice, loaded: make(chan struct{})}
	s.next = next
	go func() {
		defer close(next.loaded)
		next.stage, next.err = choice.Stage(s.Catalogue, s.battle)
	}()
}

// wanted returns the choice on its way, or else the one on screen.
func (s *Session) wanted() scenarios.Choice {
	if s.next != nil {
		return s.next.choice
	}
	return s.Choice
}

func (s *Session) abandon() {
	if s.next != nil && s.next.timeline != nil {
		s.next.timeline.Close()
	}
	s.next = nil
}

// adopt puts the next match on screen if it is ready, or drops it if it fails by the end of this round.
func (s *Session) adopt() {
	next := s.next
	select {
	case <-next.loaded:
	default:
		return
	}
	var round *timeline.Round
	var frame *timeline.Frame
	if next.err == nil {
		if next.timeline == nil {
			next.timeline = timeline.Open(next.stage, s.goal)
		}
		round, frame, next.err = next.timeline.Fetch(s.goal)
		if round != nil {
			next.err = round.Fault
		}
	}
	// A version that fails is still better than one that has failed already.
	if frame != nil && (next.err == nil || s.Round.Fault != nil) {
		s.timeline.Close()
		ghosts := s.Ghosts()
		s.Choice, s.Stage = next.choice, next.stage
		s.reselect(ghosts)
		s.next, s.Problem = nil, nil
		// The goal stays, so that a detour through a shorter round does not lose the moment.
		s.Playback = Playback{
			Round: round, Frame: frame, Playing: s.Playing, Breaks: s.Breaks, Studied: timeline.Studied(s.Stage),
			timeline: next.timeline, goal: s.goal, speed: s.speed, pin: s.pin,
		}
		s.files.follow(s.Stage.Files)
	} else if next.err != nil {
		s.Problem = next.err
		s.abandon()
		s.files.follow(withNeighbours(append(blamedFiles(next.err), s.Stage.Files...)))
	}
}

// Failure returns the error to show, if there is one.
func (s *Session) Failure() error { return cmp.Or(s.Problem, s.Round.Fault) }
