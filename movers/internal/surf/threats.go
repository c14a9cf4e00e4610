package surf

import (
	"cmp"
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// threats follows the enemy's waves, and teaches the model how each ended.
type threats struct {
	model    *model
	real     []*threat // oldest first
	spare    []*threat
	virtual  []bot.Shot
	expected *threat // the wave that the enemy's gun is about to be cool for, or nil

	latest   int     // the ID of the enemy's latest shot
	power    float64 // of that shot
	coolTick int     // the first on which the next can leave
	changed  bool    // since the last plan
}

func (ts *threats) startRound(v *bot.View) {
	ts.spare = append(ts.spare, ts.real...)
	ts.real, ts.virtual = ts.real[:0], ts.virtual[:0]
	ts.dropExpected()
	ts.coolTick, ts.changed = 1+v.Arena.CoolingTicks(engine.StartGunHeat), true
}

func (ts *threats) launch(s *bot.Shot) *threat {
	var t *threat
	if last := len(ts.spare) - 1; last >= 0 {
		t, ts.spare = ts.spare[last], ts.spare[:last]
	} else {
		t = new(threat)
	}
	t.Launch(s, 0)
	t.reading, t.scale = ts.model.read(s), scaleOf(s)
	t.shadows, t.shadedBy = t.shadows[:0], -1
	t.seen, t.forecasted = false, false
	ts.changed = true
	return t
}

// admit starts to follow a real shot, unless it has already.
func (ts *threats) admit(s *bot.Shot) {
	if s.ID > ts.latest {
		ts.real = append(ts.real, ts.launch(s))
		ts.latest, ts.power = s.ID, s.Power
		ts.coolTick = s.Tick + s.Arena.CoolingTicks(engine.GunHeat(s.Power))
	}
}

func (ts *threats) witness(s *bot.Shot, heading float64) {
	ts.admit(s) // at point-blank range, a bullet hits on the tick that it leaves
	for _, t := range ts.real {
		if t.ID == s.ID {
			t.weigh(ts.model)
			ts.model.see(s, &t.forecast, heading)
			t.seen = true
		}
	}
	const few = 30 // after so many bullets, one more changes too little to forecast the waves in the air again
	if len(ts.model.memories[bulletsSeen].waves) < few {
		for _, t := range ts.real {
			t.forecasted = false
		}
	}
	ts.changed = true
}

// update takes the latest tick.
func (ts *threats) update(v *bot.View) {
	for _, s := range v.Incoming {
		ts.admit(s)
	}
	before, bullets := v.Self.Ago(1).Pos, v.Outgoing()
	ts.real = slices.DeleteFunc(ts.real, func(t *threat) bool {
		if !t.seen && t.shade(v.Tick, bullets) {
			ts.changed = true
		}
		passed := t.Advance(v.Tick, before)
		if passed {
			ts.pass(t)
		}
		return passed
	})
	ts.followVirtual(v)
	ts.expect(v)
}

func (ts *threats) pass(t *threat) {
	ts.model.memories[realVisits].add(t.endedAt(t.Interval().Middle()))
	if !t.seen && t.forecasted {
		open := t.open()
		open.cut(t.scale, t.Interval(), 1)
		ts.model.miss(&t.forecast, &open)
	}
	ts.spare, ts.changed = append(ts.spare, t), true
}

// followVirtual keeps some of the waves that a gun learns from between its shots, once the enemy has fired.
func (ts *threats) followVirtual(v *bot.View) {

	const every = 4
	if v.Tick%every == 0 && len(ts.real) > 0 {
		ts.virtual = append(ts.virtual, wave.NewShot(-1, v.Arena, v.Enemy.Ago(1).Pos, ts.power, v.Self.Until(v.Tick-2)))
	}
	pos := v.Self.Now().Pos
	for len(ts.virtual) > 0 && ts.virtual[0].Reaches(ts.virtual[0].Radius(v.Tick+1), pos) {
		s := &ts.virtual[0]
		r := ts.model.read(s)
		ts.model.memories[virtualVisits].add(r.endedAt(s.Lead(s.Origin.BearingTo(pos))))
		ts.virtual = ts.virtual[1:]
	}
}

// expect raises a wave as the enemy aims, two ticks before its shot can be known. That matters only with few in the air.
func (ts *threats) expect(v *bot.View) {
	enemy := v.Enemy.Now()
	if ts.expected != nil && v.Tick >= ts.expected.Tick {
		ts.dropExpected()
	}
	if v.Tick == ts.coolTick-2 && len(v.Incoming) < 2 && ts.latest >= 0 && enemy.Energy > 0 {
		origin := enemy.Pos.Add(geom.Dir(enemy.Heading).Scale(enemy.Velocity))
		ts.dropExpected()
		ts.expected = ts.launch(new(wave.NewShot(-1, v.Arena, origin, ts.power, v.Self)))
	}
}

func (ts *threats) dropExpected() {
	if ts.expected != nil {
		ts.spare, ts.expected = append(ts.spare, ts.expected), nil
		ts.changed = true
	}
}

// next appends the first waves that will arrive within the horizon, weighed.
func (ts *threats) next(v *bot.View, next []*threat) []*threat {
	ticksTo := func(t *threat) float64 { return (t.Origin.DistanceTo(v.Self.Now().Pos) - t.Radius(v.Tick)) / t.Speed }
	next = append(next, ts.real...)
	if ts.expected != nil {
		next = append(next, ts.expected)
	}
	next = slices.DeleteFunc(next, func(t *threat) bool { return t.seen || ticksTo(t) > horizon })
	slices.SortStableFunc(next, func(a, b *threat) int { return cmp.Compare(ticksTo(a), ticksTo(b)) })
	next = next[:min(len(next), planned)]
	for _, t := range next {
		t.weigh(ts.model)
	}
	return next
}
