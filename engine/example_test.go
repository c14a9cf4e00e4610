package engine_test

import (
	"fmt"

	"deflection/engine"
	"deflection/engine/geom"
)

// One bot holds the trigger down, with another straight ahead of it.
func ExampleState_Step() {
	s := engine.NewState(engine.DefaultArena(), []engine.Body{
		{Pos: geom.Vec{X: 400, Y: 100}},
		{Pos: geom.Vec{X: 400, Y: 300}},
	})
	for s.Bots[1].Energy == engine.StartEnergy {
		s.Step([]engine.Orders{{Fire: 3}, {}})
	}
	fmt.Println("hit on tick", s.Tick, "leaving", s.Bots[1].Energy)
	// Output: hit on tick 47 leaving 84
}

// Move predicts with the engine's own movement. Here a bot covers 30 and stops.
func ExampleArena_Move() {
	arena := engine.DefaultArena()
	body := engine.Body{Pos: geom.Vec{X: 400, Y: 100}}
	var speeds []float64
	for body.Pos.Y < 130 {
		arena.Move(&body, engine.Drive{Ahead: 130 - body.Pos.Y, MaxSpeed: engine.MaxSpeed})
		speeds = append(speeds, body.Velocity)
	}
	fmt.Printf("%.1f\n", speeds)
	// Output: [1.0 2.0 3.0 4.0 5.0 6.0 5.0 3.0 1.0]
}
