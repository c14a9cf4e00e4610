package stats

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnIntervalThatTouchesZeroGivesNoVerdict(t *testing.T) {
	e := Estimate{1, 0, 2}
	assert.Equal(t, CannotTell, e.Verdict())
	assert.Equal(t, CannotTell, e.Negated().Verdict())
}

func TestTheMarginReachesTheFurtherEnd(t *testing.T) {
	e := Estimate{5, 1, 6}
	assert.Equal(t, 4.0, e.Margin())
	assert.Equal(t, 4.0, e.Negated().Margin())
}

func TestNothingRoundsToNegativeZero(t *testing.T) {
	assert.False(t, math.Signbit(Round(-1e-9)))
}
