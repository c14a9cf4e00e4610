package experiment

import (
	"fmt"
	"math"
	"slices"

	"deflection/internal/stats"
)

// Heat is a stage of tuning. Each must be held on other luck than those before it, because the best of
// many trials is the best partly by chance.
type Heat int

// The heats.
const (
	Searching Heat = iota
	Final
	Confirming
)

// Finalists is how many of a search's best go on to the final.
const Finalists = 5

// Standing is how one candidate did in a heat.
type Standing struct {
	Spec  string         `json:"spec"`
	Value stats.Estimate `json:"value"`
	// Difference is from the heat's first candidate, which has none.
	Difference *stats.Estimate `json:"difference,omitempty"`
	Verdict    stats.Verdict   `json:"verdict,omitempty"`
}

// Standings returns how each judged strategy did against all its opponents.
func (r *Results) Standings() (all []Standing) {
	results := r.Overall
	if len(results) == 0 {
		results = r.Pairs
	}
	judged, _ := r.Sides(r.Judge)
	for i, result := range results {
		all = append(all, Standing{judged[i], result.Figure(r.Metric), result.Difference, result.Verdict})
	}
	return all
}

// Merit returns a figure as the strategies of a role see it: more is better.
func (r Role) Merit(e stats.Estimate) float64 { return r.gain(e).Mean }

// Tuner finds the best of many specs, and checks that it is.
type Tuner struct {
	Search   Search // whose Try the tuner sets
	Judge    Role
	Baseline string
	// Spec returns the spec at a point, or false if the point makes no valid one.
	Spec func(point []int) (string, bool)
	// Hold has some specs meet the same luck.
	Hold func(heat Heat, specs []string) ([]Standing, error)
}

// Tuning is what a tuner found.
type Tuning struct {
	// Spec is the winner of the final, unless that proved worse than the baseline.
	Spec   string     `json:"spec"`
	Trials int        `json:"trials"`
	Final  []Standing `json:"final"`
	// Confirmation has the baseline and then the winner, unless they are the same.
	Confirmation []Standing `json:"confirmation"`
}

// Run searches, holds a final among the best, and sets its winner against the baseline.
func (t Tuner) Run() (*Tuning, error) {
	t.Search.Try = t.try
	trials, err := t.Search.Run()
	var finalists []string
	for _, trial := range trials[:min(len(trials), Finalists)] {
		if spec, ok := t.Spec(trial.Point); ok {
			finalists = append(finalists, spec)
		}
	}
	found := &Tuning{Trials: len(trials)}
	if len(finalists) == 0 {
		finalists = []string{t.Baseline}
	}
	if found.Spec = finalists[0]; err == nil {
		err = t.decide(found, finalists)
	}
	if err != nil && len(trials) > 0 {
		err = fmt.Errorf("%w\nthe best so far, not confirmed, is %s", err, found.Spec)
	}
	return found, err
}

func (t Tuner) try(points [][]int) ([]float64, error) {
	merits := slices.Repeat([]float64{math.Inf(-1)}, len(points))
	var specs []string
	var valid []int
	for i, point := range points {
		if spec, ok := t.Spec(point); ok {
			specs, valid = append(specs, spec), append(valid, i)
		}
	}
	if len(specs) == 0 {
		return merits, nil
	}
	standings, err := t.Hold(Searching, specs)
	for i, standing := range standings {
		merits[valid[i]] = t.Judge.Merit(standing.Value)
	}
	return merits, err
}

func (t Tuner) decide(found *Tuning, finalists []string) (err error) {
	if found.Final, err = t.Hold(Final, finalists); err != nil {
		return err
	}
	winner := 0
	for i, standing := range found.Final {
		if t.Judge.Merit(standing.Value) > t.Judge.Merit(found.Final[winner].Value) {
			winner = i
		}
	}
	found.Spec = finalists[winner]
	if found.Confirmation, err = t.Hold(Confirming, slices.Compact([]string{t.Baseline, found.Spec})); err != nil {
		return err
	}
	if found.Confirmation[len(found.Confirmation)-1].Verdict == stats.Worse {
		found.Spec = t.Baseline
	}
	return nil
}
