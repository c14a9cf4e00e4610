package experiment

import (
	"iter"
	"math"

	"deflection/internal/stats"
)

// Summary folds samples into results, in memory that does not grow with their number.
type Summary struct {
	grid  Grid
	plan  Plan
	shard Shard

	samples, ticks int
	expected       int // battles of each pair
	precise        bool
	latest         []Totals // by pair, of its latest battle
	pairs          []pairSummary
	overall        []figures // of each judged strategy, against all its opponents
}

// NewSummary returns a summary of no battles.
func NewSummary(grid Grid, plan Plan, shard Shard) *Summary {
	s := &Summary{grid: grid, plan: plan, shard: shard, latest: make([]Totals, grid.Pairs()), pairs: make([]pairSummary, grid.Pairs())}
	if s.expected = plan.Battles; plan.Precision > 0 {
		s.expected = min(precisionBlock, plan.Battles)
	}
	judged, _ := grid.Sides(plan.Judge)
	s.overall = make([]figures, len(judged))
	count, _ := spans(grid.Rounds)
	for i := range s.pairs {
		s.pairs[i].spans, s.pairs[i].stretches = make([]stats.Ratio, count), make([]stats.Ratio, len(stretches(count))-1)
	}
	return s
}

// Progress returns how many samples the summary has, and how many it is likely to have in the end.
func (s *Summary) Progress() (samples, expected int) {
	return s.samples, max(s.samples, s.shard.Battles(s.expected)*s.grid.Pairs())
}

// Complete reports whether the plan is fulfilled.
func (s *Summary) Complete() bool {
	return s.precise || s.samples == s.shard.Battles(s.plan.Battles)*s.grid.Pairs()
}

func (s *Summary) missing() iter.Seq[Job] {
	return s.shard.jobs(s.samples, s.plan.Battles, s.grid.Pairs())
}

// Add takes the next sample in order. A baseline therefore comes before all that is compared with it.
func (s *Summary) Add(sample *Sample) {
	s.samples++
	s.ticks += sample.Ticks
	s.latest[sample.Pair] = sample.Totals
	judged, opponent := s.grid.place(s.plan.Judge, sample.Pair)
	s.pairs[sample.Pair].add(sample, s.plan, s.battleOf(judged, opponent, opponent+1), s.battleOf(0, opponent, opponent+1))
	if _, opponents := s.grid.Sides(s.plan.Judge); opponent == len(opponents)-1 {
		s.overall[judged].add(s.plan.Metric, s.battleOf(judged, 0, len(opponents)), s.battleOf(0, 0, len(opponents)))
	}
	if s.plan.Precision > 0 && s.samples%(precisionBlock*s.grid.Pairs()) == 0 {
		s.checkPrecision()
	}
}

func (s *Summary) checkPrecision() {
	margin := s.Margin()
	s.precise = margin <= s.plan.Precision
	// A margin falls with the root of the battles.
	excess := margin / s.plan.Precision
	blocks := math.Ceil(float64(s.samples/s.grid.Pairs()) * excess * excess / precisionBlock)
	s.expected = int(min(blocks*precisionBlock, float64(s.plan.Battles)))
}

// battleOf returns a judged strategy's latest battle against a range of opponents, as one unit.
func (s *Summary) battleOf(judged, from, to int) (u unit) {
	for opponent := from; opponent < to; opponent++ {
		totals := &s.latest[s.grid.Pair(s.plan.Judge, judged, opponent)]
		for i, m := range Metrics {
			part := m.part(totals)
			u[i] = stats.Part{Of: u[i].Of + part.Of, Per: u[i].Per + part.Per}
		}
	}
	return u
}

// Margin returns how far the widest of the intervals that a precision applies to reaches from its mean.
// A pair that has never fired has no hit rate to wait for.
func (s *Summary) Margin() (widest float64) {
	m := s.plan.Metric
	measured := func(pair int) bool { return s.pairs[pair].ratios[m.index()].Sum().Per > 0 }
	for pair := range s.pairs {
		if !measured(pair) {
			continue
		}
		widest = max(widest, m.estimate(&s.pairs[pair].ratios[m.index()]).Margin())
		if _, opponent := s.grid.place(s.plan.Judge, pair); measured(s.grid.Pair(s.plan.Judge, 0, opponent)) {
			widest = max(widest, s.pairs[pair].paired.Difference().Margin())
		}
	}
	return widest
}
