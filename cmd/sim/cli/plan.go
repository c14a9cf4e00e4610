package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"deflection/internal/experiment"
	"deflection/scenarios"
)

// judgeFlags say what is compared.
type judgeFlags struct {
	Metric string `placeholder:"NAME" help:"What to compare: hit_rate (the default), damage, challenge_score, score, score_share or wins."`
	Judge  string `placeholder:"WHOM" help:"Whom to judge: guns (the default) or movers."`
}

func (f *judgeFlags) plan(p experiment.Plan) (_ experiment.Plan, err error) {
	if p.Metric, err = scenarios.Pick("--metric", f.Metric, p.Metric, experiment.Metrics[:]); err != nil {
		return p, err
	}
	p.Judge, err = scenarios.Pick("--judge", f.Judge, p.Judge, experiment.Roles[:])
	return p, err
}

// planFlags are the changes that a command makes to a scenario's plan.
type planFlags struct {
	Battles *int `placeholder:"N" help:"Battles for each gun and mover: 20, unless the scenario says otherwise."`
	judgeFlags
}

func (f *planFlags) plan(p experiment.Plan) (experiment.Plan, error) {
	if f.Battles != nil {
		if p.Battles = *f.Battles; p.Battles < 1 || p.Battles > experiment.MaxBattles {
			return p, fmt.Errorf("--battles must be from 1 to %d, not %d", experiment.MaxBattles, p.Battles)
		}
	}
	return f.judgeFlags.plan(p)
}

// preciseBattles ends a run for a precision that is out of reach.
const preciseBattles = 100_000

func parsePrecision(text string, m experiment.Metric) (float64, error) {
	number, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	margin, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	switch {
	case err != nil || !(margin > 0) || math.IsInf(margin, 0):
		return 0, fmt.Errorf("--precision must be a number above 0, such as 0.005 or 0.5%%, not %.40q", text)
	case percent && !m.IsFraction():
		return 0, fmt.Errorf("--precision is in the units of %s, which is no percentage; leave out the %%", m)
	case percent:
		return margin / 100, nil
	case m.IsFraction() && margin >= 0.5:
		return 0, fmt.Errorf("--precision %v is met by any %s, which runs from 0 to 1; did you mean %[1]v%%?", margin, m)
	default:
		return margin, nil
	}
}
