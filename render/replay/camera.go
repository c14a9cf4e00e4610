package replay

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

// camera copies one round out of a run, which reuses its memory from tick to tick.
type camera struct {
	*run
	reel    *Reel
	easel   easel
	recent  []*Frame // the last three frames, of which the first aimed a shot that leaves in the last
	open    []*Shot  // whose waves have not closed
	latest  [2]*Shot // of each side
	trails  [][]geom.Vec
	tracks  [2][]engine.Body // of a duel, by tick; the paths of all shots share them
	log     []Line
	touched [engine.MaxBots][MarkKinds]int // the tick of each bot's latest contact
}

func newCamera(r *run) *camera {
	return &camera{run: r, reel: &Reel{Round: r.match.Round()}, trails: make([][]geom.Vec, len(r.match.State().Bots))}
}

// shoot returns the present frame, and adds the tick's marks and shots to the reel.
func (c *camera) shoot() *Frame {
	state := c.match.State()
	for i := range state.Bots {
		c.trails[i] = appendLatest(c.trails[i], state.Bots[i].Pos, trailTicks)
	}
	f := &Frame{
		Moment: Moment{c.reel.Round, state.Tick}, Bots: slices.Clone(state.Bots), Bullets: slices.Clone(state.Bullets),
		Orders: slices.Clone(c.match.Orders()), Trails: slices.Clone(c.trails),
	}
	sides := c.match.Sides()
	for i, side := range sides {
		c.tracks[i] = append(c.tracks[i], state.Bots[i].Body)
		f.Sides = append(f.Sides, Side{c.paint(i, f.Tick), c.ranking(side), c.stats[i]})
	}
	if f.Log = c.log; sides != nil && !state.Over() {
		v := &sides[c.studied].View
		f.Outlook = new(newOutlook(wave.NewShot(-1, v.Arena, v.Self.Now().Pos, max(v.Power, engine.MinPower), v.Enemy)))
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

func (c *camera) paint(side, tick int) *Sketch {
	if err := c.match.Paint(side, &c.easel); err != nil {
		c.over, c.fault = true, err
	}
	for _, text := range c.easel.printed {
		c.log, c.reel.Prints = appendLatest(c.log, Line{tick, side, text}, logLines), true
	}
	return c.easel.take()
}

// ranking is the one call to a strategy that the match does not guard.
func (c *camera) ranking(side *battle.Side) []bot.Rank {
	defer func() {
		if cause := recover(); cause != nil {
			c.over, c.fault = true, fmt.Errorf("a gun's Ranking: panic: %v (round %d, tick %d)", cause, c.reel.Round, side.View.Tick)
		}
	}()
	return side.Ranking(nil)
}

// finish ends the reel. A fault, or a tape that stops early, leaves shots in the air.
func (c *camera) finish() *Reel {
	for _, s := range c.open {
		s.Path = c.tracks[1-s.Owner][max(s.Tick-2, 0):]
	}
	if c.reel.Final, c.reel.Fault = c.over, c.fault; c.fault == nil {
		c.reel.Marks = append(c.reel.Marks, Mark{Kind: RoundEnd, Tick: c.reel.Last})
	}
	return c.reel
}
