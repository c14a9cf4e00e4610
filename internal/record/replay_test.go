package record_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
		hits := 0
		err := mustRead(t, "testdata/records/"+c.record).Run(record.Ghosts{Shooter: c.shooter}, battle.Observer{Round: func(r battle.RoundResult) bool {
			hits += r.Bots[0].Hits
			return true
		}})
		require.NoError(t, err)
		assert.Equal(t, c.hits, hits)
	}
}

func TestAGhostsPanicIsAFault(t *testing.T) {
	jammed := recipe(gunFunc(func(*bot.View, bot.Shot) float64 { panic("jammed") }))
	err := mustRead(t, "testdata/records/diamond-vs-crazy.xml.gz").Run(record.Ghosts{Guns: []bot.Recipe[bot.Gun]{jammed}}, battle.Observer{})
	var fault *battle.Fault
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, 1, fault.Round)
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
	require.ErrorIs(t, r.Run(record.Ghosts{}, battle.Observer{}), record.ErrMelee)
}
