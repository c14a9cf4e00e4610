package record

import "deflection/internal/stats"

// Scored is one recording, and the tallies of some guns on it.
type Scored struct {
	Record  string `json:"record"`
	Shooter string `json:"shooter"`
	Target  string `json:"target"`
	Rounds  int    `json:"rounds"`

	Tallies []Tally `json:"-"`
}

// Results is how guns did on recordings. Its JSON form is a public format.
type Results struct {
	Note     string   `json:"note"`
	Baseline string   `json:"baseline"`
	Records  []Scored `json:"records"`
	Ticks    int      `json:"ticks"`
	// Pairs has a result for each gun and record, guns outermost, and the recorded gun first.
	Pairs []Result `json:"results"`
	// Overall has a result for each gun on all the records, if there are several.
	Overall []Result `json:"overall,omitempty"`
}

// Result is how one gun did. Rounds are the units of its intervals.
type Result struct {
	Gun     string         `json:"gun"`
	Record  string         `json:"record,omitempty"`
	Battles int            `json:"battles"`
	Rounds  int            `json:"rounds"`
	Shots   int            `json:"shots"`
	Hits    int            `json:"hits"`
	HitRate stats.Estimate `json:"hit_rate"`
	// Difference is the hit rate less the baseline's, on the same shots. The baseline has none.
	Difference *stats.Estimate `json:"difference,omitempty"`
	Verdict    stats.Verdict   `json:"verdict,omitempty"`
}

// caveat goes with every score.
const caveat = "A replayed target moves as it did against the recorded gun; it cannot react to another. " +
	"Against a bot that dodges or adapts, the other guns look better here than they would be live."

// Summarise compares guns with a baseline, which is 0 for the recorded gun, and counts the others from 1.
func Summarise(records []Scored, guns []string, baseline int) *Results {
	guns = append([]string{Recorded}, guns...)
	r := &Results{Note: caveat, Baseline: guns[baseline], Records: records}
	for _, record := range records {
		for _, round := range record.Tallies {
			r.Ticks += round.Ticks
		}
	}
	for gun, name := range guns {
		for i, record := range records {
			pair := compare(records[i:i+1], name, gun, baseline)
			pair.Record = record.Record
			r.Pairs = append(r.Pairs, pair)
		}
		if len(records) > 1 {
			r.Overall = append(r.Overall, compare(records, name, gun, baseline))
		}
	}
	return r
}

func compare(records []Scored, name string, gun, baseline int) Result {
	result := Result{Gun: name, Battles: len(records)}
	var rate stats.Ratio
	var paired stats.Paired
	for _, record := range records {
		for _, round := range record.Tallies {
			result.Rounds, result.Shots, result.Hits = result.Rounds+1, result.Shots+round.Shots, result.Hits+round.Hits[gun]
			rate.Add(round.Part(gun))
			paired.Add(round.Part(gun), round.Part(baseline))
		}
	}
	result.HitRate = rate.Rate()
	if gun != baseline {
		difference := paired.Difference()
		result.Difference, result.Verdict = &difference, difference.Verdict()
	}
	return result
}

// Part returns the round's part of a gun's hit rate.
func (t *Tally) Part(gun int) stats.Part {
	return stats.Part{Of: float64(t.Hits[gun]), Per: float64(t.Shots)}
}
