package timeline

import "slices"

// Round is a recorded round: all its marks and shots, and as many of its frames as fit in memory, which
// nearly always is all of them.
type Round struct {
	Number, Last int     // Last is the round's last tick
	Marks        []Mark  // in order of time
	Shots        []*Shot // likewise
	Prints       bool    // a strategy printed something
	Final        bool    // the match ends with this round
	Fault        error   // what ended it early, if anything
	Totals       []Total // of each bot over the match, if this round is its last

	frames []*Frame
}

// tick returns the tick of the round that a moment's tick stands for.
func (r *Round) tick(tick int) int {
	if tick < 0 {
		tick += r.Last + 1
	}
	return min(max(tick, 0), r.Last)
}

// frame returns nil if the round does not hold the moment.
func (r *Round) frame(m Moment) *Frame {
	i := r.tick(m.Tick) - r.frames[0].Tick
	if m.Round == r.Number && i >= 0 && i < len(r.frames) {
		return r.frames[i]
	}
	return nil
}

// neighbours returns the moments just after and just before the frames, where there are any.
func (r *Round) neighbours() (moments []Moment) {
	if last := r.frames[len(r.frames)-1].Tick; last < r.Last {
		moments = append(moments, Moment{r.Number, last + 1})
	} else if !r.Final {
		moments = append(moments, Moment{r.Number + 1, 0})
	}
	if first := r.frames[0].Tick; first > 0 {
		moments = append(moments, Moment{r.Number, first - 1})
	} else if r.Number > 1 {
		moments = append(moments, Moment{r.Number - 1, End})
	}
	return moments
}

// dropSketches drops the large sketches of the shots that are in none of the frames, which a long round has
// too many of. It is for a round that is still being recorded.
func (r *Round) dropSketches() {
	const large = 4 << 10 // bytes
	first, last := r.frames[0].Tick, r.frames[len(r.frames)-1].Tick
	for _, s := range r.Shots {
		if (s.Closed < first || s.Tick > last) && s.Aiming.sketchSize() > large {
			s.Aiming.Sketch = &Sketch{}
			s.Aiming.Ghosts = slices.Repeat([]*Sketch{{}}, len(s.Aiming.Ghosts))
		}
	}
}

// Shot returns a bot's shot by its number in the round, or nil.
func (r *Round) Shot(owner, number int) *Shot {
	for _, s := range r.Shots {
		if s.Owner == owner && s.Number == number {
			return s
		}
	}
	return nil
}

// Latest returns the last of a bot's shots whose wave has crossed the target by a tick, or nil.
func (r *Round) Latest(owner, tick int) (latest *Shot) {
	for _, s := range r.Shots {
		if s.Owner == owner && s.Reached && s.Closed <= tick {
			latest = s
		}
	}
	return latest
}
