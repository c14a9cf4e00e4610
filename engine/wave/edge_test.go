package wave

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"deflection/engine"
)

func TestAnEscapeRunEndsOnItsEdgeAsTheBulletArrives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		s := randomShot(random)
		cone := s.Cone(Precise)
		for way, angle := range map[float64]float64{1: cone.Forward, -1: cone.Reverse} {
			path := s.EscapeRun(way)
			end, ticks := path[len(path)-1], len(path)-2
			require.Equal(t, s.Target.Now().Pos, path[0])
			require.InDelta(t, way*angle, s.Lead(s.Origin.BearingTo(end)), 1e-9)
			for i, pos := range path[1 : 1+ticks] {
				require.LessOrEqual(t, pos.DistanceTo(path[i]), engine.MaxSpeed+1e-9)
			}
			require.True(t, s.Arena.Inside(end, engine.HalfBot-1e-9))
			left := s.Origin.DistanceTo(end)/s.Speed - float64(ticks)
			require.LessOrEqual(t, path[ticks].DistanceTo(end), engine.MaxSpeed*left+1, "the last leg can be driven in time")
		}
	}
}
