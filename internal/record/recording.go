// Package record reads and writes battles as files: tapes of orders, Robocode's records, and traces of states.
//
// [Read] turns a tape or a record into a [Recording], which keeps the bots' states and the events, and
// little else. A [Replay] plays a recording as a match, with ghost guns that aim the shots that were
// really fired. [Recording.Score] counts their hits, and a [Trace] prints any match.
package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"deflection/engine"
)

// Recording is a battle that has been played. It never changes, so replays can share it.
type Recording struct {
	Arena engine.Arena
	Names []string

	rounds []*round
}

// round holds tick 0 and every tick up to the one that decided it, or that the file stopped at.
type round struct {
	bots   int
	poses  []pose          // by tick, then by bot
	orders []engine.Orders // likewise, for the tick that follows; only a tape has them
	events []event
	scores []standing
}

// pose is what events do not tell of a bot.
type pose struct {
	engine.Body
	gunHeading, gunHeat, energy float64
}

type event struct {
	tick int
	engine.Event
}

// standing is the scores from a tick on.
type standing struct {
	tick   int
	scores []engine.Score
}

// Rounds returns how many rounds there are, which is at least one.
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

func (r *round) lastTick() int { return len(r.poses)/r.bots - 1 }

func (r *round) pose(tick, bot int) *pose { return &r.poses[tick*r.bots+bot] }

// add appends a state's tick.
func (r *round) add(s *engine.State) {
	for _, b := range s.Bots {
		r.poses = append(r.poses, pose{b.Body, b.GunHeading, b.GunHeat, b.Energy})
	}
	for _, e := range s.Events {
		r.events = append(r.events, event{s.Tick, e})
	}
	if len(r.scores) == 0 || !slices.Equal(r.scores[len(r.scores)-1].scores, s.Scores) {
		r.scores = append(r.scores, standing{s.Tick, slices.Clone(s.Scores)})
	}
}

// eventsFrom returns the events of a tick and all later ones.
func (r *round) eventsFrom(tick int) []event {
	i, _ := slices.BinarySearchFunc(r.events, tick, func(e event, tick int) int { return e.tick - tick })
	return r.events[i:]
}

// checkArena is [engine.Arena.Check] without the limits that only make sure that a live round ends.
func checkArena(a engine.Arena) error {
	switch {
	case !(a.GunCooling > 0):
		return errors.New("gun_cooling must be above 0")
	case a.InactivityTicks < 0:
		return errors.New("inactivity_ticks cannot be negative")
	}
	a.GunCooling, a.InactivityTicks = engine.MinGunCooling, 0
	return a.Check()
}

// nameOr names a bot whose file does not.
func nameOr(name string, index int) string { return cmp.Or(name, fmt.Sprintf("bot %d", index)) }

func hasBullet(kind engine.EventKind) bool { return kind <= engine.BulletHitWall }

func hasOther(kind engine.EventKind) bool {
	return kind == engine.BulletHit || kind == engine.BulletIntercepted || kind == engine.Rammed
}
