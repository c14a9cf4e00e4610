package scenarios

import (
	"slices"

	"deflection/engine/bot"
	"deflection/internal/spec"
)

// This file shows a scenario's [compare] table in one match.

// maxCompared is the most [compare] guns that become ghosts, since a sweep can hold thousands.
const maxCompared = 12

// otherGuns returns the [compare] guns that can be ghosts beside the first bot's own.
func (s *Scenario) otherGuns() []spec.Bound[bot.Gun] {
	own := s.Tanks[0].Gun
	sameValue := func(a, b spec.Param) bool { return a.Value.String() == b.Value.String() }
	others := slices.DeleteFunc(slices.Clone(s.Guns), func(gun spec.Bound[bot.Gun]) bool {
		return own.Unarmed || gun.Unarmed || gun.Robot != nil || gun.Spec.Name == own.Spec.Name && slices.EqualFunc(gun.Params, own.Params, sameValue)
	})
	return others[:min(len(others), maxCompared)]
}

func (s *Scenario) comparedKinds() []string {
	if len(s.Guns)+len(s.Movers) == 0 {
		return nil
	}
	names := []string{s.Tanks[0].Gun.Spec.Name, s.Tanks[1].Mover.Spec.Name}
	for _, gun := range s.Guns {
		names = append(names, gun.Spec.Name)
	}
	for _, mover := range s.Movers {
		names = append(names, mover.Spec.Name)
	}
	return names
}

// asks reports whether a gun and a mover are of the kinds that the scenario's description is about.
func (s *Scenario) asks(gun, mover spec.Value) bool {
	return slices.Contains(s.compared, gun.Name) && slices.Contains(s.compared, mover.Name)
}
