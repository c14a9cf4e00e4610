package surf

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// The axes of a situation.
const (
	flightAxis = iota
	powerAxis
	lateralAxis
	advanceAxis
	speedAxis
	accelerationAxis
	brakingAxis
	travelAxis
	wallAxis
	reverseWallAxis
	axes
)

// situation is the surfer as the enemy's gun saw it. Each axis spans about 1.
type situation [axes]float64

func situationOf(s *bot.Shot, o *Options) (p situation) {
	now := s.Target.Now()
	line := now.Pos.Sub(s.Origin).Unit()
	_, braking := s.Target.LastChanges()
	p = situation{
		flightAxis:       geom.Log(s.Distance/s.Speed + 5),
		powerAxis:        s.Power / engine.MaxPower,
		lateralAxis:      s.LateralSpeed() / engine.MaxSpeed,
		advanceAxis:      line.Dot(geom.Dir(now.Heading)) * now.Velocity / engine.MaxSpeed,
		speedAxis:        math.Abs(now.Velocity) / engine.MaxSpeed,
		accelerationAxis: geom.Clamp(s.Acceleration(), -1, 1) / 2,
		brakingAxis:      braking / (braking + 10),
		travelAxis:       lateralTravel(s, 10) / engine.MaxSpeed,
	}
	if len(o.Walls) > 0 {
		p[wallAxis] = s.WallDistance(1) / wave.MaxWallDistance
	}
	if len(o.ReverseWalls) > 0 {
		p[reverseWallAxis] = s.WallDistance(-1) / wave.MaxWallDistance
	}
	return p
}

// lateralTravel returns the target's mean velocity over some ticks, across the line of sight and the way that it circles.
func lateralTravel(s *bot.Shot, ticks int) float64 {
	now := s.Target.Now().Pos
	return now.Sub(s.Origin).Unit().Cross(now.Sub(s.Target.Ago(ticks).Pos)) * s.Direction / float64(ticks)
}

// memory is the latest waves of one kind, each with one lead, oldest first.
type memory struct {
	most  int
	waves []pastWave
}

type pastWave struct {
	situation
	factors
}

func (m *memory) add(w pastWave) {
	if len(m.waves) == m.most {
		m.waves = m.waves[1:]
	}
	m.waves = append(m.waves, w)
}

// likeness is one idea of which past waves tell of a new one.
type likeness struct {
	axes situation // the weight of a difference on each
	age  float64   // the weight of the square root of the number of waves since
	smoothing
}

// vote has every past wave vote, and the nearest by far the most.
func (l *likeness) vote(m *memory, p *situation, b *ballot) {
	const negligible, oldest = 2e-4, 3 // a wave that is so far off by age alone has no say
	for i := len(m.waves) - 1; i >= 0; i-- {
		w := &m.waves[i]
		even, odd := 1.0, float64(l.age*math.Sqrt(float64(len(m.waves)-1-i)))
		if odd > oldest {
			break
		}
		for axis := 0; axis < axes; axis += 2 { // with two sums, the processor overlaps their additions
			even += float64(l.axes[axis] * math.Abs(p[axis]-w.situation[axis]))
			odd += float64(l.axes[axis+1] * math.Abs(p[axis+1]-w.situation[axis+1]))
		}
		weight := 1 / (even + odd)
		weight *= weight
		weight *= weight
		weight = float64(weight * weight)
		if weight > negligible*b.total {
			b.add(w.factors, weight)
		}
	}
}
