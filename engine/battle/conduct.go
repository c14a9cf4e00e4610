package battle

import (
	"cmp"
	"math/bits"
	"time"
)

// Conduct is how a robot ran, over some rounds. The zero value is of none.
type Conduct struct {
	Robot string `json:"robot"`
	// Disabled counts the rounds in which an exception, or a breach of the sandbox, disabled it. Threw also
	// counts those in which only an event's handler threw, which Robocode lets pass.
	Disabled int    `json:"disabled,omitempty"`
	Threw    int    `json:"threw,omitempty"`
	Trace    string `json:"trace,omitempty"` // of the first exception

	Turns TurnTimes `json:"-"`
}

// Add takes in later rounds of the same robot.
func (c *Conduct) Add(later *Conduct) {
	c.Robot, c.Trace = later.Robot, cmp.Or(c.Trace, later.Trace)
	c.Disabled += later.Disabled
	c.Threw += later.Threw
	c.Turns.total += later.Turns.total
	for bin, turns := range later.Turns.bins {
		c.Turns.bins[bin] += turns
	}
}

// TurnTimes is how long a robot's turns took.
type TurnTimes struct {
	total time.Duration
	bins  [36 * binsPerDoubling]int // of turns, by their length in nanoseconds, up to a minute
}

const binsPerDoubling = 8

// Add counts a turn.
func (t *TurnTimes) Add(turn time.Duration) {
	t.total += turn
	doublings := max(bits.Len64(uint64(turn))-4, 0) // leaves 8 to 15 of a longer turn
	t.bins[min(doublings*binsPerDoubling+int(turn>>doublings), len(t.bins)-1)]++
}

// Count returns the number of turns.
func (t *TurnTimes) Count() (turns int) {
	for _, n := range t.bins {
		turns += n
	}
	return turns
}

// Mean returns the mean length of a turn.
func (t *TurnTimes) Mean() time.Duration { return t.total / time.Duration(max(t.Count(), 1)) }

// Slow returns the length that one turn in a hundred reaches, to within an eighth.
func (t *TurnTimes) Slow() time.Duration {
	slower := t.Count() / 100
	for bin := len(t.bins) - 1; bin >= 0; bin-- {
		slower -= t.bins[bin]
		if slower < 0 {
			doublings := max(bin/binsPerDoubling-1, 0)
			return time.Duration(bin-doublings*binsPerDoubling) << doublings
		}
	}
	return 0
}
