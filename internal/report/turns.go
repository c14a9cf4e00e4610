package report

import (
	"fmt"
	"slices"
	"time"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// TurnTimes gathers how long each robot takes for a turn. Robocode skips the turns of a slow one, and we do not.
type TurnTimes struct{ robots []*experiment.RobotRun }

// Add takes the robots of a battle. A stored one has no times.
func (t *TurnTimes) Add(runs []experiment.RobotRun) {
	for _, run := range runs {
		i := slices.IndexFunc(t.robots, func(r *experiment.RobotRun) bool { return r.Robot == run.Robot && r.Path == run.Path })
		if i >= 0 {
			t.robots[i].Add(&run)
		} else if run.Turns.Count() > 0 {
			t.robots = append(t.robots, &run)
		}
	}
}

// String returns a table, or nothing if no robot has played.
func (t *TurnTimes) String() string {
	if len(t.robots) == 0 {
		return ""
	}
	times := table.New("ms for a turn", "mean", "slowest 1%")
	milliseconds := func(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()*1000) }
	for _, run := range t.robots {
		name := run.Robot
		if slices.ContainsFunc(t.robots, func(r *experiment.RobotRun) bool { return r != run && r.Robot == name }) {
			name += " in " + run.Path
		}
		times.Row("  "+name, milliseconds(run.Turns.Mean()), milliseconds(run.Turns.Slow()))
	}
	return times.String() + "\n"
}
