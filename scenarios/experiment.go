package scenarios

import (
	"fmt"
	"slices"
	"strconv"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/experiment"
	"deflection/internal/record"
	"deflection/internal/spec"
)

// Batch returns the duels that a scenario compares, and how the choice asked for them.
func (ch Choice) Batch(s *Scenario) (*experiment.Duels, experiment.Request) {
	duels := &experiment.Duels{Setup: s.Setup}
	request := experiment.Request{Scenario: s.Name, Setting: s.setting(), Power: ch.Power, Rounds: ch.Rounds}
	if len(ch.Guns) == 0 && len(ch.Movers) == 0 && ch.Power == "" && ch.Rounds == nil {
		request.Description = s.Description
	}
	for _, gun := range orOwn(s.Guns, s.Tanks[0].Gun) {
		duels.Shooters = append(duels.Shooters, s.withGun(gun))
		request.GunSpecs = append(request.GunSpecs, gun.Spec.String())
	}
	for _, mover := range orOwn(s.Movers, s.Tanks[1].Mover) {
		duels.Targets = append(duels.Targets, s.withMover(mover))
		request.MoverSpecs = append(request.MoverSpecs, mover.Spec.String())
	}
	return duels, request
}

func orOwn[T any](list []T, own T) []T {
	if len(list) == 0 {
		return []T{own}
	}
	return list
}

func (s *Scenario) withGun(gun spec.Bound[bot.Gun]) experiment.Entry {
	tank := s.Tanks[0]
	tank.Gun = gun
	return experiment.Entry{Label: gun.Name, Entrant: s.Entrant(0, tank)}
}

func (s *Scenario) withMover(mover spec.Bound[bot.Mover]) experiment.Entry {
	tank := s.Tanks[1]
	tank.Mover = mover
	return experiment.Entry{Label: mover.Name, Entrant: s.Entrant(1, tank)}
}

// setting says what all the pairs of a batch have in common.
func (s *Scenario) setting() string {
	shooter, target := &s.Tanks[0], &s.Tanks[1]
	answer := fmt.Sprintf("fires %s at power %s", target.Gun.Name, target.Power.Name)
	if target.Gun.Unarmed {
		answer = "holds fire"
	}
	return fmt.Sprintf("%s has the mover %s and fires at power %s, and %s %s", s.Setup.Bots[0].Name, shooter.Mover.Name, shooter.Power.Name, s.Setup.Bots[1].Name, answer)
}

// Replays returns the recorded gun and then the chosen ones, with no records yet.
func (ch Choice) Replays(c *spec.Catalogue) (*experiment.Replays, error) {
	guns, err := ch.Ghosts(c)
	replays := &experiment.Replays{Guns: []experiment.Entry{{Label: record.Recorded}}}
	for _, gun := range guns {
		replays.Guns = append(replays.Guns, ghost(gun))
	}
	return replays, err
}

func ghost(gun bot.Recipe[bot.Gun]) experiment.Entry {
	return experiment.Entry{Label: gun.Name, Entrant: battle.Entrant{Crew: battle.Crew{Gun: gun}}}
}

// Records reads some records as chosen, and keeps up to maxTicks of them in memory. A battle that is given
// again is left out, with a note.
func (ch Choice) Records(paths []string, workers, maxTicks int) (records []experiment.Record, notes []string, _ error) {
	all, err := experiment.ReadRecords(paths, workers, maxTicks, func(path string) (*record.Recording, record.Ghosts, error) {
		one := ch
		one.Source = path
		return one.Duel()
	})
	for _, r := range all {
		if i := slices.IndexFunc(records, r.SameBattle); i >= 0 {
			notes = append(notes, fmt.Sprintf("%s is the same battle as %s, and counts once.", r.Path, records[i].Path))
		} else {
			records = append(records, r)
		}
	}
	return records, notes, err
}

// Results returns those of a summary, with the commands that open their best and worst samples.
func Results(summary *experiment.Summary, request experiment.Request) *experiment.Results {
	r := summary.Results(request)
	for pair := range r.Pairs {
		for _, e := range []*experiment.Extreme{&r.Pairs[pair].Best, &r.Pairs[pair].Worst} {
			if e.Battle > 0 {
				e.Command = watchCommand(r, &request, pair, e)
			}
		}
	}
	return r
}

func watchCommand(r *experiment.Results, request *experiment.Request, pair int, e *experiment.Extreme) string {
	gun, mover := r.Split(pair)
	if !r.IsRecorded() {
		ch := Choice{
			Source: request.Scenario, Guns: request.GunSpecs[gun : gun+1], Movers: request.MoverSpecs[mover : mover+1],
			Power: request.Power, Seed: &r.Seed, Rounds: request.Rounds,
		}
		return ch.Command("watch", "--battle", strconv.Itoa(e.Battle))
	}
	played := &r.Records[mover]
	ch := Choice{Source: played.Path, Shooter: strconv.Itoa(played.Ghosts.Shooter), Seed: &r.Seed}
	if gun > 0 { // after the recorded one
		ch.Guns = r.Guns[gun : gun+1]
	}
	return ch.Command("watch", "--round", strconv.Itoa(e.Round))
}
