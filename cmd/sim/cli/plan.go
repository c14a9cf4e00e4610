package cli

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"deflection/internal/experiment"
	"deflection/scenarios"
)

// judgeFlags say what is compared.
type judgeFlags struct {
	Metric string `placeholder:"NAME" help:"What to compare: hit_rate, damage, challenge_score, score, score_share, wins, firsts_share, survival_share or energy_conserved. The default is hit_rate or, for whole bots and powers, score_share."`
	Judge  string `placeholder:"WHOM" help:"Whom to judge: guns (the default) or movers; of whole bots, bots or against."`
}

// plan returns what the flags and any --battles say, and leaves the rest open.
func (f *judgeFlags) plan(battles *int) (p experiment.Plan, err error) {
	if battles != nil {
		p.Battles = *battles
		if p.Battles < 1 || p.Battles > experiment.MaxBattles {
			return p, fmt.Errorf("--battles must be from 1 to %d, not %d", experiment.MaxBattles, p.Battles)
		}
	}
	var badMetric, badJudge error
	p.Metric, badMetric = scenarios.Pick("--metric", f.Metric, experiment.AllMetrics)
	p.Judge, badJudge = scenarios.PickJudge("--judge", f.Judge)
	return p, cmp.Or(badMetric, badJudge)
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
