package guns

import (
	"iter"
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/internal/odds"
)

// coverWeight makes up for the odds, which overrate their peak against a target that dodges. It was tuned in
// duels of champion against itself.
const coverWeight = 4

// goodCover is the cover that repays a shot of the least power, with the little that it hits. It was tuned likewise.
const goodCover = 0.035

// covers yields headings across a shot's escape angle, as a bin of the odds and the cover that a bullet there would give.
// Of so many headings in a row it yields one, and the next of them on the next tick.
func covers(v *bot.View, s *bot.Shot, oneOf int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for bin := 1 + 2*(v.Tick%oneOf); bin < odds.Bins; bin += 2 * oneOf {
			if !yield(bin, v.Dodger.Cover(bot.Bullet{Shot: s, Heading: factorHeading(s, odds.Factor(bin))})) {
				return
			}
		}
	}
}

// offersCover reports whether a shot could give good cover. It is asked on every tick, so it tries only some headings.
func offersCover(v *bot.View, s *bot.Shot) bool {
	for _, cover := range covers(v, s, 4) {
		if cover > goodCover {
			return true
		}
	}
	return false
}

// coveringHeading returns the heading that gains the most energy, from the chance to hit and from the enemy's
// bullets that it may stop. peak is the heading most likely to hit.
func coveringHeading(v *bot.View, s *bot.Shot, chances *odds.Curve, peak float64) float64 {
	if v.Dodger == nil || len(v.Incoming) == 0 {
		return peak
	}
	stake := engine.HitSwing(s.Power)
	worth := func(chance, cover float64) float64 { return float64(stake*chance) + float64(coverWeight*cover) }
	best, most := peak, worth(slices.Max(chances[:]), v.Dodger.Cover(bot.Bullet{Shot: s, Heading: peak}))
	for bin, cover := range covers(v, s, 1) {
		if gain := worth(chances[bin], cover); gain > most {
			best, most = factorHeading(s, odds.Factor(bin)), gain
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
