package scenarios_test

import (
	"fmt"
	"log"

	"deflection/scenarios"
)

// A choice is what a command line says. Its stage plays one tick at a time.
func ExampleChoice_Stage() {
	choice := scenarios.Choice{Source: "challenge", Guns: []string{"Head-On"}, Movers: []string{"still"}, Rounds: new(1)}
	stage, err := choice.Stage(scenarios.Builtin(), 1)
	if err != nil {
		log.Fatal(err)
	}
	match, err := stage.Start()
	for more := true; more && err == nil; {
		more, err = match.Step()
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(stage.Cast[0].Gun, "hit", match.Sides()[0].Tally.Hits, "times")
	// Output: head_on hit 7 times
}
