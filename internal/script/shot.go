package script

import (
	"go.starlark.net/starlark"

	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/script/sandbox"
)

var (
	shotClass = &class[bot.Shot]{name: "shot", shown: []string{"id", "tick", "origin", "power"}}
	waveClass = &class[bot.Wave]{
		name: "wave", shown: []string{"id", "tick", "origin", "power", "outcome"},
		bytes: func(*bot.Wave) int { return 160 },
	}
	coneClass = &class[wave.Cone]{name: "cone", shown: []string{"forward", "reverse"}}
)

// shotMembers returns the fields and methods that shots and waves share.
func shotMembers[T any](of func(*T) *bot.Shot) members[*object[T]] {
	type self = *object[T]
	m := members[self]{
		"id":            func(s self) starlark.Value { return starlark.MakeInt(of(&s.it).ID) },
		"tick":          func(s self) starlark.Value { return starlark.MakeInt(of(&s.it).Tick) },
		"origin":        func(s self) starlark.Value { return vec(of(&s.it).Origin) },
		"power":         func(s self) starlark.Value { return number(of(&s.it).Power) },
		"speed":         func(s self) starlark.Value { return number(of(&s.it).Speed) },
		"target":        func(s self) starlark.Value { return tankClass.of(of(&s.it).Target, s.keeps) },
		"bearing":       func(s self) starlark.Value { return number(of(&s.it).Bearing) },
		"distance":      func(s self) starlark.Value { return number(of(&s.it).Distance) },
		"lateral_speed": func(s self) starlark.Value { return number(of(&s.it).LateralSpeed()) },
		"acceleration":  func(s self) starlark.Value { return number(of(&s.it).Acceleration()) },
		"direction":     func(s self) starlark.Value { return integer(of(&s.it).Direction) },
	}
	m.method("radius(tick)", func(s self, c call) starlark.Value { return number(of(&s.it).Radius(c.whole(0))) })
	m.method("lead(heading)", func(s self, c call) starlark.Value { return number(of(&s.it).Lead(c.number(0))) })
	m.method("heading_at(lead)", func(s self, c call) starlark.Value { return number(of(&s.it).HeadingAt(c.number(0))) })
	m.method("cone(escape?)", func(s self, c call) starlark.Value {
		return coneClass.of(c.chargeFlight(of(&s.it)).Cone(c.escape(0)), nil)
	})
	m.method("wall_distance(way?)", func(s self, c call) starlark.Value { return number(of(&s.it).WallDistance(c.sign(0))) })
	m.method("votes()", func(s self, _ call) starlark.Value { return newVotes(of(&s.it), s) })
	m.method("meet(heading, velocity, turn?)", func(s self, c call) starlark.Value {
		motion := wave.Steady(c.number(0), c.number(1), c.numberOr(2, 0))
		return vec(motion.Meet(c.chargeFlight(of(&s.it)), nil))
	})
	return m
}

// chargeFlight counts a step for each tick of a shot's flight.
func (c *call) chargeFlight(s *bot.Shot) *bot.Shot {
	sandbox.Charge(c.thread, s.Distance/s.Speed)
	return s
}

func init() {
	shotClass.members = shotMembers(func(s *bot.Shot) *bot.Shot { return s }).index()

	type passed = *object[bot.Wave]
	// ifReal gives None for a virtual wave, which has no bullet.
	ifReal := func(w passed, v starlark.Value) starlark.Value {
		if w.it.ID < 0 {
			return starlark.None
		}
		return v
	}
	m := shotMembers(func(w *bot.Wave) *bot.Shot { return &w.Shot })
	m["heading"] = func(w passed) starlark.Value { return ifReal(w, number(w.it.Heading)) }
	m["outcome"] = func(w passed) starlark.Value { return ifReal(w, starlark.String(w.it.Outcome.String())) }
	m["interval"] = func(w passed) starlark.Value {
		leads := w.it.Interval()
		return starlark.Tuple{number(leads.Low), number(leads.High)}
	}
	m.method("hits(heading)", func(w passed, c call) starlark.Value {
		c.chargeFlight(&w.it.Shot)
		return starlark.Bool(w.it.Hits(c.number(0)))
	})
	waveClass.members = m.index()

	type cone = *object[wave.Cone]
	edges := members[cone]{
		"forward": func(e cone) starlark.Value { return number(e.it.Forward) },
		"reverse": func(e cone) starlark.Value { return number(e.it.Reverse) },
	}
	edges.method("factor(lead)", func(e cone, c call) starlark.Value { return number(e.it.Factor(c.number(0))) })
	edges.method("lead(factor)", func(e cone, c call) starlark.Value { return number(e.it.Lead(c.number(0))) })
	coneClass.members = edges.index()
}
