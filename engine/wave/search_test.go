package wave

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/steer"
)

// shotAt returns a shot at a target with one scan.
func shotAt(arena *engine.Arena, origin geom.Vec, power float64, target engine.Body) Shot {
	var log scan.Log
	log.Add(&target, engine.StartEnergy)
	return NewShot(0, arena, origin, power, log.History())
}

// randomShot returns a situation on the default field. A quarter of the targets are within 60 of a
// corner; a quarter stand still, and half are at full speed.
func randomShot(random *rand.Rand) Shot {
	arena := engine.DefaultArena()
	for {
		place := func(side, reach float64) float64 {
			x := engine.HalfBot + random.Float64()*min(reach, side-2*engine.HalfBot)
			return []float64{x, side - x}[random.IntN(2)]
		}
		reach := []float64{60, 1000, 1000, 1000}[random.IntN(4)]
		origin := geom.Vec{X: place(arena.Width, 1000), Y: place(arena.Height, 1000)}
		target := engine.Body{
			Pos:      geom.Vec{X: place(arena.Width, reach), Y: place(arena.Height, reach)},
			Heading:  random.Float64() * geom.Tau,
			Velocity: []float64{0, 8, -8, 16*random.Float64() - 8}[random.IntN(4)],
		}
		if !engine.BoxesOverlap(origin, target.Pos) {
			return shotAt(&arena, origin, 0.1+2.9*random.Float64(), target)
		}
	}
}

// plan is an order sequence: the heading and the velocity to strive for on each tick. The last holds from then on.
type plan [40]struct{ heading, velocity float64 }

// angle returns how far to one side the plan has taken the target's centre when the wave reaches it.
func (p *plan) angle(s *Shot, side float64) float64 {
	body := s.Target.Now().Body
	gap := s.Distance
	for n := 0; ; n++ {
		before, want := body.Pos, p[min(n, len(p)-1)]
		s.Arena.Move(&body, engine.Drive{
			Ahead: math.Copysign(steer.Far, want.velocity), Turn: geom.Wrap(want.heading - body.Heading), MaxSpeed: math.Abs(want.velocity),
		})
		next := s.Origin.DistanceTo(body.Pos) - float64(n+1)*s.Speed
		if next <= 0 {
			met := before.Add(body.Pos.Sub(before).Scale(gap / (gap - next)))
			return side * geom.Wrap(s.Origin.BearingTo(met)-s.Bearing)
		}
		gap = next
	}
}

// mutate changes a random stretch of the plan.
func (p *plan) mutate(random *rand.Rand) {
	from := int(float64(len(p)) * random.Float64() * random.Float64() * float64(random.IntN(2)))
	to := []int{from + 1, from + 1 + random.IntN(12), len(p)}[random.IntN(3)]
	change, heading := random.IntN(5), random.Float64()*geom.Tau
	nudge := random.NormFloat64() * []float64{0.01, 0.05, 0.3}[random.IntN(3)]
	velocity := []float64{8, -8, 0, 16*random.Float64() - 8}[random.IntN(4)]
	for n := from; n < min(to, len(p)); n++ {
		switch change {
		case 0:
			p[n].velocity = velocity
		case 1:
			p[n].heading = heading
		case 2:
			p[n].heading, p[n].velocity = heading, velocity
		default:
			p[n].heading += nudge
		}
	}
}

// widestAngle searches order sequences for the largest angle, knowing nothing of how the precise one is
// found. It climbs from 48 straight runs, and gives ever more effort to the best half: 20,000 plans in all.
func widestAngle(s *Shot, side float64, random *rand.Rand) float64 {
	type climber struct {
		plan
		angle float64
	}
	climbers := make([]climber, 48)
	for i := range climbers {
		c := &climbers[i]
		for n := range c.plan {
			c.plan[n].heading, c.plan[n].velocity = float64(i/2)*geom.Tau/24, float64(16*(i%2)-8)
		}
		c.angle = c.plan.angle(s, side)
	}
	for ; len(climbers) > 1; climbers = climbers[:len(climbers)/2] {
		for i := range climbers {
			c := &climbers[i]
			for range 4000 / len(climbers) {
				next := c.plan
				next.mutate(random)
				if angle := next.angle(s, side); angle >= c.angle {
					*c = climber{next, angle}
				}
			}
		}
		slices.SortFunc(climbers, func(a, b climber) int { return cmp.Compare(b.angle, a.angle) })
	}
	return climbers[0].angle
}

var situations = flag.Int("situations", 100, "how many situations to hold the escape angles against a wide search in")

// With -v this prints the accuracy that the docs give.
func TestEscapeAnglesAgainstAWideSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(2027, 1))
	errors, near := map[Escape][]float64{}, map[Escape]float64{}
	for range *situations {
		s := randomShot(random)
		widest := Cone{widestAngle(&s, s.Direction, random), widestAngle(&s, -s.Direction, random)}
		for _, escape := range []Escape{Walls, Precise} {
			cone := s.Cone(escape)
			for _, side := range [][2]float64{{cone.Forward, widest.Forward}, {cone.Reverse, widest.Reverse}} {
				errors[escape] = append(errors[escape], side[0]-side[1])
				// The search can fall short too: the precise angle is a real run, so beating it is no error.
				off, allowed := side[1]-side[0], max(0.005, 0.02*math.Abs(side[1]))
				if off <= allowed && (escape == Precise || off >= -allowed) {
					near[escape] += 0.5 / float64(*situations)
				}
			}
		}
	}
	for escape, e := range errors {
		slices.Sort(e)
		t.Logf("%s: within 2%% or 0.005 rad on %.1f%% of sides; error in rad: 1st percentile %.4f, median %.4f, 99th %.4f",
			escape, 100*near[escape], e[len(e)/100], e[len(e)/2], e[len(e)*99/100])
	}
	assert.Greater(t, near[Precise], 0.95)
	assert.Less(t, slices.Max(errors[Precise]), 0.03, "no angle is claimed that driving cannot reach")
	assert.Greater(t, errors[Walls][0], -0.001, "nothing outruns the walls angle")
}
