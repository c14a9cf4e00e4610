package timeline

import (
	"deflection/engine"
	"deflection/engine/battle"
	"deflection/scenarios"
)

// run is one playing of a match, from its start. Between calls it stands at tick 0 of a round, or is over.
type run struct {
	match   battle.Match
	cast    []scenarios.Bot
	studied int
	replay  bool // with no real gun, the first ghost has the log
	stats   []*Stats
	earlier []Total // up to the last round
	totals  []Total // with this one so far
	over    bool
	fault   error
	// report hears of each tick, and returns false to end the run.
	report func(Moment) bool
}

func startRun(stage *scenarios.Stage, report func(Moment) bool) (*run, error) {
	match, err := stage.Start()
	if err != nil {
		return nil, err
	}
	r := &run{match: match, cast: stage.Cast, studied: Studied(stage), replay: len(stage.Tanks) == 0, report: report}
	r.earlier, r.totals = make([]Total, len(stage.Cast)), make([]Total, len(stage.Cast))
	for i := range match.Sides() {
		r.stats = append(r.stats, &Stats{GhostHits: make([]int, len(stage.Cast[i].Ghosts))})
	}
	return r, nil
}

// close may be called on a nil run.
func (r *run) close() {
	if r != nil {
		r.match.Close()
	}
}

// Studied returns the bot whose gun is under study: the stage's shooter, unless only its enemy has a gun.
func Studied(stage *scenarios.Stage) int {
	if len(stage.Cast) == 2 && stage.Cast[stage.Shooter].Unarmed && !stage.Cast[1-stage.Shooter].Unarmed {
		return 1 - stage.Shooter
	}
	return stage.Shooter
}

// step plays a tick, and reports whether that is still in the same round.
func (r *run) step() bool {
	number := r.match.Round()
	stepped, err := r.match.Step()
	r.fault = err
	if err != nil || !stepped || !r.report(Moment{r.match.Round(), r.match.State().Tick}) {
		r.over = true
		return false
	}
	for i, side := range r.match.Sides() {
		for _, f := range side.Closed {
			r.stats[i] = r.stats[i].with(f)
		}
	}
	sameRound := r.match.Round() == number
	if !sameRound {
		copy(r.earlier, r.totals)
	}
	r.addRound(r.match.State())
	return sameRound
}

// addRound brings the totals up to a tick.
func (r *run) addRound(state *engine.State) {
	for i, total := range r.earlier {
		total.Score += state.Scores[i].Total()
		if state.Over() && (state.Bots[i].Alive || len(state.Bots) == 2 && !state.Bots[1-i].Alive) { // as in [battle.BotResult]
			total.Wins++
		}
		r.totals[i] = total
	}
}

// skip plays a round at full speed.
func (r *run) skip() {
	for going := true; going; {
		going = r.step()
	}
}

const (
	roundBytes        = 20 << 20 // the most that the frames of a round take
	dropSketchesEvery = 256      // ticks
)

// record plays a round, and keeps the frames around a tick. Where they are cut depends on the round alone.
func (r *run) record(tick int) *Round {
	if tick < 0 {
		tick = End
	}
	c := &recorder{run: r, round: &Round{Number: r.match.Round()}, open: map[int]*Shot{}}
	round, size := c.round, 0
	for {
		frame := c.capture()
		if size > roundBytes && frame.Tick <= tick {
			round.frames, size = nil, 0
		}
		if size <= roundBytes {
			round.frames, size = append(round.frames, frame), size+frame.size()
		}
		round.Last = frame.Tick
		if frame.Tick%dropSketchesEvery == 0 {
			round.dropSketches()
		}
		if r.over || !r.step() {
			return c.finish()
		}
	}
}
