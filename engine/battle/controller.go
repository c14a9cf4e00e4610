package battle

import (
	"deflection/engine"
	"deflection/engine/bot"
)

// Controller drives one bot through one battle. An error ends the battle.
type Controller interface {
	// StartRound is called at tick 0 of each round, once the tracker has seen it.
	StartRound(round int, s *engine.State) error
	// Decide writes the bot's orders for the next tick. It is called after each tick but the round's last.
	Decide(s *engine.State, o *engine.Orders) error
	// EndRound is called after the round's last tick.
	EndRound(s *engine.State) error
	// Paint draws the present moment, in which the bot has these orders, and changes nothing.
	Paint(s *engine.State, o *engine.Orders, c bot.Canvas)
	// Close frees what the controller holds, however far the battle has come.
	Close()
}
