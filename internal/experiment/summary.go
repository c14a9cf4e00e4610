package experiment

import (
	"cmp"
	"math"
	"slices"

	"deflection/internal/stats"
)

// Summary counts samples, in memory that does not grow with their number.
type Summary struct {
	grid  Grid
	plan  Plan
	shard Shard

	samples, ticks int
	expected       int // battles of each pair
	precise        bool
	metrics        []Metric
	stretches      []int
	pairs          []pairSummary
	robots         []*Exception // all of them, even those that never threw
	undigested     bool         // a sample was stored by version 0.1.0
	unaimed        []bool       // by opponent, as of the latest results
}

type pairSummary struct {
	samples, exceptions int
	metrics             []stats.Series // by the summary's metrics
	spans, stretches    []stats.Series // of hits
	profile             Profile
	misses              *missSummary // nil until a sample has any
	high, low           Extreme
}

// NewSummary returns a summary of no battles.
func NewSummary(grid Grid, plan Plan, shard Shard) *Summary {
	count, _ := spans(grid.Rounds)
	s := &Summary{grid: grid, plan: plan, shard: shard, expected: plan.Battles, stretches: stretches(count), pairs: make([]pairSummary, grid.Pairs())}
	s.metrics = grid.metrics(plan.Metric)
	if plan.Precision > 0 {
		s.expected = min(precisionBlock, plan.Battles)
	}
	for i := range s.pairs {
		s.pairs[i].metrics = make([]stats.Series, len(s.metrics))
		s.pairs[i].spans = make([]stats.Series, count)
		s.pairs[i].stretches = make([]stats.Series, len(s.stretches)-1)
	}
	return s
}

// Progress returns how many samples the summary has, and how many it is likely to have in the end.
func (s *Summary) Progress() (samples, expected int) {
	return s.samples, max(s.samples, s.grid.Samples(s.shard.Battles(s.expected)))
}

// planned returns the most samples that the plan asks for.
func (s *Summary) planned() int { return s.grid.Samples(s.shard.Battles(s.plan.Battles)) }

// Complete reports whether the plan is fulfilled.
func (s *Summary) Complete() bool { return s.precise || s.samples >= s.planned() }

// Add takes the next sample in order.
func (s *Summary) Add(sample *Sample) {
	s.samples++
	s.ticks += sample.Ticks
	p := &s.pairs[sample.Pair]
	p.samples++
	s.addRobots(sample)
	s.undigested = s.undigested || sample.Digest == 0 && sample.Shots > 0
	for i, m := range s.metrics {
		p.metrics[i].Add(m.part(&sample.Totals))
	}
	for i := range p.spans {
		p.spans[i].Add(sample.hitsIn(i, i+1))
	}
	for i := range p.stretches {
		p.stretches[i].Add(sample.hitsIn(s.stretches[i], s.stretches[i+1]))
	}
	if sample.Profile != nil {
		p.profile.add(sample.Profile)
	}
	if sample.Misses != nil {
		p.misses = cmp.Or(p.misses, new(missSummary))
		p.misses.add(sample.Misses)
	}
	if part := s.plan.Metric.part(&sample.Totals); part.Per > 0 {
		value := s.plan.Metric.fromParts(stats.Estimate{Mean: stats.Round(part.Of / part.Per)})
		p.addExtreme(Extreme{Battle: sample.Battle, Round: sample.Round, Value: value.Mean})
	}
	if s.plan.Precision > 0 && s.samples%(precisionBlock*s.grid.Pairs()) == 0 {
		s.checkPrecision()
	}
}

func (p *pairSummary) addExtreme(e Extreme) {
	if p.high.Battle == 0 || e.Value > p.high.Value {
		p.high = e
	}
	if p.low.Battle == 0 || e.Value < p.low.Value {
		p.low = e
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

// Margin returns how far the widest of the intervals that a precision applies to reaches from its mean.
// A pair that has never fired has no hit rate to wait for.
func (s *Summary) Margin() (widest float64) {
	m := s.plan.Metric
	judged, opponents := s.grid.Sides(s.plan.Judge)
	for j := range opponents {
		baseline := s.result(s.plan.Baseline, j)
		for i := range judged {
			r := s.result(i, j)
			if r.IsMeasured(m) {
				widest = max(widest, r.Figure(m).Margin())
			}
			if r.IsMeasured(m) && baseline.IsMeasured(m) && r.Difference != nil {
				widest = max(widest, r.Difference.Margin())
			}
		}
	}
	return widest
}

// series returns a metric of a judged strategy against each of some opponents.
func (s *Summary) series(m Metric, judged int, opponents ...int) (rows []*stats.Series) {
	for _, opponent := range opponents {
		rows = append(rows, &s.pairs[s.grid.Pair(s.plan.Judge, judged, opponent)].metrics[slices.Index(s.metrics, m)])
	}
	return rows
}

func (s *Summary) estimator(m Metric) stats.Estimator {
	if !s.grid.IsRecorded() {
		return m.estimator(s.grid.Rounds)
	}
	e := m.estimator(1)
	e.Independent = true
	return e
}
