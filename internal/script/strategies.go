package script

import (
	"go.starlark.net/starlark"

	"deflection/engine/bot"
	"deflection/internal/script/sandbox"
)

type gun struct{ *instance }

// student is a gun for which the battle has to send a virtual wave on every tick.
type student struct{ gun }

func newGun(in *instance) bot.Gun {
	if in.hooks[studyHook] != nil {
		return student{gun{in}}
	}
	return gun{in}
}

func (g gun) Aim(v *bot.View, s bot.Shot) float64 {
	result, at := g.call(aimHook, g.view(v), g.shot(&s, &g.round.it.enemy))
	heading, ok := finite(result)
	if !ok {
		panic(sandbox.ErrorAt(at, "aim must return a heading, as a finite number, not "+describe(result)))
	}
	return heading
}

func (g gun) Learn(w *bot.Wave) { g.learn(w) }

func (in *instance) learn(w *bot.Wave) {
	if in.hooks[learnHook] != nil {
		in.call(learnHook, in.wave(w))
	}
}

func (s student) Study(w *bot.Wave) { s.call(studyHook, s.wave(w)) }

type mover struct{ *instance }

func newMover(in *instance) bot.Mover { return mover{in} }

func (m mover) Move(v *bot.View) bot.Drive {
	result, at := m.call(moveHook, m.view(v))
	orders, ok := result.(*object[bot.Drive])
	if !ok {
		panic(sandbox.ErrorAt(at, "move must return orders, from drive() or steer, not "+describe(result)))
	}
	return orders.it
}

func (m mover) Witness(s *bot.Shot, heading float64) {
	if m.hooks[witnessHook] != nil {
		m.call(witnessHook, m.shot(s, &m.round.it.me), starlark.Float(heading))
	}
}

type policy struct{ *instance }

func newPolicy(in *instance) bot.PowerPolicy { return policy{in} }

func (p policy) Power(v *bot.View) float64 {
	result, at := p.call(powerHook, p.view(v))
	power, ok := finite(result)
	if !ok {
		panic(sandbox.ErrorAt(at, "power must return a finite number, or 0 to hold fire, not "+describe(result)))
	}
	return power
}

func (p policy) Learn(w *bot.Wave) { p.learn(w) }
