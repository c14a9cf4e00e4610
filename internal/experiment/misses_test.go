package experiment

import (
	"math"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/internal/miss"
)

func TestEachShotIsInOneBandAndEachMissHasACause(t *testing.T) {
	for _, source := range []Source{small(), replays(t, math.MaxInt, new(atomic.Int32))} {
		r := run(t, Runner{Workers: 2, Profiles: true}, source, planOf(3))
		for _, result := range append(r.Pairs, r.Overall...) {
			for _, bands := range result.Breakdown.Bands {
				shots := 0
				for _, band := range bands {
					shots += band.Shots
				}
				assert.Equal(t, result.Shots, shots)
			}
			misses := 0
			for _, n := range result.Breakdown.Causes[miss.None+1:] {
				misses += n
			}
			assert.Equal(t, result.Shots-result.Hits, misses)
		}
	}
}

func TestAStillTargetIsInTheBandsOfItsPlace(t *testing.T) {
	x := small()
	x.Shooters, x.Targets = x.Shooters[:1], x.Targets[:1]
	x.Targets[0].Mover = circler(0)
	x.Shooters[0].Start = battle.Start{X: new(400.0), Y: new(300.0)}
	x.Targets[0].Start = battle.Start{X: new(400.0), Y: new(552.0)} // 252 away, and 30 from the wall
	r := run(t, Runner{Workers: 1, Profiles: true}, x, planOf(2)).Pairs[0]
	require.Positive(t, r.Shots)
	for split, band := range []int{1, 0, 1} {
		assert.Equal(t, Band{r.Shots, *r.HitRate}, r.Breakdown.Bands[split][band])
	}
}
