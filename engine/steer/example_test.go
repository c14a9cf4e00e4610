package steer_test

import (
	"fmt"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/steer"
)

func ExampleTo() {
	arena := engine.DefaultArena()
	body, goal := engine.Body{Pos: geom.Vec{X: 100, Y: 100}}, geom.Vec{X: 500, Y: 400}
	for range 100 {
		arena.Move(&body, steer.To(&body, goal))
	}
	fmt.Printf("at %.0f\n", body.Pos)
	// Output: at {500 400}
}

// A course due west, 50 from the stick's margin, bends toward north.
func ExampleStick_Smooth() {
	arena, stick := engine.DefaultArena(), steer.Stick{Length: 100, Margin: 20}
	course := stick.Smooth(&arena, geom.Vec{X: 70, Y: 300}, geom.Dir(geom.Radians(270)), 1)
	fmt.Printf("%.0f°\n", geom.Degrees(geom.Compass(course.Heading())))
	// Output: 330°
}
