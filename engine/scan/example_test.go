package scan_test

import (
	"fmt"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

// A mean turn has no jump where the heading passes north.
func ExampleHistory_Mean() {
	var log scan.Log
	for _, degrees := range []float64{354, 357, 1, 6} {
		log.Add(&engine.Body{Heading: geom.Radians(degrees), Velocity: 6}, 100)
	}
	turn, velocity := log.History().Mean(10)
	fmt.Printf("%.0f° a tick at %v\n", geom.Degrees(turn), velocity)
	// Output: 4° a tick at 6
}
