package robot

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/geom"
)

func TestASweepSeesWhatOneOfItsLinesWould(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		from, turn := geom.Tau*random.Float64(), 2.6*random.Float64()-1.3
		bot := geom.Vec{}.Project(from+2*random.Float64()-1, 1300*random.Float64())
		want := false
		for step := range 4001 {
			line := geom.Segment{To: geom.Vec{}.Project(from+turn*float64(step)/4000, radarRange)}
			want = want || line.TouchesSquare(bot, engine.HalfBot)
		}
		require.Equal(t, want, sweeps(geom.Vec{}, from, geom.Compass(from+turn), bot))
		if want {
			seen++
		}
	}
	assert.Greater(t, seen, 400)
}

func TestADroidHasMoreEnergyAndNeverScans(t *testing.T) {
	for droid, want := range map[bool][2]float64{false: {100, 1}, true: {120, 0}} {
		s := engine.NewState(engine.DefaultArena(), []engine.Body{{Pos: geom.Vec{X: 100, Y: 100}}, {Pos: geom.Vec{X: 100, Y: 300}}})
		r, orders := Robot{Drives: true, Aims: true, Droid: droid}, make([]engine.Orders, 2)
		r.StartRound(s)
		r.Command(Commands{Scan: true})
		r.Order(s, &orders[0])
		s.Step(orders)
		report := r.Observe(s)
		assert.Equal(t, want, [2]float64{report.Energy, float64(len(report.Events))})
	}
}
