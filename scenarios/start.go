package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
)

// place fixes where bots start each round, by texts of the form BOT=X,Y,HEADING.
func place(setup *battle.Setup, starts []string) error {
	for _, text := range starts {
		who, numbers, _ := strings.Cut(text, "=")
		var at geom.Vec
		var heading float64
		_, err := fmt.Sscanf(strings.ReplaceAll(numbers, " ", ""), "%g,%g,%g\n", &at.X, &at.Y, &heading)
		i := slices.IndexFunc(setup.Bots[:], func(e battle.Entrant) bool { return e.Name == who })
		if index, err := strconv.Atoi(who); err == nil {
			i = index
		}
		switch arena := &setup.Arena; {
		case err != nil:
			return fmt.Errorf("want BOT=X,Y,HEADING, such as 1=400,300,90, not %.40q", text)
		case i < 0 || i >= len(setup.Bots):
			return fmt.Errorf("there is no bot %.40q; 0 is %q, and 1 is %q", who, setup.Bots[0].Name, setup.Bots[1].Name)
		case arena.Clamp(at, engine.HalfBot) != at:
			return fmt.Errorf("x must be from 18 to %g and y from 18 to %g, not %g and %g", arena.Width-engine.HalfBot, arena.Height-engine.HalfBot, at.X, at.Y)
		case !(heading >= -360 && heading <= 360):
			return fmt.Errorf("the heading must be from -360 to 360, not %g", heading)
		}
		setup.Bots[i].Start = battle.Start{X: &at.X, Y: &at.Y, Heading: new(geom.Radians(heading))}
	}
	if setup.StartsOverlap() {
		return errors.New("the two bots overlap; they must be at least 36 apart in x or in y")
	}
	return nil
}
