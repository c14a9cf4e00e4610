package script

import (
	"go.starlark.net/starlark"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

// body is a bot in a prediction.
type body struct {
	engine.Body
	hitWall bool
}

var (
	bodyClass  = &class[body]{name: "body", shown: []string{"pos", "heading", "velocity"}}
	driveClass = &class[bot.Drive]{name: "drive", shown: []string{"ahead", "turn", "max_speed"}}
	arenaClass = &class[engine.Arena]{name: "arena", shown: []string{"width", "height"}}
)

// bodyMembers returns the fields that tanks and bodies share.
func bodyMembers[R starlark.Value](of func(R) *engine.Body) members[R] {
	return members[R]{
		"pos":      func(r R) starlark.Value { return vec(of(r).Pos) },
		"x":        func(r R) starlark.Value { return number(of(r).Pos.X) },
		"y":        func(r R) starlark.Value { return number(of(r).Pos.Y) },
		"heading":  func(r R) starlark.Value { return number(of(r).Heading) },
		"velocity": func(r R) starlark.Value { return number(of(r).Velocity) },
	}
}

func init() {
	predicted := bodyMembers(func(b *object[body]) *engine.Body { return &b.it.Body })
	predicted["hit_wall"] = func(b *object[body]) starlark.Value { return starlark.Bool(b.it.hitWall) }
	bodyClass.members = predicted.index()

	type drive = *object[bot.Drive]
	driveClass.members = members[drive]{
		"ahead":     func(d drive) starlark.Value { return number(d.it.Ahead) },
		"turn":      func(d drive) starlark.Value { return number(d.it.Turn) },
		"max_speed": func(d drive) starlark.Value { return number(d.it.MaxSpeed) },
	}.index()

	type arena = *object[engine.Arena]
	m := members[arena]{
		"width":       func(a arena) starlark.Value { return number(a.it.Width) },
		"height":      func(a arena) starlark.Value { return number(a.it.Height) },
		"centre":      func(a arena) starlark.Value { return vec(a.it.Centre()) },
		"gun_cooling": func(a arena) starlark.Value { return number(a.it.GunCooling) },
	}
	m.method("inside(point, margin?)", func(a arena, c call) starlark.Value {
		return starlark.Bool(a.it.Inside(c.point(0), c.numberOr(1, engine.HalfBot)))
	})
	m.method("clamp(point, margin?)", func(a arena, c call) starlark.Value {
		return vec(a.it.Clamp(c.point(0), c.numberOr(1, engine.HalfBot)))
	})
	m.method("move(body, drive)", func(a arena, c call) starlark.Value {
		orders, ok := c.args[1].(drive)
		if !ok {
			c.refuse(1, "orders, from drive() or steer")
		}
		next := *c.body()
		_, impact := a.it.Move(&next, orders.it)
		return bodyClass.of(body{next, impact > 0}, nil)
	})
	m.method("smooth(point, heading, direction, stick?, margin?)", func(a arena, c call) starlark.Value {
		stick := steer.Stick{Length: c.numberOr(3, 160), Margin: c.numberOr(4, engine.HalfBot+4)}
		return c.result(stick.Smooth(&a.it, c.point(0), geom.Dir(c.number(1)), c.sign(2)).Heading())
	})
	arenaClass.members = m.index()
}

var newBody = function("body(pos, heading, velocity)", func(c call) starlark.Value {
	velocity := c.within(2, -engine.MaxSpeed, engine.MaxSpeed)
	return bodyClass.of(body{Body: engine.Body{Pos: c.point(0), Heading: geom.Compass(c.number(1)), Velocity: velocity}}, nil)
})

var newDrive = function("drive(ahead?, turn?, max_speed?)", func(c call) starlark.Value {
	return c.orders(bot.Drive{Ahead: c.numberOr(0, 0), Turn: c.numberOr(1, 0)})
})

var steerModule = module("steer", starlark.StringDict{},
	function("forward(body, heading, max_speed?)", func(c call) starlark.Value { return c.orders(steer.Forward(c.body(), c.number(1))) }),
	function("along(body, heading, max_speed?)", func(c call) starlark.Value { return c.orders(steer.Along(c.body(), c.number(1))) }),
	function("to(body, point, max_speed?)", func(c call) starlark.Value { return c.orders(steer.To(c.body(), c.point(1))) }),
)

// orders returns a drive with the call's third argument for its speed cap.
func (c *call) orders(d bot.Drive) starlark.Value {
	d.MaxSpeed = c.numberOr(2, engine.MaxSpeed)
	c.result(d.Ahead + d.Turn + d.MaxSpeed)
	return driveClass.of(d, nil)
}
