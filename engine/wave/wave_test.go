package wave

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

var openField = engine.Arena{Width: 10_000, Height: 10_000}

// northOf returns a shot at a target due north, on an open field.
func northOf(distance, power, degrees, velocity float64) Shot {
	origin := openField.Centre()
	return shotAt(&openField, origin, power, engine.Body{Pos: origin.Project(0, distance), Heading: geom.Radians(degrees), Velocity: velocity})
}

// pass flies a shot's wave past a target that keeps to one order.
func pass(s *Shot, d engine.Drive) *Wave {
	w, body := new(Wave), s.Target.Now().Body
	w.Launch(s, 0)
	s.Arena.Move(&body, d)
	for tick := s.Tick; !w.Advance(tick, body.Pos); tick++ {
		s.Arena.Move(&body, d)
	}
	return w
}

func TestHitIntervalOfAStillTarget(t *testing.T) {
	s := northOf(400, 3, 0, 0)
	interval := pass(&s, engine.Drive{}).Interval()
	assert.InDelta(t, math.Atan(18.0/382), interval.High, 1e-12)
	assert.InDelta(t, -interval.High, interval.Low, 1e-12)
}

func TestHitIntervalIsTheEnvelopeOfTheHeadingsThatHit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		s := randomShot(random)
		if s.Distance < 60 {
			continue // the target may run over the origin
		}
		w := pass(&s, engine.Drive{Ahead: 100 * random.NormFloat64(), Turn: 0.1 * random.NormFloat64(), MaxSpeed: 8})
		in, verdict := w.Interval(), func(lead float64) Outcome { return w.Verdict(s.HeadingAt(lead)) }
		for _, inside := range []float64{in.Low + 1e-7, in.High - 1e-7} {
			require.NotEqual(t, Miss, verdict(inside))
		}
		for off := 1e-7; off < 1; off *= 3 {
			require.NotContains(t, []Outcome{verdict(in.Low - off), verdict(in.High + off)}, Hit)
		}
	}
}

func TestGuessFactorsAreSignedByTheWayTheTargetCircles(t *testing.T) {
	for _, c := range []struct{ degrees, velocity, want float64 }{{90, 8, 1}, {90, -8, -1}, {270, 8, -1}, {270, -8, 1}} {
		s := northOf(400, 3, c.degrees, c.velocity)
		assert.InDelta(t, c.want, s.Cone(Classic).Factor(s.Lead(math.Asin(8.0/11))), 1e-12, "%+v", c)
	}
}

func TestATargetAtRestKeepsItsDirection(t *testing.T) {
	var log scan.Log
	for _, velocity := range []float64{0, 1, -1, 0, 0} {
		log.Add(&engine.Body{Pos: geom.Vec{X: 0, Y: 400}, Heading: math.Pi / 2, Velocity: velocity}, 100)
	}
	assert.Equal(t, -1.0, NewShot(0, &openField, geom.Vec{}, 3, log.History()).Direction)
}

func TestASideWithoutRoomHasFiniteGuessFactors(t *testing.T) {
	cone := Cone{Forward: 0, Reverse: -0.2}
	assert.Equal(t, Interval{-2, 2}, cone.Factors(Interval{-0.1, 0.1}))
	assert.Equal(t, -0.1, cone.Lead(-2))
}

func TestEscapeAnglesOnAnOpenField(t *testing.T) {
	s, classic := northOf(500, 3, 90, 8), math.Asin(8.0/11)
	for escape, want := range map[Escape]float64{Classic: classic, Orbit: 8.0 / 11, Atan: math.Atan(8.0 / 11), Walls: classic, Precise: classic} {
		assert.InDelta(t, want, s.Cone(escape).Forward, 1e-9, escape)
	}
	assert.Less(t, s.Cone(Precise).Reverse, classic-0.1, "turning back takes time")
}

func TestWallsAngleIsTheWidestStraightRun(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		s := randomShot(random)
		var widest Interval
		for turn := 0.0; turn < geom.Tau; turn += 0.01 {
			step := geom.Dir(turn)
			for run := 0.0; ; run++ {
				p := s.Target.Now().Pos.Add(step.Scale(run))
				if !s.Arena.Inside(p, engine.HalfBot) || run/engine.MaxSpeed*s.Speed > s.Origin.DistanceTo(p) {
					lead := s.Lead(s.Origin.BearingTo(p.Sub(step)))
					widest = Interval{min(widest.Low, lead), max(widest.High, lead)}
					break
				}
			}
		}
		cone := s.Cone(Walls)
		require.InDelta(t, widest.High, cone.Forward, 0.01+1.5/s.Distance)
		require.InDelta(t, -widest.Low, cone.Reverse, 0.01+1.5/s.Distance)
	}
}

func TestWallDistanceIsWhereAnOrbitMeetsAWall(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		s := randomShot(random)
		for _, way := range []float64{1, -1} {
			factor := 0.0
			for factor < MaxWallDistance && s.Arena.Inside(s.Origin.Project(s.HeadingAt(s.Cone(Classic).Lead(way*factor)), s.Distance), engine.HalfBot) {
				factor += 0.001
			}
			require.InDelta(t, factor, s.WallDistance(way), 0.002)
		}
	}
}

func TestProfilePeaksInTheMiddleOfWhatHitMost(t *testing.T) {
	p := make(Profile, 21)
	assert.Zero(t, p.Peak())
	p.Add(Interval{0.25, 0.75})
	p.Add(Interval{-0.92, -0.91})
	p.Add(Interval{0.35, 0.65})
	assert.InDelta(t, 0.5, p.Peak(), 1e-12)
	assert.Equal(t, 1.0, p[1], "a narrow range goes to the nearest bin")
}

func BenchmarkCone(b *testing.B) {
	random, shots := rand.New(rand.NewPCG(4, 4)), make([]Shot, 4096)
	for i := range shots {
		shots[i] = randomShot(random)
	}
	for escape, name := range EscapeNames() {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				shots[i%len(shots)].Cone(Escape(escape))
			}
		})
	}
}

func TestEachSideOfAConeHasItsOwnScale(t *testing.T) {
	cone := Cone{Forward: 0.8, Reverse: 0.2}
	assert.Equal(t, Interval{-0.5, 0.5}, cone.Factors(Interval{-0.1, 0.4}))
	assert.Equal(t, [2]float64{-0.2, 0.8}, [2]float64{cone.Lead(-1), cone.Lead(1)})
}

func TestAccelerationIsTheSpeedGainedInEitherGear(t *testing.T) {
	for velocities, want := range map[[2]float64]float64{{3, 4}: 1, {-3, -4}: 1, {8, 6}: -2, {-8, -6}: -2} {
		var log scan.Log
		for _, velocity := range velocities {
			log.Add(&engine.Body{Velocity: velocity}, engine.StartEnergy)
		}
		s := NewShot(0, &openField, openField.Centre(), 3, log.History())
		assert.Equal(t, want, s.Acceleration(), velocities)
	}
}
