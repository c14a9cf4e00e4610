package control

import (
	"cmp"
	"time"

	"deflection/internal/spec"
	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

// Session is the playback of whatever the user has chosen. Fill in that choice, and call Start. Only one
// goroutine may use it, and no method but Start and Settle waits for anything.
type Session struct {
	Playback
	Catalogue *spec.Catalogue
	Choice    scenarios.Choice
	Battle    int
	Stage     *scenarios.Stage // of that choice and battle
	Layers    field.Layers
	Selected  int  // the ghost that is drawn beside the real gun, from 1; 0 for none
	Light     bool // the theme
	// Problem says why the latest change or saved file was not taken. The last good match plays on.
	Problem error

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

// Start waits for the match's first frame, and sets out for a tick of a round. It pins the studied bot's shot of
// that number, if there is one. With no tick, it goes to where that shot's wave has passed, or else to tick 0.
func (s *Session) Start(round int, tick *int, shot int) error {
	first := timeline.Moment{Round: 1}
	s.opening, s.speed = s.Choice, defaultSpeed
	s.timeline, s.Studied = timeline.Open(s.Stage, first), timeline.Studied(s.Stage)
	s.timeline.Wait()
	if _, _, err := s.timeline.Fetch(first); err != nil {
		s.Close()
		return err
	}
	s.pin = pin{round, s.Studied, shot}
	s.Seek(first)
	s.seek(timeline.Moment{Round: round, Tick: min(*cmp.Or(tick, new(0)), timeline.End)}, func() {
		if pinned := s.Pinned(); pinned != nil && tick == nil {
			s.Seek(timeline.Moment{Round: round, Tick: pinned.Closed})
		}
	})
	return nil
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
		next.stage, next.err = choice.Stage(s.Catalogue, s.Battle)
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
