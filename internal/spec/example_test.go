package spec_test

import (
	"fmt"

	"deflection/internal/spec"
)

func ExampleParse() {
	fmt.Println(spec.Parse("Best-Of(linear,circular_mean( window=5.0 ))"))
	fmt.Println(spec.Parse("my gun.star"))
	// Output:
	// best_of(linear, circular_mean(window=5)) <nil>
	// script("my gun.star") <nil>
}
