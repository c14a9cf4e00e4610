package script

import (
	"go.starlark.net/starlark"

	"deflection/engine"
	"deflection/engine/wave"
)

var rulesModule = module("rules", starlark.StringDict{
	"half_bot":       number(engine.HalfBot),
	"max_speed":      number(engine.MaxSpeed),
	"max_body_turn":  number(engine.MaxBodyTurn),
	"max_gun_turn":   number(engine.MaxGunTurn),
	"min_power":      number(engine.MinPower),
	"max_power":      number(engine.MaxPower),
	"start_energy":   number(engine.StartEnergy),
	"start_gun_heat": number(engine.StartGunHeat),
	"ram_damage":     number(engine.RamDamage),
	"drain":          number(engine.DrainRate),
},
	unary("bullet_speed(power)", engine.BulletSpeed),
	unary("bullet_damage(power)", engine.BulletDamage),
	unary("gun_heat(power)", engine.GunHeat),
	unary("turn_rate(velocity)", engine.TurnRate),
	function("next_velocity(velocity, ahead, max_speed?)", func(c call) starlark.Value {
		return number(engine.NextVelocity(c.number(0), c.number(1), c.numberOr(2, engine.MaxSpeed)))
	}),
	function("escape_angle(speed, escape?)", func(c call) starlark.Value { return c.result(c.escape(1).Open(c.number(0))) }),
)

var escapeNames = wave.EscapeNames()

// escape is the classic angle if the argument is left out.
func (c *call) escape(i int) wave.Escape { return wave.Escape(c.word(i, escapeNames)) }
