package stats

import "math"

// The constants were fitted by resampling battles of the Targeting Challenge, to cover with the least widening.
const (
	// A round is worth one trial while there are few, and one more for every so many rounds played: the
	// longer they agree, the less likely it is that a rare one differs by the whole range.
	roundsPerTrial = 16
	// A bad round is allowed for in full once Student's margin is 1/√steadiness of its effect.
	steadiness = 12
)

// normal is how many standard errors a 95% interval reaches to each side, where the spread is known.
const normal = 1.96

// allowance returns the least that an interval reaches to one side, for outcomes that the units may all have
// missed. room is how far the figure's range goes on to that side.
func (e Estimator) allowance(rows []row, s spread, room float64) float64 {
	t := studentT(s.freedom)
	unseen := float64(t * normal) // about 4 trials, and up to 25 where the units are few
	if e.Rounds == 0 {
		return room * unseen / (unseen + effective(rows, (*Series).trials))
	}
	rounds := effective(rows, func(s *Series) float64 { return float64(s.units * e.Rounds) })
	trials := rounds + float64(rounds*rounds/roundsPerTrial)

	// Allow for one more round at the end of the range. Only a figure that is measurably steady, on a far
	// finer scale than that, gets less.
	badRound := room / rounds
	if rows[0].baseline == zero && Round(math.Sqrt(s.variance)) > 0 {
		badRound = min(badRound, steadiness*t*t*s.variance/badRound)
	}
	return max(badRound, room*unseen/(unseen+trials))
}

// effective returns the total of a count over the rows, less where they are unequal: a short row weighs as
// much as a long one.
func effective(rows []row, count func(*Series) float64) float64 {
	inverses := 0.0
	for _, r := range rows {
		inverses += 1 / r.least(count)
	}
	return float64(len(rows)*len(rows)) / inverses
}
