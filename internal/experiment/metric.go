package experiment

import "deflection/internal/stats"

// Metric is a figure of the first bot, by the name that users type. More is better for it.
type Metric string

// The metrics.
const (
	HitRate        Metric = "hit_rate"        // hits in counted shots
	Damage         Metric = "damage"          // bullet damage in a battle
	ChallengeScore Metric = "challenge_score" // bullet damage in a round, as the Targeting Challenge scores
	Score          Metric = "score"           // Robocode's score in a battle
	ScoreShare     Metric = "score_share"     // of both bots' scores, averaged over battles
	Wins           Metric = "wins"            // the share of rounds won

	FirstsShare     Metric = "firsts_share"     // of both bots' first places, averaged over battles
	SurvivalShare   Metric = "survival_share"   // of both bots' survival scores, likewise
	EnergyConserved Metric = "energy_conserved" // 100 less the bullet damage taken in a round
)

// Metrics lists those that every batch shows. The others are of test beds, and are shown only where they are compared.
var Metrics = [...]Metric{HitRate, Damage, ChallengeScore, Score, ScoreShare, Wins}

// AllMetrics lists those too.
var AllMetrics = append(Metrics[:], FirstsShare, SurvivalShare, EnergyConserved)

// IsFraction reports whether the metric runs from 0 to 1.
func (m Metric) IsFraction() bool { return m.estimator(1).Max == 1 }

// part returns a battle's part of the metric.
func (m Metric) part(t *Totals) stats.Part {
	switch m {
	case Damage:
		return stats.Part{Of: t.Damage, Per: 1}
	case ChallengeScore:
		return stats.Part{Of: t.Damage, Per: float64(t.Rounds)}
	case Score:
		return stats.Part{Of: t.Score, Per: 1}
	case ScoreShare:
		return share(t.Score, t.EnemyScore, 1)
	case FirstsShare:
		return share(float64(t.Wins), float64(t.TestBed.EnemyWins), t.Rounds)
	case SurvivalShare:
		return share(t.TestBed.Survival, t.TestBed.EnemySurvival, t.Rounds)
	case EnergyConserved: // see fromParts
		return stats.Part{Of: t.TestBed.EnemyDamage, Per: float64(t.Rounds)}
	case Wins:
		return stats.Part{Of: float64(t.Wins), Per: float64(t.Rounds)}
	default:
		return stats.Part{Of: float64(t.Hits), Per: float64(t.Shots)}
	}
}

// share returns the first bot's share of so many trials. A share that is won by whole rounds has one for each.
func share(own, enemy float64, trials int) stats.Part {
	per := float64(trials)
	if own+enemy == 0 {
		return stats.Part{Of: float64(per / 2), Per: per}
	}
	return stats.Part{Of: per * own / (own + enemy), Per: per}
}

// fromParts turns an estimate of the parts into one of the metric. The parts of the energy conserved are the
// damage taken, which never falls below 0.
func (m Metric) fromParts(e stats.Estimate) stats.Estimate {
	if m != EnergyConserved {
		return e
	}
	return stats.Estimate{Mean: stats.Round(fullDamage - e.Mean), Low: stats.Round(fullDamage - e.High), High: stats.Round(fullDamage - e.Low)}
}

// What a round gives for shooting an enemy that gains no energy and wastes none.
const (
	fullDamage = 100
	fullScore  = fullDamage + 20 + 50 + 10 // with the bonuses for the kill, survival and last survivor
)

// estimator returns what gives the metric its intervals, in battles of so many rounds.
func (m Metric) estimator(rounds int) stats.Estimator {
	switch m {
	case HitRate, Wins, FirstsShare, SurvivalShare:
		return stats.Rate
	case ScoreShare:
		return stats.Estimator{Max: 1, Rounds: rounds}
	case ChallengeScore, EnergyConserved:
		return stats.Estimator{Max: fullDamage, Rounds: rounds}
	case Damage:
		return stats.Estimator{Max: float64(fullDamage * rounds), Rounds: rounds}
	default:
		return stats.Estimator{Max: float64(fullScore * rounds), Rounds: rounds}
	}
}

// Role is the part that the compared strategies play.
type Role string

// The roles. A mover is better where the first bot does worse.
const (
	Guns   Role = "guns"
	Movers Role = "movers"
)

// Roles lists them both.
var Roles = [...]Role{Guns, Movers}

// gain turns a difference in a metric into the role's own gain.
func (r Role) gain(difference stats.Estimate) stats.Estimate {
	if r == Movers {
		return difference.Negated()
	}
	return difference
}
