package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/odds"
)

// anywhere is a member of ace that expects the target evenly over all that it can reach. It learns nothing,
// so a surfer cannot learn to avoid it.
type anywhere struct{}

func (anywhere) Aim(_ *bot.View, s bot.Shot) float64 { return s.Bearing }

func (anywhere) forecast(_ *bot.View, s *bot.Shot) odds.Curve {
	const perSide = 10
	cone, votes := s.Cone(wave.Precise), odds.NewVotes(s)
	for i := -perSide; i < perSide; i++ {
		votes.Add(cone.Lead((float64(i)+0.5)/perSide), 1.3*engine.HalfBot/(s.Distance+1), 1)
	}
	curve := votes.Curve()
	curve.Blur(blur)
	return curve
}
