package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deflection/engine/bot"
	"deflection/internal/experiment"
	"deflection/internal/robocode"
	"deflection/internal/spec"
)

// Batch returns the duels that a scenario compares, and how the choice asked for them. The request's plan is
// the scenario's, and may leave parts open.
func (ch Choice) Batch(s *Scenario) (*experiment.Duels, experiment.Request, error) {
	request := experiment.Request{
		Plan: s.Plan, Scenario: s.Name, Groups: s.groups(), Rounds: ch.Rounds, Robots: ch.Robots,
		Whole: [2]bool{len(s.Bots) > 0, len(s.Against) > 0},
	}
	if err := ch.checkFirstBots(s); err != nil {
		return nil, request, err
	}
	duels := &experiment.Duels{Setup: s.Setup, WholeBots: s.isWhole(0) || s.isWhole(1)}
	s.addShooters(duels, &request)
	s.addTargets(duels, &request)
	for side, listed := range [2]int{len(s.Bots) + len(s.Guns), len(s.Against) + len(s.Movers)} {
		if listed > 0 && s.Tanks[side].IsRobot() { // whose name would now be wrong
			duels.Setup.Bots[side].Name = defaultNames[side]
		}
	}
	request.Setting, request.Caveat = s.setting(), s.caveat
	request.Partial = !s.isWhole(0) && s.Tanks[0].Name != "" || !s.isWhole(1) && s.Tanks[1].Name != ""
	changed := len(ch.Guns)+len(ch.Movers)+len(ch.Bots)+len(ch.Against) > 0 || ch.Power != "" || ch.Rounds != nil
	if !changed || robocode.IsContest(s.File.Path) && len(ch.Movers)+len(ch.Against) == 0 { // a test bed's is its opponents' title
		request.Description = s.Description
	}
	if duels.WholeBots || request.Powers != nil { // by its hit rate, the weakest power would always be the best
		request.Plan = request.Or(experiment.Plan{Metric: experiment.ScoreShare})
	}
	return duels, request, nil
}

func (ch Choice) checkFirstBots(s *Scenario) error {
	switch {
	case len(ch.Bots) > 0 && len(ch.Guns) > 0:
		return errors.New("--bot is the whole first bot, so in a batch it cannot go with --gun; tank(gun=...) makes a whole bot of a gun")
	case len(ch.Movers) > 0 && robocode.IsTestBed(s.File.Path):
		return errors.New("a test bed's opponents are whole robots, so --mover does not apply; --against 'tank(mover=...)' replaces them")
	case len(s.Bots) > 0 && ch.Power != "":
		return errors.New("the scenario compares whole bots, so --power does not apply; a tank(...) takes power=")
	case len(s.Bots) == 0 && len(s.Powers) > 0 && slices.ContainsFunc(orOwn(s.Guns, s.Tanks[0].Gun), aimsByItself):
		return fmt.Errorf("no power can be set: %w", spec.ErrRobotPower)
	case len(s.Bots) == 0 && len(s.Guns)*len(s.Powers) > spec.MaxSweep:
		return spec.ErrSweepTooLarge
	}
	return nil
}

// isWhole reports whether a side is played by whole bots: a list of them, or the scenario's own.
func (s *Scenario) isWhole(side int) bool {
	if side == 0 {
		return len(s.Bots) > 0 || len(s.Guns)+len(s.Powers) == 0 && s.Tanks[0].IsWhole()
	}
	return len(s.Against) > 0 || len(s.Movers) == 0 && s.Tanks[1].IsWhole()
}

func (s *Scenario) addShooters(duels *experiment.Duels, request *experiment.Request) {
	if s.isWhole(0) {
		duels.Shooters, request.GunSpecs = s.wholeBots(0, s.Bots)
		return
	}
	if len(s.Powers) == 1 {
		request.Power = s.Powers[0].Spec.String()
	}
	for _, gun := range orOwn(s.Guns, s.Tanks[0].Gun) {
		for _, power := range orOwn(s.Powers, s.Tanks[0].Power) {
			entry := s.entry(0, spec.Tank{Name: gun.Name, Gun: gun, Mover: s.Tanks[0].Mover, Power: power})
			if len(s.Powers) > 1 {
				entry.Label += ", power=" + power.Name
				request.Powers = append(request.Powers, power.Spec.String())
			}
			duels.Shooters = append(duels.Shooters, entry)
			request.GunSpecs = append(request.GunSpecs, gun.Spec.String())
		}
	}
}

func (s *Scenario) addTargets(duels *experiment.Duels, request *experiment.Request) {
	if s.isWhole(1) {
		duels.Targets, request.MoverSpecs = s.wholeBots(1, s.Against)
		return
	}
	for _, mover := range orOwn(s.Movers, s.Tanks[1].Mover) {
		duels.Targets = append(duels.Targets, s.entry(1, spec.Tank{Name: mover.Name, Gun: s.Tanks[1].Gun, Mover: mover, Power: s.Tanks[1].Power}))
		request.MoverSpecs = append(request.MoverSpecs, mover.Spec.String())
	}
}

// wholeBots returns the entries of a side, and their specs for a command line.
func (s *Scenario) wholeBots(side int, tanks []spec.Tank) (entries []experiment.Entry, specs []string) {
	if len(tanks) == 0 { // the scenario's own robot, which a command need not name
		return []experiment.Entry{s.entry(side, s.Tanks[side])}, []string{""}
	}
	for _, tank := range tanks {
		entries, specs = append(entries, s.entry(side, tank)), append(specs, tank.Spec.String())
	}
	return entries, specs
}

func orOwn[T any](list []T, own T) []T {
	if len(list) == 0 {
		return []T{own}
	}
	return list
}

func (s *Scenario) entry(side int, tank spec.Tank) experiment.Entry {
	return experiment.Entry{Label: tank.Name, Entrant: s.Entrant(side, tank)}
}

// groups returns a test bed's groups, in the order in which they first appear.
func (s *Scenario) groups() (all []experiment.Group) {
	for member, name := range s.Groups {
		i := slices.IndexFunc(all, func(g experiment.Group) bool { return g.Name == name })
		if i >= 0 {
			all[i].Members = append(all[i].Members, member)
		} else if name != "" {
			all = append(all, experiment.Group{Name: name, Members: []int{member}})
		}
	}
	return all
}

// setting says what all the pairs of a batch have in common.
func (s *Scenario) setting() string {
	parts := []string{fmt.Sprintf("A field of %v by %v", s.Setup.Arena.Width, s.Setup.Arena.Height)}
	if !s.isWhole(0) {
		part := "the first bot has the mover " + s.Tanks[0].Mover.Name
		robotAims := slices.ContainsFunc(orOwn(s.Guns, s.Tanks[0].Gun), aimsByItself)
		if len(s.Powers) < 2 && !robotAims {
			part += " and fires at power " + orOwn(s.Powers, s.Tanks[0].Power)[0].Name
		}
		parts = append(parts, part)
	}
	target := &s.Tanks[1]
	switch {
	case s.isWhole(1):
	case target.Gun.Unarmed:
		parts = append(parts, "the second bot holds fire")
	case target.Gun.Robot != nil:
		parts = append(parts, "the second bot has the gun of "+target.Gun.Name)
	default:
		parts = append(parts, fmt.Sprintf("the second bot fires %s at power %s", target.Gun.Name, target.Power.Name))
	}
	return strings.Join(parts, "; ")
}

func aimsByItself(gun spec.Bound[bot.Gun]) bool { return gun.Robot != nil }
