package tune

import (
	"fmt"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// Stage is a part of tuning.
type Stage int

// The stages. The best of many trials is the best partly by chance, so the confirmation plays other battles.
const (
	Search Stage = iota
	Final
	Confirmation
)

// Testbed is where candidates are tried.
type Testbed interface {
	// stage returns the experiment in which some candidates meet, and says in words what it is played on.
	stage(s Stage, candidates []experiment.Entry) (experiment.Source, experiment.Plan, string)
}

// Live plays each stage on a seed of its own: that of the duels, and the two after it.
type Live struct {
	Duels experiment.Duels // the candidates stand in for its judged side
	Plan  experiment.Plan  // its battles, if not 0, are those of a trial
}

func (l Live) stage(s Stage, candidates []experiment.Entry) (experiment.Source, experiment.Plan, string) {
	judged, opponents := &l.Duels.Shooters, l.Duels.Targets
	if l.Plan.Judge == experiment.Movers {
		judged, opponents = &l.Duels.Targets, l.Duels.Shooters
	}
	*judged = candidates
	battlesInTrial, fewestBattles := 30, 5 // by default: in all, and against one opponent
	if l.Duels.HasRobots() {               // whose battles take far longer
		battlesInTrial, fewestBattles = 8, 2
	}
	l.Duels.Setup.Seed += uint64(s)
	plan := l.Plan.Or(experiment.Plan{Battles: max(battlesInTrial/len(opponents), fewestBattles)}).Or(experiment.DefaultPlan())
	plan.Battles *= [...]int{Search: 1, Final: 4, Confirmation: 10}[s]
	return &l.Duels, plan, fmt.Sprintf("%s of seed %d", table.Count(plan.Battles, "battle"), l.Duels.Setup.Seed)
}

// Records have no fresh seeds, so they confirm on their even rounds what was found on the odd ones.
type Records []experiment.Record

// Check refuses a record that cannot serve.
func (records Records) Check() error {
	for _, r := range records {
		if r.Shots == 0 {
			return fmt.Errorf("%s has no shots by %s, so there is nothing to tune on", r.Path, r.Shooter)
		}
		if r.Rounds < 2 {
			return fmt.Errorf("%s has one round, and tuning needs a second to confirm on", r.Path)
		}
	}
	return nil
}

func (records Records) stage(s Stage, candidates []experiment.Entry) (experiment.Source, experiment.Plan, string) {
	rounds, remainder := "odd", 1
	if s == Confirmation {
		rounds, remainder = "even", 0
	}
	source := &experiment.Replays{Records: records, Guns: candidates, Counts: func(round int) bool { return round%2 == remainder }}
	return source, experiment.DefaultPlan(), fmt.Sprintf("the %s rounds of %s", rounds, table.Count(len(records), "record"))
}
