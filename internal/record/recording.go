// Package record keeps battles that have been played.
//
// A [Recording] holds the bots' states and the events, from a tape of orders or one of Robocode's records.
// A [Replay] plays it as a match, with ghost guns that aim the shots that were really fired. A [Trace]
// prints any match.
package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"

	"deflection/engine"
)

// Recording is a battle that has been played. Once read it never changes, so replays can share it.
type Recording struct {
	Arena engine.Arena
	Names []string

	rounds []*Round
}

// Round holds tick 0 and every tick up to the one that decided it, or that the file stopped at.
type Round struct {
	Events []Event

	bots   int
	poses  []pose          // by tick, then by bot
	orders []engine.Orders // likewise, for the tick that follows; only a tape has them
	scores []standing
}

// pose is a bot after one tick, without what the events already say: whether it is alive, or has rammed.
type pose struct {
	engine.Body
	gunHeading, gunHeat, energy float64
}

// Event is an event with its tick.
type Event struct {
	Tick int
	engine.Event
}

// standing is the scores from the tick on which they changed.
type standing struct {
	tick   int
	scores []engine.Score
}

// New returns a recording with no rounds yet. A bot with no name gets one from its index.
func New(arena engine.Arena, names []string) *Recording {
	r := &Recording{Arena: arena}
	for i, name := range names {
		r.Names = append(r.Names, cmp.Or(name, fmt.Sprintf("bot %d", i)))
	}
	return r
}

// Add appends a finished round.
func (r *Recording) Add(round Round) {
	round.poses = slices.Clone(round.poses) // to free the spare capacity
	r.rounds = append(r.rounds, &round)
}

// Rounds returns how many rounds there are.
func (r *Recording) Rounds() int { return len(r.rounds) }

// IsDuel reports whether there are two bots. Only a tape can hold more.
func (r *Recording) IsDuel() bool { return len(r.Names) == 2 }

// First returns the recording's first rounds.
func (r *Recording) First(rounds int) (*Recording, error) {
	if rounds < 1 || rounds > len(r.rounds) {
		return nil, fmt.Errorf("rounds must be from 1 to the %d that were recorded, not %d", len(r.rounds), rounds)
	}
	return &Recording{r.Arena, r.Names, r.rounds[:rounds]}, nil
}

func (r *Round) lastTick() int { return len(r.poses)/r.bots - 1 }

func (r *Round) pose(tick, bot int) *pose { return &r.poses[tick*r.bots+bot] }

// Add appends a state's tick.
func (r *Round) Add(s *engine.State) {
	r.bots = len(s.Bots)
	for _, b := range s.Bots {
		r.poses = append(r.poses, pose{b.Body, b.GunHeading, b.GunHeat, b.Energy})
	}
	for _, e := range s.Events {
		r.Events = append(r.Events, Event{s.Tick, e})
	}
	if len(r.scores) == 0 || !slices.Equal(r.scores[len(r.scores)-1].scores, s.Scores) {
		r.scores = append(r.scores, standing{s.Tick, slices.Clone(s.Scores)})
	}
}

func (r *Round) eventsOf(tick int) []Event {
	first := sort.Search(len(r.Events), func(i int) bool { return r.Events[i].Tick >= tick })
	end := first
	for end < len(r.Events) && r.Events[end].Tick == tick {
		end++
	}
	return r.Events[first:end]
}

// firstShot returns nil if a bot does not fire in these events.
func firstShot(events []Event, bot int) *Event {
	for i := range events {
		if e := &events[i]; e.Kind == engine.Fired && e.Bot == bot {
			return e
		}
	}
	return nil
}

// CheckArena is [engine.Arena.Check] for a recording, which needs no limits to make sure that its rounds end.
func CheckArena(a engine.Arena) error {
	switch {
	case !(a.GunCooling > 0):
		return errors.New("gun_cooling must be above 0")
	case a.InactivityTicks < 0:
		return errors.New("inactivity_ticks cannot be negative")
	}
	a.GunCooling, a.InactivityTicks = engine.MinGunCooling, 0
	return a.Check()
}
