package battle

import (
	"deflection/engine"
	"deflection/engine/bot"
)

// split is the [Controller] of a bot whose body follows one controller, and whose turret another.
type split struct{ body, turret Controller }

func (c split) each(call func(Controller) error) error {
	if err := call(c.body); err != nil {
		return err
	}
	return call(c.turret)
}

func (c split) StartRound(round int, s *engine.State) error {
	return c.each(func(part Controller) error { return part.StartRound(round, s) })
}

// Decide asks the body first, since a gun aims from where the body is about to be.
func (c split) Decide(s *engine.State, o *engine.Orders) error {
	return c.each(func(part Controller) error { return part.Decide(s, o) })
}

func (c split) EndRound(s *engine.State) error {
	return c.each(func(part Controller) error { return part.EndRound(s) })
}

func (c split) Paint(s *engine.State, o *engine.Orders, canvas bot.Canvas) {
	c.body.Paint(s, o, canvas)
	c.turret.Paint(s, o, canvas)
}

func (c split) Close() {
	c.body.Close()
	c.turret.Close()
}
