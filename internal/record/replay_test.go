package record_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/semaphore"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/record"
)

// play calls visit at each moment of a match.
func play(tb testing.TB, m battle.Match, visit func()) {
	tb.Helper()
	var err error
	for more := true; more && err == nil; more, err = m.Step() {
		visit()
	}
	require.NoError(tb, err)
}

type gunFunc func(v *bot.View, s bot.Shot) float64

func (f gunFunc) Aim(v *bot.View, s bot.Shot) float64 { return f(v, s) }

func recipe(gun bot.Gun) bot.Recipe[bot.Gun] {
	return bot.Recipe[bot.Gun]{Name: "test", New: bot.Stateless(gun)}
}

var headOn = recipe(gunFunc(func(_ *bot.View, s bot.Shot) float64 { return s.Bearing }))

func eachDuel(t *testing.T, test func(t *testing.T, r *record.Recording)) {
	t.Helper()
	records, _ := filepath.Glob("testdata/records/*")
	for _, path := range append(records, "testdata/tapes/bullets-meet-1.tape.jsonl.gz", "testdata/tapes/fast-cooling-2.tape.jsonl.gz") {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, mustRead(t, path)) })
	}
}

func TestEachRecordedHeadingGivesItsRealOutcome(t *testing.T) {
	eachDuel(t, func(t *testing.T, r *record.Recording) {
		replay, err := r.Replay(record.Ghosts{})
		require.NoError(t, err)
		hits := 0
		play(t, replay, func() {
			for _, side := range replay.Sides() {
				for _, f := range side.Closed {
					if f.Outcome != wave.Intercepted {
						require.Equal(t, f.Outcome == wave.Hit, f.Hits(f.Heading), "round %d, tick %d", replay.Round(), f.Tick)
					}
					if f.Outcome == wave.Hit {
						hits++
					}
				}
			}
		})
		assert.Positive(t, hits)
	})
}

func TestGhostsAimEachRealShotOnceAndSeeNothingLater(t *testing.T) {
	eachDuel(t, func(t *testing.T, r *record.Recording) {
		var aimed, fired []bot.Shot
		spy := gunFunc(func(v *bot.View, s bot.Shot) float64 {
			require.Equal(t, [4]int{v.Tick, v.Tick, v.Tick, v.Tick}, [4]int{s.Tick - 2, s.Target.Tick(), v.Enemy.Tick(), v.Self.Tick()})
			require.True(t, v.Ready)
			aimed = append(aimed, s)
			return float64(s.ID)
		})
		replay, err := r.Replay(record.Ghosts{Guns: []bot.Recipe[bot.Gun]{recipe(spy)}})
		require.NoError(t, err)
		play(t, replay, func() {
			side := replay.Sides()[0]
			for _, f := range slices.Concat(side.Closed, side.Waves) {
				if f.Tick == replay.State().Tick {
					require.Equal(t, []float64{float64(f.ID)}, f.Aims)
					require.True(t, assert.ObjectsAreEqual(aimed[f.ID].Origin, f.Origin) && aimed[f.ID].Power == f.Power && aimed[f.ID].Bearing == f.Bearing)
					fired = append(fired, f.Shot)
				}
			}
		})
		assert.NotEmpty(t, fired)
		assert.Len(t, aimed, len(fired))
	})
}

func TestScoresAgreeWithThoseCountedApart(t *testing.T) {
	for _, c := range []struct {
		record        string
		shooter, hits int
	}{{"walls.xml.zip", 0, 245}, {"diamond-vs-crazy.xml.gz", 0, 25}, {"diamond-vs-crazy.xml.gz", 1, 2}} {
		tallies, err := mustRead(t, "testdata/records/"+c.record).Score(record.Ghosts{Shooter: c.shooter})
		require.NoError(t, err)
		assert.Equal(t, c.hits, record.Summarise([]record.Scored{{Tallies: tallies}}, nil, 0).Pairs[0].Hits)
	}
}

func TestScoringGunsApartGivesTheSameAsTogether(t *testing.T) {
	r := mustRead(t, "testdata/records/diamond-vs-crazy.xml.gz")
	lead := recipe(gunFunc(func(_ *bot.View, s bot.Shot) float64 { return s.HeadingAt(0.3) }))
	ghosts := record.Ghosts{Guns: []bot.Recipe[bot.Gun]{headOn, lead, headOn}}
	together, err := r.Score(ghosts)
	require.NoError(t, err)
	apart, err := r.ScoreEach(ghosts, semaphore.NewWeighted(2))
	require.NoError(t, err)
	assert.Equal(t, together, apart)

	ghosts.Guns[1] = recipe(gunFunc(func(*bot.View, bot.Shot) float64 { panic("jammed") }))
	_, err = r.ScoreEach(ghosts, semaphore.NewWeighted(2))
	var fault *battle.Fault
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, 1, fault.Round)
}

func TestResultsArePairedByRound(t *testing.T) {
	easy := record.Scored{Record: "easy", Tallies: []record.Tally{{10, 100, []int{80, 90}}, {10, 100, []int{60, 71}}}}
	hard := record.Scored{Record: "hard", Tallies: []record.Tally{{10, 100, []int{10, 20}}, {10, 100, []int{20, 29}}}}
	r := record.Summarise([]record.Scored{easy, hard}, []string{"mine"}, 0)
	require.Len(t, r.Pairs, 4)
	assert.Equal(t, [2]string{"recorded", "hard"}, [2]string{r.Pairs[1].Gun, r.Pairs[1].Record}, "guns are outermost")
	assert.Nil(t, r.Overall[0].Difference)
	mine := r.Overall[1]
	assert.Equal(t, [3]int{40, 400, 210}, [3]int{r.Ticks, mine.Shots, mine.Hits})
	assert.Equal(t, 0.1, mine.Difference.Mean)
	assert.Less(t, mine.Difference.Margin(), 0.02, "what the rounds share drops out")
	assert.Greater(t, mine.HitRate.Margin(), 0.3)
	assert.Equal(t, -0.1, record.Summarise([]record.Scored{easy, hard}, []string{"mine"}, 1).Overall[0].Difference.Mean)
}

func TestShotsUnderOneIDAreToldApart(t *testing.T) {
	trace := traceOf(t, mustRead(t, "testdata/records/repeated-ids.xml.gz"))
	assert.Equal(t, 532, bytes.Count(trace, []byte(`"kind":"shot"`)))
	assert.Equal(t, 500, bytes.Count(trace, []byte(`"kind":"hit"`)))
}

func TestAMeleePlaysWithoutWavesOrGhosts(t *testing.T) {
	r := mustRead(t, "testdata/tapes/melee-of-4-1.tape.jsonl.gz")
	replay, err := r.Replay(record.Ghosts{})
	require.NoError(t, err)
	assert.Nil(t, replay.Sides())
	require.NoError(t, replay.Paint(0, bot.Log(func(string) {})))
	_, err = r.Replay(record.Ghosts{Guns: []bot.Recipe[bot.Gun]{headOn}})
	require.ErrorIs(t, err, record.ErrMelee)
	_, err = r.Score(record.Ghosts{})
	require.ErrorIs(t, err, record.ErrMelee)
}
