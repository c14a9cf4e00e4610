package timeline

import (
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/engine/wave"
	"deflection/internal/miss"
)

// How much of the past a frame holds.
const (
	trailTicks = 60
	logLines   = 200
)

// recorder copies one round out of a run, which reuses its memory from tick to tick.
type recorder struct {
	*run
	round     *Round
	canvas    sideCanvas
	explainer miss.Explainer
	recent    []*Frame                      // the last three frames, of which the first aimed a shot that leaves in the last
	open      map[int]*Shot                 // whose waves have not closed, by bullet ID
	latest    [2]*Shot                      // of each side
	tracks    [engine.MaxBots][]engine.Body // by tick; all frames and shots share them
	log       []Line
	touched   [engine.MaxBots][MarkKinds]int // the tick of each bot's latest contact
}

// capture returns the present frame, and adds the tick's marks and shots to the round.
func (c *recorder) capture() *Frame {
	state := c.match.State()

	f := &Frame{
		Moment: Moment{c.round.Number, state.Tick}, Bots: slices.Clone(state.Bots), Bullets: slices.Clone(state.Bullets),
		Orders: slices.Clone(c.match.Orders()),
	}
	for i, b := range state.Bots {
		c.tracks[i] = append(c.tracks[i], b.Body)
		f.Trails = append(f.Trails, c.tracks[i][max(state.Tick+1-trailTicks, 0):])
	}
	sides := c.match.Sides()
	for i, side := range sides {
		f.Sides = append(f.Sides, c.paint(i, f.Tick))
		c.guard("Ranking", func() { f.Sides[i].Ranks = side.Ranking(nil) })
	}
	f.Log = c.log
	if sides != nil && !state.Over() {
		v := &sides[c.studied].View
		f.Escape = new(newEscape(wave.NewShot(-1, v.Arena, v.Self.Now().Pos, max(v.Power, engine.MinPower), v.Enemy)))
	}
	c.recent = appendLatest(c.recent, f, 3)
	for i := range state.Events {
		c.note(&state.Events[i], f)
	}
	for i, side := range sides {
		for _, w := range side.Closed {
			c.close(w, i)
		}
	}
	return f
}

func (c *recorder) paint(side, tick int) Side {
	ghosts := len(c.cast[side].Ghosts)
	c.canvas.ghosts = slices.Grow(c.canvas.ghosts[:0], ghosts)[:ghosts]
	if err := c.match.Paint(side, &c.canvas); err != nil {
		c.over, c.fault = true, err
	}
	printed := c.canvas.printed
	if c.replay && ghosts > 0 {
		printed = append(printed, c.canvas.ghosts[0].printed...)
	}
	for _, text := range printed {
		c.log, c.round.Prints = appendLatest(c.log, Line{tick, side, text}, logLines), true
	}
	painted := Side{Sketch: c.canvas.take(), Stats: c.stats[side]}
	for i := range ghosts {
		painted.Ghosts = append(painted.Ghosts, c.canvas.ghosts[i].take())
	}
	return painted
}

// guard makes a call to a gun's method that the match does not guard itself.
func (c *recorder) guard(method string, call func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.over, c.fault = true, fmt.Errorf("a gun's %s: panic: %v (round %d, tick %d)", method, cause, c.round.Number, c.match.State().Tick)
		}
	}()
	call()
}

// finish ends the round. A fault, or a tape that stops early, leaves shots in the air.
func (c *recorder) finish() *Round {
	for _, s := range c.open {
		s.Path = c.tracks[1-s.Owner][max(s.Tick-2, 0):]
	}
	c.round.Final, c.round.Fault = c.over, c.fault
	if c.over {
		c.round.Totals = c.totals
	}
	if c.fault == nil {
		c.round.Marks = append(c.round.Marks, Mark{Kind: RoundEnd, Tick: c.round.Last})
	}
	return c.round
}
