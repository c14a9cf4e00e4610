package script

import (
	"go.starlark.net/starlark"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

// view is a [bot.View] whose incoming shots are a script's own.
type view struct {
	bot.View
	incoming starlark.Tuple
	outgoing []bullet // made into values only when they are read, which few scripts do
}

var viewClass = &class[view]{
	name: "view", shown: []string{"round", "tick"},
	bytes: func(v *view) int { return 160*len(v.incoming) + 48*len(v.outgoing) },
}

func init() {
	type self = *object[view]
	viewClass.members = members[self]{
		"round":       func(v self) starlark.Value { return starlark.MakeInt(v.it.Round) },
		"tick":        func(v self) starlark.Value { return starlark.MakeInt(v.it.Tick) },
		"arena":       func(v self) starlark.Value { return arenaClass.of(*v.it.Arena, nil) },
		"me":          func(v self) starlark.Value { return tankClass.of(v.it.Self, v.keeps) },
		"enemy":       func(v self) starlark.Value { return tankClass.of(v.it.Enemy, v.keeps) },
		"bearing":     func(v self) starlark.Value { return number(v.it.Bearing()) },
		"distance":    func(v self) starlark.Value { return number(v.it.Distance()) },
		"gun_heading": func(v self) starlark.Value { return number(v.it.GunHeading) },
		"gun_heat":    func(v self) starlark.Value { return number(v.it.GunHeat) },
		"ready":       func(v self) starlark.Value { return starlark.Bool(v.it.Ready) },
		"incoming":    func(v self) starlark.Value { return v.it.incoming },
		"outgoing": func(v self) starlark.Value {
			bullets := make(starlark.Tuple, len(v.it.outgoing))
			for i, b := range v.it.outgoing {
				bullets[i] = bulletClass.of(b, nil)
			}
			return bullets
		},
	}.index()
}

// bullet is a script's own copy of a [bot.Bullet].
type bullet struct {
	id, tick       int
	origin         geom.Vec
	heading, power float64
}

var bulletClass = &class[bullet]{name: "bullet", shown: []string{"id", "tick", "origin", "heading", "power"}}

func init() {
	type self = *object[bullet]
	m := members[self]{
		"id":      func(b self) starlark.Value { return starlark.MakeInt(b.it.id) },
		"tick":    func(b self) starlark.Value { return starlark.MakeInt(b.it.tick) },
		"origin":  func(b self) starlark.Value { return vec(b.it.origin) },
		"heading": func(b self) starlark.Value { return number(b.it.heading) },
		"power":   func(b self) starlark.Value { return number(b.it.power) },
		"speed":   func(b self) starlark.Value { return number(engine.BulletSpeed(b.it.power)) },
	}
	m.method("pos_at(tick)", func(b self, c call) starlark.Value {
		flight := bot.Shot{Tick: b.it.tick, Speed: engine.BulletSpeed(b.it.power)}
		return vec(b.it.origin.Project(b.it.heading, flight.Radius(c.whole(0))))
	})
	bulletClass.members = m.index()
}

// A tank is a bot as it was scanned on one tick, with its past in the round.
var tankClass = &class[scan.History]{name: "tank", shown: []string{"tick", "pos", "heading", "velocity", "energy"}}

func init() {
	type self = *object[scan.History]
	m := bodyMembers(func(t self) *engine.Body { return &t.it.Now().Body })
	m["tick"] = func(t self) starlark.Value { return starlark.MakeInt(t.it.Tick()) }
	m["energy"] = func(t self) starlark.Value { return number(t.it.Now().Energy) }
	m["turn"] = func(t self) starlark.Value { return number(t.it.Now().Turn) }
	m.method("ago(ticks)", func(t self, c call) starlark.Value { return tankClass.of(t.it.Until(t.it.Tick()-c.count(0)), t.keeps) })
	m.method("mean(ticks)", func(t self, c call) starlark.Value {
		turn, velocity := t.it.Mean(c.count(0))
		return starlark.Tuple{number(turn), number(velocity)}
	})
	m.method("lateral(point)", func(t self, c call) starlark.Value { return number(t.it.Lateral(c.point(0), 0)) })
	m.method("direction(point)", func(t self, c call) starlark.Value { return integer(t.it.Direction(c.point(0))) })
	tankClass.members = m.index()
}
