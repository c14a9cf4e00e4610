package guns

import (
	"slices"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/odds"
)

// blur is how many bins a curve of votes is spread over, to each side.
const blur = 0.6

// forecaster is a gun that knows its chances at every guess factor, and not only the best.
type forecaster interface {
	bot.Gun
	forecast(v *bot.View, s *bot.Shot) odds.Curve
}

func factorHeading(s *bot.Shot, factor float64) float64 {
	return s.HeadingAt(s.Cone(wave.Classic).Lead(factor))
}

func peakHeading(s *bot.Shot, c *odds.Curve) float64 { return factorHeading(s, c.Peak()) }

// paintOdds draws a curve above the target's orbit, with a line through its peak.
func paintOdds(c bot.Canvas, s *bot.Shot, curve *odds.Curve) {
	const tallest = 60
	best, ink := slices.Max(curve[:]), bot.Ink{Layer: bot.Prediction, Colour: bot.Pink}
	if best <= 0 {
		return
	}
	var last geom.Vec
	for bin, chance := range curve {
		point := s.Origin.Project(factorHeading(s, odds.Factor(bin)), s.Distance+tallest*max(chance, 0)/best)
		if bin > 0 && max(chance, curve[bin-1]) > best/100 {
			c.Line(last, point, ink)
		}
		last = point
	}
	peak := peakHeading(s, curve)
	c.Line(s.Origin.Project(peak, s.Distance), s.Origin.Project(peak, s.Distance+tallest), ink)
}
