package experiment

import "deflection/internal/stats"

// Results is what a batch shows. Its JSON form is a public format.
type Results struct {
	Scenario    string `json:"scenario"`
	Description string `json:"description,omitempty"`
	Grid
	Metric   Metric `json:"metric"`
	Judge    Role   `json:"judge"`
	Shard    Shard  `json:"shard,omitzero"`
	Complete bool   `json:"complete"`
	Ticks    int    `json:"ticks"`
	// Pairs has a result for each gun and mover, guns outermost.
	Pairs []Result `json:"results"`
	// Overall has a result for each judged strategy against all its opponents, if there are several.
	Overall []Result `json:"overall,omitempty"`
}

// Result is how the first bot did.
type Result struct {
	Gun            string         `json:"gun,omitempty"`
	Mover          string         `json:"mover,omitempty"`
	Battles        int            `json:"battles"`
	Shots          int            `json:"shots"`
	Hits           int            `json:"hits"`
	HitRate        stats.Estimate `json:"hit_rate"`
	Damage         stats.Estimate `json:"damage"`
	ChallengeScore stats.Estimate `json:"challenge_score"`
	Score          stats.Estimate `json:"score"`
	ScoreShare     stats.Estimate `json:"score_share"`
	Wins           stats.Estimate `json:"wins"`
	// Difference is the metric less that of the first judged strategy, in the same battles. The first has none.
	Difference *stats.Estimate `json:"difference,omitempty"`
	Verdict    stats.Verdict   `json:"verdict,omitempty"`
	// Best and Worst are so for the judged strategy.
	Best    Extreme `json:"best,omitzero"`
	Worst   Extreme `json:"worst,omitzero"`
	ByRound []Span  `json:"by_round,omitempty"`
	// ByStretch has rounds 1, 2, 3 to 4, 5 to 8 and so on, whose intervals are narrower.
	ByStretch []Span  `json:"by_stretch,omitempty"`
	Profile   Profile `json:"-"`
}

// Extreme is the battle in which the metric was highest or lowest.
type Extreme struct {
	Battle  int     `json:"battle"`
	Value   float64 `json:"value"`
	Command string  `json:"command,omitempty"` // that opens the battle
}

// Span is the hit rate in one round of every battle, or in several.
type Span struct {
	Round     int            `json:"round"`
	LastRound int            `json:"last_round"`
	Shots     int            `json:"shots"`
	Hits      int            `json:"hits"`
	HitRate   stats.Estimate `json:"hit_rate"`
}

// Figure returns one of the result's metrics.
func (r *Result) Figure(m Metric) stats.Estimate { return *r.figures()[m.index()] }

func (r *Result) figures() [len(Metrics)]*stats.Estimate {
	return [...]*stats.Estimate{&r.HitRate, &r.Damage, &r.ChallengeScore, &r.Score, &r.ScoreShare, &r.Wins}
}

// Results returns what the samples so far show. The scenario's name and the commands are for the caller to fill in.
func (s *Summary) Results() *Results {
	all := &Results{Grid: s.grid, Metric: s.plan.Metric, Judge: s.plan.Judge, Shard: s.shard, Complete: s.Complete(), Ticks: s.ticks}
	for pair := range s.pairs {
		all.Pairs = append(all.Pairs, s.pairResult(pair))
	}
	if judged, opponents := s.grid.Sides(s.plan.Judge); len(opponents) > 1 {
		for i, name := range judged {
			r := s.overall[i].result(s.plan, i > 0)
			if s.plan.Judge == Movers {
				r.Mover = name
			} else {
				r.Gun = name
			}
			all.Overall = append(all.Overall, r)
		}
	}
	return all
}

func (s *Summary) pairResult(pair int) Result {
	p := &s.pairs[pair]
	gun, mover := s.grid.Split(pair)
	judged, _ := s.grid.place(s.plan.Judge, pair)
	r := p.result(s.plan, judged > 0)
	r.Gun, r.Mover, r.Profile, r.Best, r.Worst = s.grid.Guns[gun], s.grid.Movers[mover], p.profile, p.high, p.low
	if s.plan.Judge == Movers {
		r.Best, r.Worst = r.Worst, r.Best
	}
	_, length := spans(s.grid.Rounds)
	span := func(hits *stats.Ratio, from, to int) Span {
		return Span{from*length + 1, min(to*length, s.grid.Rounds), int(hits.Sum().Per), int(hits.Sum().Of), hits.Rate()}
	}
	for i := range p.spans {
		r.ByRound = append(r.ByRound, span(&p.spans[i], i, i+1))
	}
	for i, starts := 0, stretches(len(p.spans)); i < len(p.stretches); i++ {
		r.ByStretch = append(r.ByStretch, span(&p.stretches[i], starts[i], starts[i+1]))
	}
	return r
}

func (f *figures) result(plan Plan, compared bool) Result {
	sum := f.ratios[HitRate.index()].Sum()
	r := Result{Battles: f.battles, Shots: int(sum.Per), Hits: int(sum.Of)}
	for i, figure := range r.figures() {
		*figure = Metrics[i].estimate(&f.ratios[i])
	}
	if compared {
		difference := f.paired.Difference()
		r.Difference, r.Verdict = &difference, plan.Judge.gain(difference).Verdict()
	}
	return r
}
