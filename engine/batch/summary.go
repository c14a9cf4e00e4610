package batch

import (
	"iter"
	"slices"

	"deflection/engine/stats"
)

// Summary folds samples into results, in memory that does not grow with their number.
type Summary struct {
	grid  Grid
	plan  Plan
	shard Shard

	samples, ticks int
	precise        bool
	latest         []Totals // by pair, of its latest battle
	pairs          []pairSummary
	overall        []figures // of each judged strategy, against all its opponents
}

// NewSummary returns a summary of no battles.
func NewSummary(grid Grid, plan Plan, shard Shard) *Summary {
	s := &Summary{grid: grid, plan: plan, shard: shard, latest: make([]Totals, grid.Pairs()), pairs: make([]pairSummary, grid.Pairs())}
	judged, _ := grid.Sides(plan.Judge)
	s.overall = make([]figures, len(judged))
	count, _ := spans(grid.Rounds)
	for i := range s.pairs {
		s.pairs[i].spans = make([]stats.Ratio, count)
	}
	return s
}

// Sides returns the strategies that play a role, and their opponents.
func (g *Grid) Sides(role Role) (judged, opponents []string) {
	if role == Movers {
		return g.Movers, g.Guns
	}
	return g.Guns, g.Movers
}

// Pair returns the pair in which a strategy that plays a role meets an opponent.
func (g *Grid) Pair(role Role, judged, opponent int) int {
	if role == Movers {
		judged, opponent = opponent, judged
	}
	return judged*len(g.Movers) + opponent
}

// place is the inverse of [Grid.Pair].
func (g *Grid) place(role Role, pair int) (judged, opponent int) {
	gun, mover := g.Split(pair)
	if role == Movers {
		return mover, gun
	}
	return gun, mover
}

// Progress returns how many samples the summary has, and the most that its plan asks for.
func (s *Summary) Progress() (samples, most int) {
	return s.samples, s.shard.Battles(s.plan.Battles) * s.grid.Pairs()
}

// Complete reports whether the plan is fulfilled.
func (s *Summary) Complete() bool {
	samples, most := s.Progress()
	return s.precise || samples == most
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
	if s.plan.Precision > 0 && s.samples%(Block*s.grid.Pairs()) == 0 {
		s.precise = s.Margin() <= s.plan.Precision
	}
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

// unit is one battle's part of each metric.
type unit [len(Metrics)]stats.Part

func (m Metric) index() int { return slices.Index(Metrics[:], m) }

// figures gathers every metric, and one metric's difference from a baseline.
type figures struct {
	battles int
	ratios  [len(Metrics)]stats.Ratio
	paired  stats.Paired
}

func (f *figures) add(m Metric, own, baseline unit) {
	f.battles++
	for i, part := range own {
		f.ratios[i].Add(part)
	}
	f.paired.Add(own[m.index()], baseline[m.index()])
}

type pairSummary struct {
	figures
	spans     []stats.Ratio
	profile   Profile
	high, low Extreme
}

func (p *pairSummary) add(sample *Sample, plan Plan, own, baseline unit) {
	p.figures.add(plan.Metric, own, baseline)
	for i := range p.spans {
		p.spans[i].Add(stats.Part{Of: float64(sample.SpanHits[i]), Per: float64(sample.SpanShots[i])})
	}
	if sample.Profile != nil {
		p.profile.add(sample.Profile)
	}
	if part := own[plan.Metric.index()]; part.Per > 0 {
		this := Extreme{Battle: sample.Battle, Value: stats.Round(part.Of / part.Per)}
		if p.high.Battle == 0 || this.Value > p.high.Value {
			p.high = this
		}
		if p.low.Battle == 0 || this.Value < p.low.Value {
			p.low = this
		}
	}
}
