package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown returns the error for a mistyped name: what it should have been, the nearest valid name, and the rest.
func Unknown(what, name string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %s; there are none to choose from", what, excerpt(name))
	}
	if len(valid) == 1 {
		return fmt.Errorf("unknown %s %s; did you mean %s?", what, excerpt(name), valid[0])
	}
	return fmt.Errorf("unknown %s %s; did you mean %s? (one of: %s)", what, excerpt(name), nearest(name, valid), strings.Join(valid, ", "))
}

func nearest(name string, valid []string) string {
	typed := Fold(name)
	typed = typed[:min(len(typed), 100)]
	distance := func(to string) int {
		d := 2 * levenshtein.ComputeDistance(typed, Fold(to))
		if strings.Contains(Fold(to), typed) {
			d /= 3
		}
		return d
	}
	return slices.MinFunc(valid, func(a, b string) int { return distance(a) - distance(b) })
}
