package wave_test

import (
	"fmt"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// A wave passes a still target 400 away, and tells which headings would have hit.
func Example() {
	arena, target := engine.DefaultArena(), engine.Body{Pos: geom.Vec{X: 400, Y: 500}}
	var scans scan.Log
	scans.Add(&target, 100)
	shot := wave.NewShot(0, &arena, geom.Vec{X: 400, Y: 100}, 3, scans.History())
	fmt.Printf("escape angle %.1f°\n", geom.Degrees(shot.Cone(wave.Classic).Forward))

	var w wave.Wave
	w.Launch(&shot, shot.Bearing)
	tick := shot.Tick
	for !w.Advance(tick, target.Pos) {
		tick++
	}
	hits := w.Interval()
	fmt.Printf("hit from %.1f° to %.1f°\n", geom.Degrees(hits.Low), geom.Degrees(hits.High))
	fmt.Println(w.Verdict(geom.Radians(2)), w.Verdict(geom.Radians(3)))
	// Output:
	// escape angle 46.7°
	// hit from -2.7° to 2.7°
	// hit miss
}
