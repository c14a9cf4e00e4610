package dueltest

import (
	"os"
	"testing"

	"deflection/internal/robocode/jvm"
)

// NeedRobots skips a test where Java or Robocode is missing, unless DEFLECTION_NEED_ROBOTS is set.
func NeedRobots(t testing.TB) {
	t.Helper()
	_, err := jvm.Find()
	if err != nil && os.Getenv("DEFLECTION_NEED_ROBOTS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}
