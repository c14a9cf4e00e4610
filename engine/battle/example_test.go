package battle_test

import (
	"fmt"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/guns"
)

type headOn struct{}

func (headOn) Aim(_ *bot.View, s bot.Shot) float64 { return s.Bearing }

type parked struct{}

func (parked) Move(*bot.View) bot.Drive { return bot.Drive{} }

// A gun of our own meets a target that neither moves nor fires.
func ExampleRun() {
	entrant := func(gun bot.Gun) battle.Entrant {
		return battle.Entrant{Power: guns.FixedPower(3), Crew: battle.Crew{
			Gun:   bot.Recipe[bot.Gun]{New: bot.Stateless(gun)},
			Mover: bot.Recipe[bot.Mover]{New: bot.Stateless[bot.Mover](parked{})},
		}}
	}
	setup := &battle.Setup{
		Arena: engine.DefaultArena(), Rounds: 2, Seed: 1,
		Bots: [2]battle.Entrant{entrant(headOn{}), entrant(bot.Unarmed{})},
	}
	err := battle.Run(setup, 1, battle.Observer{Round: func(r battle.RoundResult) bool {
		fmt.Printf("round %d: %d hits of %d\n", r.Round, r.Bots[0].Hits, r.Bots[0].Shots)
		return true
	}})
	fmt.Println(err)
	// Output:
	// round 1: 7 hits of 7
	// round 2: 7 hits of 7
	// <nil>
}
