package experiment

import (
	"cmp"

	"deflection/internal/stats"
)

// Results is what an experiment shows. Its JSON form is a public format.
type Results struct {
	Scenario    string   `json:"scenario,omitempty"`
	Description string   `json:"description,omitempty"`
	Note        string   `json:"note,omitempty"`    // what the figures cannot tell
	Caveats     []string `json:"caveats,omitempty"` // what else a reader must know of them
	Grid
	Power    string `json:"power,omitempty"` // where it is not the scenario's
	Metric   Metric `json:"metric"`
	Judge    Role   `json:"judge"`
	Baseline string `json:"baseline"`
	Shard    Shard  `json:"shard,omitzero"`
	Complete bool   `json:"complete"`
	Ticks    int    `json:"ticks"`
	// Pairs has a result for each pair, guns outermost.
	Pairs []Result `json:"results"`
	// Overall has a result for each judged strategy, if it has several opponents. Each of them weighs the same.
	Overall    []Result       `json:"overall,omitempty"`
	Groups     []GroupResults `json:"groups,omitempty"`
	Exceptions []Exception    `json:"exceptions,omitempty"`
}

// GroupResults has a result for each first bot, against a group of second ones that weigh the same.
type GroupResults struct {
	Group
	Results []Result `json:"results"`
}

// Result is how the first bot did. It lacks the metrics that its grid does not measure.
type Result struct {
	Gun             string          `json:"gun,omitempty"`
	Mover           string          `json:"mover,omitempty"`
	Bot             string          `json:"bot,omitempty"`
	Against         string          `json:"against,omitempty"`
	Record          string          `json:"record,omitempty"`
	Battles         int             `json:"battles"`          // for each opponent, or the number of records
	Rounds          int             `json:"rounds,omitempty"` // of records
	Shots           int             `json:"shots"`
	Hits            int             `json:"hits"`
	Exceptions      int             `json:"exceptions,omitempty"` // rounds in which a robot threw, summed over the robots
	HitRate         *stats.Estimate `json:"hit_rate"`
	Damage          *stats.Estimate `json:"damage,omitempty"`
	ChallengeScore  *stats.Estimate `json:"challenge_score,omitempty"`
	Score           *stats.Estimate `json:"score,omitempty"`
	ScoreShare      *stats.Estimate `json:"score_share,omitempty"`
	Wins            *stats.Estimate `json:"wins,omitempty"`
	FirstsShare     *stats.Estimate `json:"firsts_share,omitempty"`
	SurvivalShare   *stats.Estimate `json:"survival_share,omitempty"`
	EnergyConserved *stats.Estimate `json:"energy_conserved,omitempty"`
	// Difference is the metric less that of the baseline, in the same battles. The baseline has none.
	Difference *stats.Estimate `json:"difference,omitempty"`
	Verdict    stats.Verdict   `json:"verdict,omitempty"`
	// Best and Worst are so for the judged strategy.
	Best    Extreme `json:"best,omitzero"`
	Worst   Extreme `json:"worst,omitzero"`
	ByRound []Span  `json:"by_round,omitempty"`
	// ByStretch has rounds 1, 2, 3 to 4, 5 to 8 and so on, whose intervals are narrower.
	ByStretch []Span     `json:"by_stretch,omitempty"`
	Profile   Profile    `json:"-"`
	Breakdown *Breakdown `json:"-"`
}

// Extreme is the sample in which the metric was highest or lowest.
type Extreme struct {
	Battle  int     `json:"battle"`
	Round   int     `json:"round,omitempty"` // of a record
	Value   float64 `json:"value"`
	Command string  `json:"command,omitempty"` // that opens it
}

// Span is the hit rate in one round of every battle, or in several.
type Span struct {
	Round     int            `json:"round"`
	LastRound int            `json:"last_round"`
	Shots     int            `json:"shots"`
	Hits      int            `json:"hits"`
	HitRate   stats.Estimate `json:"hit_rate"`
}

// replayNote goes with all results on records.
const replayNote = "A replayed target moves as it did against the recorded gun; it cannot react to another. " +
	"Against a bot that dodges or adapts, the other guns look better here than they would be live."

// Figure returns one of the result's metrics.
func (r *Result) Figure(m Metric) stats.Estimate { return **r.field(m) }

// IsMeasured reports whether there is a sample of a metric.
func (r *Result) IsMeasured(m Metric) bool { return r.Battles > 0 && (m != HitRate || r.Shots > 0) }

func (r *Result) field(m Metric) **stats.Estimate {
	return map[Metric]**stats.Estimate{
		HitRate: &r.HitRate, Damage: &r.Damage, ChallengeScore: &r.ChallengeScore, Score: &r.Score, ScoreShare: &r.ScoreShare, Wins: &r.Wins,
		FirstsShare: &r.FirstsShare, SurvivalShare: &r.SurvivalShare, EnergyConserved: &r.EnergyConserved,
	}[m]
}

// Metrics returns those that each result has.
func (r *Results) Metrics() []Metric { return r.metrics(r.Metric) }

// Standings returns how each judged strategy did against all its opponents, even if that is only one.
func (r *Results) Standings() []Result {
	if len(r.Overall) == 0 {
		return r.Pairs
	}
	return r.Overall
}

// Merit returns a figure as the strategies of a role see it: more is better.
func (r Role) Merit(e stats.Estimate) float64 { return r.gain(e).Mean }

// Results returns what the samples so far show. The commands of extremes are for the caller to fill in.
func (s *Summary) Results(request Request) *Results {
	judged, opponents := s.grid.Sides(s.plan.Judge)
	all := &Results{
		Scenario: request.Scenario, Description: cmp.Or(request.Description, request.Setting), Power: request.Power,
		Grid: s.grid, Metric: s.plan.Metric, Judge: s.plan.Judge, Baseline: judged[s.plan.Baseline],
		Shard: s.shard, Complete: s.Complete(), Ticks: s.ticks, Pairs: make([]Result, len(s.pairs)),
		Exceptions: s.exceptions(),
	}
	s.unaimed = s.findUnaimed()
	all.Caveats = s.caveats(&request)
	if s.grid.IsRecorded() {
		all.Note = replayNote
	}
	for i := range judged {
		var everyOpponent []int
		for j := range opponents {
			all.Pairs[s.grid.Pair(s.plan.Judge, i, j)] = s.pairResult(i, j)
			everyOpponent = append(everyOpponent, j)
		}
		if len(opponents) > 1 {
			all.Overall = append(all.Overall, s.fullResult(i, everyOpponent...))
		}
	}
	if s.plan.Judge == Movers || len(opponents) == 1 { // then there are no groups of opponents
		return all
	}
	for _, group := range request.Groups {
		results := make([]Result, len(judged))
		for i := range judged {
			results[i] = s.fullResult(i, group.Members...)
		}
		all.Groups = append(all.Groups, GroupResults{group, results})
	}
	return all
}

// labelField returns where a result names the strategy that plays a role.
func (g *Grid) labelField(r *Result, role Role) *string {
	switch {
	case g.WholeBots && role == Guns:
		return &r.Bot
	case g.WholeBots:
		return &r.Against
	case role == Guns:
		return &r.Gun
	case g.IsRecorded():
		return &r.Record
	default:
		return &r.Mover
	}
}

// result returns the figures of a judged strategy against some opponents.
func (s *Summary) result(judged int, opponents ...int) (r Result) {
	labels, _ := s.grid.Sides(s.plan.Judge)
	*s.grid.labelField(&r, s.plan.Judge) = labels[judged]
	for _, opponent := range opponents {
		p := &s.pairs[s.grid.Pair(s.plan.Judge, judged, opponent)]
		r.Exceptions += p.exceptions
		hits := s.series(HitRate, judged, opponent)[0].Sum()
		r.Shots += int(hits.Per)
		r.Hits += int(hits.Of)
		if s.grid.IsRecorded() {
			r.Battles += min(p.samples, 1)
			r.Rounds += p.samples
		} else {
			r.Battles = p.samples // the last opponent's, which is the fewest
		}
	}
	for _, m := range s.metrics {
		*r.field(m) = new(m.fromParts(s.estimator(m).Mean(s.series(m, judged, s.comparable(m, opponents)...)...)))
	}
	if judged != s.plan.Baseline {
		m := s.plan.Metric
		opponents = s.comparable(m, opponents)
		r.Difference = new(s.estimator(m).Difference(s.series(m, judged, opponents...), s.series(m, s.plan.Baseline, opponents...)))
		if m == EnergyConserved { // whose parts are the damage taken
			r.Difference = new(r.Difference.Negated())
		}
		r.Verdict = s.plan.Judge.gain(*r.Difference).Verdict()
	}
	return r
}

func (s *Summary) fullResult(judged int, opponents ...int) Result {
	r := s.result(judged, opponents...)
	r.Breakdown = s.breakdown(judged, opponents...)
	return r
}

func (s *Summary) pairResult(judged, opponent int) Result {
	pair := s.grid.Pair(s.plan.Judge, judged, opponent)
	p := &s.pairs[pair]
	r := s.fullResult(judged, opponent)
	gun, mover := s.grid.Split(pair)
	*s.grid.labelField(&r, Guns), *s.grid.labelField(&r, Movers) = s.grid.Guns[gun], s.grid.Movers[mover]
	r.Profile = p.profile
	r.Best, r.Worst = p.high, p.low
	if s.plan.Judge == Movers {
		r.Best, r.Worst = p.low, p.high
	}
	_, length := spans(s.grid.Rounds)
	span := func(hits *stats.Series, from, to int) Span {
		return Span{from*length + 1, min(to*length, s.grid.Rounds), int(hits.Sum().Per), int(hits.Sum().Of), stats.Rate.Mean(hits)}
	}
	for i := range p.spans {
		r.ByRound = append(r.ByRound, span(&p.spans[i], i, i+1))
	}
	for i := range p.stretches {
		r.ByStretch = append(r.ByStretch, span(&p.stretches[i], s.stretches[i], s.stretches[i+1]))
	}
	return r
}
