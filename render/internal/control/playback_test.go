package control

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

func at(round, tick int) timeline.Moment { return timeline.Moment{Round: round, Tick: tick} }

func openPaused(t testing.TB, choice scenarios.Choice, m timeline.Moment) *Session {
	t.Helper()
	catalogue := scenarios.Builtin()
	stage, err := choice.Stage(catalogue, 1)
	require.NoError(t, err)
	s := &Session{Catalogue: catalogue, Choice: choice, Battle: 1, Stage: stage, Layers: field.DefaultLayers(), Selected: 1}
	require.NoError(t, s.Start(m.Round, &m.Tick, 0))
	t.Cleanup(s.Close)
	s.Settle()
	return s
}

// playOn plays at top speed until something stops it.
func playOn(s *Session) {
	s.ChangeSpeed(len(speeds))
	for s.TogglePlay(); s.Playing; s.Settle() {
		s.Advance(time.Millisecond)
	}
}

var duel = scenarios.Choice{Source: "duel", Rounds: new(3)}

func TestStepsCrossTheEndsOfRounds(t *testing.T) {
	s := openPaused(t, duel, at(2, 3))
	start := s.Frame
	step := func(ticks int) timeline.Moment { s.Step(ticks); s.Settle(); return s.Frame.Moment }
	assert.Equal(t, at(2, 4), step(1))
	back := step(-10)
	assert.Equal(t, at(1, s.Round.Last-5), back)
	step(9)
	assert.Same(t, start, s.Frame)

	s.Seek(at(1, 2))
	assert.Equal(t, at(1, 0), step(-10))
	s.Seek(at(99, 0))
	s.Step(-2) // before the seek has arrived
	end := step(1)
	assert.Equal(t, at(3, s.Round.Last-1), end)
	step(10)
	assert.True(t, s.atEnd())
}

func TestPlayFollowsTheClockAndNotTheFrameRate(t *testing.T) {
	for _, frames := range []int{8, 64, 512} {
		s := openPaused(t, duel, at(1, 0))
		s.TogglePlay()
		for range 4 * frames {
			s.Advance(time.Second / time.Duration(frames))
		}
		assert.Equal(t, at(1, 120), s.Frame.Moment, "at %d frames a second", frames)
	}
}

func TestAPausedSessionAsksForNoDrawing(t *testing.T) {
	assert.False(t, openPaused(t, duel, at(1, 10)).Advance(time.Second))
}

func TestEachBreakpointStopsAtEveryOneOfItsEvents(t *testing.T) {
	choice := scenarios.Choice{Source: "hunt", Guns: []string{"best_of"}, Movers: []string{"route(drive(900), turn(100))"}, Rounds: new(3)}
	for kind := range timeline.MarkKinds {
		if kind == timeline.Rammed {
			choice.Movers = []string{"ram"}
		} else if kind > timeline.Rammed {
			choice.Movers = []string{"weave"}
		}
		s := openPaused(t, choice, at(1, 0))
		var want []timeline.Moment
		for round := 3; round >= 1; round-- {
			s.Seek(at(round, 0))
			s.Settle()
			var moments []timeline.Moment
			for _, m := range s.Round.Marks {
				if m.Kind == kind && (len(moments) == 0 || moments[len(moments)-1].Tick != m.Tick) {
					moments = append(moments, at(round, m.Tick))
				}
			}
			want = append(moments, want...)
		}
		require.NotEmpty(t, want, kind)
		s.Breaks[kind] = true
		for _, m := range want {
			playOn(s)
			require.Equal(t, m, s.Frame.Moment, kind)
			assert.Equal(t, kind, s.Stop.Kind)
			assert.Same(t, s.Stop.Shot, s.Pinned())
		}
		for i := len(want) - 2; i >= 0; i-- {
			s.Jump(-1, s.Breaks)
			s.Settle()
			require.Equal(t, want[i], s.Frame.Moment, "jumping back to a %s", kind)
		}
	}
}

func TestPlayStopsAtTheEndAndThenStartsAgain(t *testing.T) {
	s := openPaused(t, duel, at(1, 0))
	playOn(s)
	assert.Equal(t, at(3, s.Round.Last), s.Frame.Moment)
	s.TogglePlay()
	s.Settle()
	assert.Equal(t, at(1, 0), s.Frame.Moment)
}

func TestAJumpWithNothingToFindKeepsThePlace(t *testing.T) {
	s := openPaused(t, duel, at(2, 100))
	s.Pin(s.Round.Shots[0])
	for _, way := range []int{1, -1} {
		s.Jump(way, Breaks{timeline.Switched: true})
		s.Settle()
		assert.Equal(t, at(2, 100), s.Frame.Moment)
		assert.Equal(t, way, s.NoneFound)
		assert.NotNil(t, s.Pinned())
	}
}

func BenchmarkStepBack(b *testing.B) {
	s := openPaused(b, scenarios.Choice{Source: "duel"}, at(20, 0))
	for b.Loop() {
		s.Step(-1)
		s.Settle()
		s.Step(1)
	}
}

func TestALongSeekShowsProgressAndCanBeCancelled(t *testing.T) {
	s := openPaused(t, scenarios.Choice{Source: "duel", Rounds: new(scenarios.MaxRounds)}, at(1, 20))
	s.Seek(at(scenarios.MaxRounds, 0))
	await(t, s, "progress", func() bool { reached, _ := s.Progress(); return reached.Round > 10 })
	_, share := s.Progress()
	assert.True(t, s.Busy() && share > 0 && share < 1, "share %v", share)
	assert.Equal(t, at(1, 20), s.Frame.Moment)
	s.Cancel()
	assert.False(t, s.Busy())
	assert.Equal(t, at(1, 20), s.Goal())
}
