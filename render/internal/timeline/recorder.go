package timeline

import (
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// How much of the past a frame holds.
const (
	trailTicks = 60
	logLines   = 200
)

// recorder copies one round out of a run, which reuses its memory from tick to tick.
type recorder struct {
	*run
	round   *Round
	canvas  canvas
	recent  []*Frame // the last three frames, of which the first aimed a shot that leaves in the last
	open    []*Shot  // whose waves have not closed
	latest  [2]*Shot // of each side
	trails  [][]geom.Vec
	tracks  [2][]engine.Body // of a duel, by tick; the paths of all shots share them
	log     []Line
	touched [engine.MaxBots][MarkKinds]int // the tick of each bot's latest contact
}

func newRecorder(r *run) *recorder {
	return &recorder{run: r, round: &Round{Number: r.match.Round()}, trails: make([][]geom.Vec, len(r.match.State().Bots))}
}

// capture returns the present frame, and adds the tick's marks and shots to the round.
func (c *recorder) capture() *Frame {
	state := c.match.State()
	for i := range state.Bots {
		c.trails[i] = appendLatest(c.trails[i], state.Bots[i].Pos, trailTicks)
	}
	f := &Frame{
		Moment: Moment{c.round.Number, state.Tick}, Bots: slices.Clone(state.Bots), Bullets: slices.Clone(state.Bullets),
		Orders: slices.Clone(c.match.Orders()), Trails: slices.Clone(c.trails),
	}
	sides := c.match.Sides()
	for i, side := range sides {
		c.tracks[i] = append(c.tracks[i], state.Bots[i].Body)
		f.Sides = append(f.Sides, Side{c.paint(i, f.Tick), c.ranking(side), c.stats[i]})
	}
	if f.Log = c.log; sides != nil && !state.Over() {
		v := &sides[c.studied].View
		f.Escape = new(newEscape(wave.NewShot(-1, v.Arena, v.Self.Now().Pos, max(v.Power, engine.MinPower), v.Enemy)))
	}
	c.recent = appendLatest(c.recent, f, 3)
	for i := range state.Events {
		c.note(&state.Events[i], f)
	}
	for i, side := range sides {
		for _, flight := range side.Closed {
			c.close(flight, i)
		}
	}
	return f
}

func (c *recorder) paint(side, tick int) *Sketch {
	if err := c.match.Paint(side, &c.canvas); err != nil {
		c.over, c.fault = true, err
	}
	for _, text := range c.canvas.printed {
		c.log, c.round.Prints = appendLatest(c.log, Line{tick, side, text}, logLines), true
	}
	return c.canvas.take()
}

// ranking is the one call to a strategy that the match does not guard.
func (c *recorder) ranking(side *battle.Side) []bot.Rank {
	defer func() {
		if cause := recover(); cause != nil {
			c.over, c.fault = true, fmt.Errorf("a gun's Ranking: panic: %v (round %d, tick %d)", cause, c.round.Number, side.View.Tick)
		}
	}()
	return side.Ranking(nil)
}

// finish ends the round. A fault, or a tape that stops early, leaves shots in the air.
func (c *recorder) finish() *Round {
	for _, s := range c.open {
		s.Path = c.tracks[1-s.Owner][max(s.Tick-2, 0):]
	}
	if c.round.Final, c.round.Fault = c.over, c.fault; c.fault == nil {
		c.round.Marks = append(c.round.Marks, Mark{Kind: RoundEnd, Tick: c.round.Last})
	}
	return c.round
}
