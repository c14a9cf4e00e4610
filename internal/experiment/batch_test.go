package experiment

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/stats"
)

type gunFunc func(v *bot.View, s bot.Shot) float64

func (f gunFunc) Aim(v *bot.View, s bot.Shot) float64 { return f(v, s) }

type moverFunc func(v *bot.View) bot.Drive

func (f moverFunc) Move(v *bot.View) bot.Drive { return f(v) }

type fullPower struct{}

func (fullPower) Power(*bot.View) float64 { return engine.MaxPower }

// gun returns a shooter that stands still.
func gun(name string, aim gunFunc) Entry {
	crew := battle.Crew{Mover: circler(0), Gun: bot.Recipe[bot.Gun]{Name: name, New: bot.Stateless[bot.Gun](aim)}}
	return Entry{name, battle.Entrant{Power: fullPower{}, Crew: crew}}
}

// noisy aims near the target. Guns that skip other amounts of their stream have independent noise.
func noisy(skip int) Entry {
	return gun(fmt.Sprint("noisy", skip), func(v *bot.View, s bot.Shot) float64 {
		for range skip {
			v.Rand.Float64()
		}
		return s.Bearing + 0.4*(v.Rand.Float64()-0.5)
	})
}

func circler(speed float64) bot.Recipe[bot.Mover] {
	return bot.Recipe[bot.Mover]{Name: fmt.Sprint("circler", speed), New: bot.Stateless[bot.Mover](moverFunc(func(v *bot.View) bot.Drive {
		return bot.Drive{Ahead: 100, Turn: 0.2 * v.Rand.Float64(), MaxSpeed: speed}
	}))}
}

// small returns two guns against two movers, in battles of two rounds.
func small() *Duels {
	crew := battle.Crew{Mover: circler(0), Gun: bot.Recipe[bot.Gun]{Name: "none", New: bot.Stateless[bot.Gun](bot.Unarmed{})}}
	entrant := battle.Entrant{Power: fullPower{}, Crew: crew}
	setup := battle.Setup{Arena: engine.DefaultArena(), Rounds: 2, Seed: 1, Bots: [2]battle.Entrant{entrant, entrant}}
	x := &Duels{Setup: setup, Shooters: []Entry{noisy(0), noisy(1)}}
	for _, speed := range []float64{2, 8} {
		entrant.Mover = circler(speed)
		x.Targets = append(x.Targets, Entry{entrant.Mover.Name, entrant})
	}
	return x
}

func planOf(battles int) Plan { return Plan{Battles: battles, Metric: HitRate, Judge: Guns} }

func run(t *testing.T, r Runner, x Source, plan Plan) *Results {
	t.Helper()
	summary := NewSummary(x.Grid(), plan, Shard{})
	require.NoError(t, r.Run(t.Context(), x, summary))
	return summary.Results(Request{})
}

func TestWorkersChangeNothing(t *testing.T) {
	play := func(workers int) (*Results, string) {
		var shots bytes.Buffer
		row := func(text []byte, job Job, round int, f *battle.Wave) []byte { // long, so that jobs hand text on before they end
			return fmt.Appendf(text, "%v %d %-20000d\n", job, round, f.ID)
		}
		return run(t, Runner{Workers: workers, Profiles: true, Shots: &shots, AppendShot: row}, small(), planOf(3)), shots.String()
	}
	one, oneShots := play(1)
	many, manyShots := play(7)
	assert.Equal(t, one, many)
	assert.Equal(t, digest(oneShots), digest(manyShots))
	assert.Equal(t, one.Overall[0].Shots+one.Overall[1].Shots, bytes.Count([]byte(oneShots), []byte("\n")))
}

func TestRoundsAddUpToTheWhole(t *testing.T) {
	x := small()
	x.Setup.Rounds = 205
	x.Shooters, x.Targets = x.Shooters[:1], x.Targets[:1]
	r := run(t, Runner{Workers: 1}, x, planOf(1)).Pairs[0]
	assert.Len(t, r.ByRound, 69)
	for _, split := range [][]Span{r.ByRound, r.ByStretch} {
		var shots, hits, last int
		for _, span := range split {
			assert.Equal(t, last+1, span.Round)
			shots, hits = shots+span.Shots, hits+span.Hits
			last = span.LastRound
		}
		assert.Equal(t, []int{r.Shots, r.Hits, 205}, []int{shots, hits, last})
	}
}

func fold(grid Grid, plan Plan, totals ...Totals) *Results {
	summary := NewSummary(grid, plan, Shard{})
	for i, each := range totals {
		summary.Add(&Sample{Job: Shard{}.job(i, grid.Pairs()), Totals: each, SpanShots: []int{each.Shots}, SpanHits: []int{each.Hits}})
	}
	return summary.Results(Request{})
}

func TestTheShareOfTheScoreIsAveragedOverBattles(t *testing.T) {
	grid := Grid{Rounds: 1, Guns: []string{"g"}, Movers: []string{"m"}}
	r := fold(grid, planOf(2), Totals{Score: 90, EnemyScore: 10}, Totals{Score: 100, EnemyScore: 300})
	assert.Equal(t, 0.575, r.Pairs[0].ScoreShare.Mean)
}

func TestTheMetricsOfTestBeds(t *testing.T) {
	grid := Grid{Rounds: 1, Guns: []string{"hit hard", "hit less"}, Movers: []string{"m"}}
	taken := func(damage float64) Totals {
		return Totals{Rounds: 10, Wins: 3, TestBed: TestBedTotals{EnemyWins: 9, Survival: 50, EnemySurvival: 350, EnemyDamage: damage}}
	}
	battles := slices.Repeat([]Totals{taken(1100), taken(200), taken(1200), taken(300)}, 5)
	for metric, want := range map[Metric]float64{FirstsShare: 0.25, SurvivalShare: 0.125, EnergyConserved: -15} {
		r := fold(grid, Plan{Battles: 10, Metric: metric, Judge: Guns}, battles...)
		got := r.Pairs[0].Figure(metric)
		assert.Equal(t, want, got.Mean)
		assert.True(t, got.Low < want && want < got.High)
		if metric == EnergyConserved {
			assert.Equal(t, stats.Better, r.Pairs[1].Verdict)
			assert.Equal(t, []float64{90, 80}, []float64{r.Pairs[1].Difference.Mean, r.Pairs[1].Best.Value})
		}
	}
}

func TestEveryOpponentWeighsTheSame(t *testing.T) {
	grid := Grid{Rounds: 1, Guns: []string{"old", "new"}, Movers: []string{"easy", "hard"}}
	shots := func(hits, shots int) Totals { return Totals{Rounds: 1, Shots: shots, Hits: hits} }
	r := fold(grid, planOf(1), shots(8, 10), shots(10, 100), shots(9, 10), shots(33, 300))
	assert.Equal(t, 0.45, r.Overall[0].HitRate.Mean)
	assert.Equal(t, 0.055, r.Overall[1].Difference.Mean, "pooled over shots, the gun that is better in each row would be worse")
}

func TestAMoverIsBetterWhereItIsHitLess(t *testing.T) {
	grid := Grid{Rounds: 1, Guns: []string{"g"}, Movers: []string{"easy", "hard"}}
	hits := func(n int) Totals { return Totals{Rounds: 1, Shots: 100, Hits: n} }
	r := fold(grid, Plan{Battles: 3, Metric: HitRate, Judge: Movers}, hits(50), hits(30), hits(40), hits(21), hits(60), hits(39))
	assert.Nil(t, r.Pairs[0].Difference)
	assert.Equal(t, -0.2, r.Pairs[1].Difference.Mean)
	assert.Equal(t, stats.Better, r.Pairs[1].Verdict)
	assert.Equal(t, []Extreme{{Battle: 2, Value: 0.21}, {Battle: 3, Value: 0.39}}, []Extreme{r.Pairs[1].Best, r.Pairs[1].Worst})
}

func TestPrecisionStopsAtTheFirstBlockThatIsEnough(t *testing.T) {
	x, plan := small(), planOf(MaxBattles)
	x.Shooters = append(x.Shooters, Entry{"none", x.Setup.Bots[0]}) // which never fires, and must not be waited for
	x.Targets, plan.Precision = x.Targets[:1], 0.04
	r := run(t, Runner{Workers: 3}, x, plan)
	battles := r.Pairs[0].Battles
	require.Greater(t, battles, precisionBlock)
	assert.Zero(t, battles%precisionBlock)
	widest := func(r *Results) float64 {
		return max(r.Pairs[0].HitRate.Margin(), r.Pairs[1].HitRate.Margin(), r.Pairs[1].Difference.Margin())
	}
	assert.LessOrEqual(t, widest(r), plan.Precision)
	assert.Greater(t, widest(run(t, Runner{Workers: 3}, x, planOf(battles-precisionBlock))), plan.Precision)
}

func TestAFaultKeepsAllBattlesBeforeIt(t *testing.T) {
	x := small()
	x.Shooters[1] = gun("fragile", func(v *bot.View, s bot.Shot) float64 {
		if v.Rand.IntN(1500) == 0 {
			panic("broken")
		}
		return s.Bearing
	})
	var messages []string
	for _, workers := range []int{1, 5} {
		summary := NewSummary(x.Grid(), planOf(1000), Shard{})
		err := Runner{Workers: workers}.Run(t.Context(), x, summary)
		var fault *battle.Fault
		require.ErrorAs(t, err, &fault)
		assert.Equal(t, fault.Battle, summary.Results(Request{}).Pairs[0].Battles)
		assert.False(t, summary.Complete())
		messages = append(messages, err.Error())
	}
	assert.Contains(t, messages[0], "fragile against circler")
	assert.Equal(t, messages[0], messages[1])
}

func TestCancellingEndsEvenALongBattle(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	x := small()
	x.Setup.Rounds = 1 << 30
	x.Shooters[0] = gun("quitter", func(_ *bot.View, s bot.Shot) float64 { cancel(); return s.Bearing })
	summary := NewSummary(x.Grid(), planOf(5), Shard{})
	require.ErrorIs(t, Runner{Workers: 2}.Run(ctx, x, summary), context.Canceled)
	assert.Zero(t, summary.Results(Request{}).Ticks)
}
