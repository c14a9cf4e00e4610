// Package tune searches for the best values of a spec's parameters, and confirms them on fresh battles.
package tune

import (
	"cmp"
	"context"
	"math"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/input"
	"deflection/internal/spec"
	"deflection/internal/stats"
)

// finalists is how many of the search's best go on to the final.
const finalists = 5

// Tuner finds the best spec of a problem.
type Tuner struct {
	Problem
	Runner experiment.Runner

	space      *spec.Space
	search     search
	baseline   experiment.Entry
	params     []spec.Param // the baseline's
	exceptions []experiment.Exception
}

// Outcome is what a tuner found, and how. Its JSON form is a public format.
type Outcome struct {
	// Spec is the winner of the final, unless that proved worse than the baseline.
	Spec   string     `json:"spec"`
	Trials int        `json:"trials"`
	Final  []Standing `json:"final"`
	// Confirmation has the baseline and then the winner, unless they are the same.
	Confirmation []Standing        `json:"confirmation"`
	Metric       experiment.Metric `json:"metric"`
	Judge        experiment.Role   `json:"judge"`
	Params       []string          `json:"parameters"`
	Stages       [3]string         `json:"heats"` // what each was played on
	// Exceptions has each robot that threw, with the rounds of all the specs in which it did.
	Exceptions []experiment.Exception `json:"exceptions,omitempty"`
}

// Standing is how one candidate did in a stage, against all its opponents.
type Standing struct {
	Spec  string         `json:"spec"`
	Value stats.Estimate `json:"value"`
	// Difference is from the stage's first candidate, which has none.
	Difference *stats.Estimate `json:"difference,omitempty"`
	Verdict    stats.Verdict   `json:"verdict,omitempty"`

	merit float64
}

// Samples returns about how many samples a run takes, and their unit.
func (t *Tuner) Samples() (samples int, unit string) {
	trials := t.search.Length()
	for stage, candidates := range [...]int{Search: trials, Final: min(trials, finalists), Confirmation: 2} {
		source, plan, _ := t.stage(Stage(stage), []experiment.Entry{t.baseline})
		grid := source.Grid()
		samples, unit = samples+candidates*grid.Samples(plan.Battles), grid.Unit()
	}
	return samples, unit
}

// Run searches, plays a final among the best, and compares its winner with the baseline. After an error, an
// outcome that is not nil has the best spec so far.
func (t *Tuner) Run(ctx context.Context) (*Outcome, error) {
	t.search.Try = func(points [][]int) ([]float64, error) { return t.try(ctx, points) }
	trials, err := t.search.Run()
	if len(trials) == 0 {
		return nil, err
	}
	trials = slices.DeleteFunc(trials, func(t trial) bool { return math.IsInf(t.Merit, -1) }) // never played
	var best []experiment.Entry
	baselines := []string{t.baseline.Label} // the labels that mean the baseline
	for _, trial := range trials[:min(len(trials), finalists)] {
		candidate, valid := t.at(trial.Point)
		if valid {
			best = append(best, candidate)
		}
		if t.space.At(trial.Point).Restates(t.space.Baseline, t.params) {
			baselines = append(baselines, candidate.Label)
		}
	}
	if len(best) == 0 {
		best = append(best, t.baseline)
	}
	found := &Outcome{Spec: best[0].Label, Trials: len(trials)}
	for _, axis := range t.space.Axes {
		found.Params = append(found.Params, axis.Name)
	}
	for stage := range found.Stages {
		_, plan, playedOn := t.stage(Stage(stage), best)
		found.Metric, found.Judge = plan.Metric, plan.Judge
		found.Stages[stage] = playedOn
	}
	if err == nil {
		err = t.decide(ctx, found, best, baselines)
	}
	found.Exceptions = t.exceptions
	return found, err
}

// at returns the candidate at a point. Some values do not go together, and make none.
func (t *Tuner) at(point []int) (candidate experiment.Entry, valid bool) {
	candidate, _, err := t.Bind(t.space.At(point))
	return candidate, err == nil
}

func (t *Tuner) try(ctx context.Context, points [][]int) ([]float64, error) {
	merits := slices.Repeat([]float64{math.Inf(-1)}, len(points))
	var candidates []experiment.Entry
	var indexes []int
	for i, point := range points {
		if candidate, valid := t.at(point); valid {
			candidates, indexes = append(candidates, candidate), append(indexes, i)
		}
	}
	if len(candidates) == 0 {
		return merits, nil
	}
	standings, err := t.compare(ctx, Search, candidates)
	for i, standing := range standings {
		merits[indexes[i]] = standing.merit
	}
	return merits, err
}

func (t *Tuner) decide(ctx context.Context, found *Outcome, best []experiment.Entry, baselines []string) (err error) {
	if found.Final, err = t.compare(ctx, Final, best); err != nil {
		return err
	}
	top := slices.MaxFunc(found.Final, func(a, b Standing) int { return cmp.Compare(a.merit, b.merit) })
	winner := slices.Index(found.Final, top)
	found.Spec = best[winner].Label
	rivals := []experiment.Entry{t.baseline}
	if !slices.Contains(baselines, found.Spec) {
		rivals = append(rivals, best[winner])
	}
	if found.Confirmation, err = t.compare(ctx, Confirmation, rivals); err != nil {
		return err
	}
	if found.Confirmation[len(rivals)-1].merit <= found.Confirmation[0].merit {
		found.Spec = t.baseline.Label
	}
	return nil
}

// compare plays each candidate on the same battles.
func (t *Tuner) compare(ctx context.Context, stage Stage, candidates []experiment.Entry) (standings []Standing, err error) {
	source, plan, playedOn := t.stage(stage, candidates)
	summary := experiment.NewSummary(source.Grid(), plan, experiment.Shard{})
	if err := t.Runner.Run(ctx, source, summary); err != nil {
		return nil, err
	}
	results := summary.Results(experiment.Request{})
	for _, e := range results.Exceptions {
		t.addException(e)
	}
	shots := 0
	for i, r := range results.Standings() {
		value := r.Figure(plan.Metric)
		standings = append(standings, Standing{candidates[i].Label, value, r.Difference, r.Verdict, plan.Judge.Merit(value)})
		shots += r.Shots
	}
	if shots == 0 && plan.Metric == experiment.HitRate {
		return nil, input.Errorf("there are no shots to tune on in %s", playedOn)
	}
	return standings, nil
}

func (t *Tuner) addException(e experiment.Exception) {
	i := slices.IndexFunc(t.exceptions, func(known experiment.Exception) bool { return known.Side == e.Side && known.Robot == e.Robot })
	if i < 0 {
		t.exceptions = append(t.exceptions, e)
	} else {
		t.exceptions[i].Add(&e.RobotRun)
	}
}
