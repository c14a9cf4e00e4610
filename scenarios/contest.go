package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/experiment"
	"deflection/internal/robocode"
	"deflection/internal/robocode/host"
	"deflection/internal/robocode/robots"
	"deflection/internal/spec"
)

// standIn is the first bot of a test bed, until one is chosen.
const standIn = "champion"

var metricOfScoring = map[robocode.Scoring]experiment.Metric{
	robocode.PercentScore:      experiment.ScoreShare,
	robocode.SurvivalFirsts:    experiment.FirstsShare,
	robocode.SurvivalScore:     experiment.SurvivalShare,
	robocode.BulletDamage:      experiment.ChallengeScore,
	robocode.MovementChallenge: experiment.EnergyConserved,
}

// contest returns the scenario of a battle file or a test bed. It reads no robot that the choice replaces.
func (ch Choice) contest(c *spec.Catalogue, file bot.File) (*Scenario, error) {
	contest, err := robocode.ParseContest(file)
	if err != nil {
		return nil, err
	}
	if contest.Rounds < 1 || contest.Rounds > MaxRounds {
		return nil, fmt.Errorf("%s: a battle has from 1 to %d rounds, not %d", file.Path, MaxRounds, contest.Rounds)
	}
	s := &Scenario{Name: file.Path, Description: contest.Title, File: file, Plan: experiment.Plan{Metric: metricOfScoring[contest.Scoring]}}
	s.caveat = contest.Caveat
	s.Setup = battle.Setup{
		Arena: contest.Arena, Rounds: contest.Rounds, Seed: 1, HideNames: contest.HideNames, Host: host.Live{},
		Bots: [2]battle.Entrant{{Name: "shooter", Start: contest.Starts[0]}, {Name: "target", Start: contest.Starts[1]}},
	}
	if s.Setup.StartsOverlap() { // as in Robocode
		s.Setup.Bots[1].Start = battle.Start{}
	}
	first, _ := spec.Parse(standIn)
	if contest.First != "" && len(ch.Bots) == 0 {
		first = robotSpec(contest.First)
	}
	specs := []spec.Value{first}
	for _, opponent := range contest.Opponents {
		specs = append(specs, robotSpec(opponent.Name))
		s.Groups = append(s.Groups, opponent.Group)
	}
	if len(ch.Against) > 0 {
		specs = []spec.Value{first, {Name: "tank"}}
	}
	if len(ch.Against)+len(ch.Movers) > 0 || slices.Max(s.Groups) == "" {
		s.Groups = nil
	}
	tanks, err := bindTanks(c, specs)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Path, err)
	}
	s.Bots, s.Against = tanks[:1], tanks[1:]
	s.SetTank(0, tanks[0])
	s.SetTank(1, tanks[1])
	s.nameRobots()
	return s, nil
}

func robotSpec(name string) spec.Value {
	return spec.Value{Name: "robot", Args: []spec.Arg{{Value: spec.Value{Form: spec.Text, Text: name}}}}
}

// bindTanks binds whole bots, and names all the robots that are missing or cannot play in one error.
func bindTanks(c *spec.Catalogue, specs []spec.Value) (tanks []spec.Tank, _ error) {
	var missing []robots.Missing
	var problems []string
	for _, v := range specs {
		tank, err := c.Tank(v, "")
		if m, ok := errors.AsType[robots.Missing](err); ok {
			missing = append(missing, m)
		} else if err != nil && !slices.Contains(problems, err.Error()) {
			problems = append(problems, err.Error())
		}
		tanks = append(tanks, tank)
	}
	if len(missing) > 0 {
		all := missing[0]
		for _, m := range missing[1:] {
			all.Names = append(all.Names, m.Names...)
		}
		problems = append(problems, all.Error())
	}
	if len(problems) > 0 {
		return nil, errors.New(strings.Join(problems, "\n"))
	}
	return tanks, nil
}
