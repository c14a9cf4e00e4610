package geom_test

import (
	"fmt"

	"deflection/engine/geom"
)

// Headings run clockwise from north, so 90° is east.
func ExampleVec_Project() {
	start := geom.Vec{X: 100, Y: 100}
	end := start.Project(geom.Radians(90), 50)
	fmt.Println(end, start.DistanceTo(end), geom.Degrees(start.BearingTo(end)))
	// Output: {150 100} 50 90
}

// A turn from 350° to 10° is 20° to the right, not 340° to the left.
func ExampleWrap() {
	fmt.Printf("%.0f\n", geom.Degrees(geom.Wrap(geom.Radians(10)-geom.Radians(350))))
	// Output: 20
}
