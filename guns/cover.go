package guns

import (
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/internal/odds"
)

// coverWeight makes up for the odds, which overrate their peak against a target that dodges. It was tuned in
// duels of champion against itself.
const coverWeight = 4

// coveringHeading returns the heading that gains the most energy, from the chance to hit and from the enemy's
// bullets that it may stop. peak is the heading most likely to hit.
func coveringHeading(v *bot.View, s *bot.Shot, chances *odds.Curve, peak float64) float64 {
	if v.Dodger == nil || len(v.Incoming) == 0 {
		return peak
	}
	stake := engine.HitSwing(s.Power)
	worth := func(heading, chance float64) float64 {
		return float64(stake*chance) + float64(coverWeight*v.Dodger.Cover(bot.Bullet{Shot: s, Heading: heading}))
	}
	best, most := peak, worth(peak, slices.Max(chances[:]))
	for bin := 1; bin < odds.Bins; bin += 2 {
		heading := factorHeading(s, odds.Factor(bin))
		if gain := worth(heading, chances[bin]); gain > most {
			best, most = heading, gain
		}
	}
	return best
}

// scatter moves an aim at random, so that the enemy cannot work it out and shoot the bullet down. That takes
// a target that stands still, which leaves nearly its whole width to aim at.
func scatter(v *bot.View, s *bot.Shot, heading float64) float64 {
	const stillTicks, stillSlack = 8, 2
	width := 0.1 * engine.HalfBot
	if s.Target.Now().Pos.Within(stillSlack, s.Target.Ago(stillTicks).Pos) {
		width = 0.7 * engine.HalfBot
	}
	return heading + float64(width*(float64(2*v.Rand.Float64())-1))/max(s.Distance, engine.HalfBot)
}
