package timeline

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/scenarios"
)

// probe is a head-on gun that runs a test's own code.
type probe struct {
	aim   func(v *bot.View)
	paint func(v *bot.View, c bot.Canvas)
}

func (g probe) Aim(v *bot.View, s bot.Shot) float64 {
	if g.aim != nil {
		g.aim(v)
	}
	return s.Bearing
}

func (g probe) Paint(v *bot.View, c bot.Canvas) {
	if g.paint != nil {
		g.paint(v, c)
	}
}

func stageOf(t testing.TB, choice scenarios.Choice, g probe) *scenarios.Stage {
	t.Helper()
	catalogue := scenarios.Builtin()
	catalogue.Guns = append(catalogue.Guns, bot.Kind[bot.Gun]{Name: "probe", Bind: func(bot.Params) func() bot.Gun { return bot.Stateless[bot.Gun](g) }})
	stage, err := choice.Stage(catalogue, 1)
	require.NoError(t, err)
	return stage
}

func scenarioFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func open(t testing.TB, stage *scenarios.Stage) *Timeline {
	timeline := Open(stage, Moment{Round: 1})
	t.Cleanup(timeline.Close)
	return timeline
}

func visit(t testing.TB, timeline *Timeline, m Moment) (*Round, *Frame) {
	t.Helper()
	_, _, _ = timeline.Fetch(m)
	timeline.Wait()
	round, frame, err := timeline.Fetch(m)
	require.NoError(t, err)
	return round, frame
}

var learners = scenarios.Choice{
	Source: "duel", Guns: []string{"best_of(pattern, guess_factor, linear_mean(window=auto))", "guess_factor"}, Movers: []string{"surfer"}, Rounds: new(7),
}

func TestAMomentIsTheSameHoweverItIsReached(t *testing.T) {
	stage := stageOf(t, learners, probe{})
	straight, jumping := open(t, stage), open(t, stage)
	var rounds []*Round
	for number := 1; number <= stage.Rounds; number++ {
		round, _ := visit(t, straight, Moment{number, 0})
		rounds = append(rounds, round)
	}
	for _, m := range []Moment{{7, 40}, {1, End}, {5, -1}, {2, 100}, {6, -30}} {
		round, frame := visit(t, jumping, m)
		want := rounds[m.Round-1]
		// A failed comparison of whole rounds would take minutes to print.
		assert.True(t, assert.ObjectsAreEqual(want, round), "the round at %v", m)
		assert.Equal(t, want.frame(m).Moment, frame.Moment)
	}
}

func TestAWatchedBattleEndsAsInABatch(t *testing.T) {
	unwatched := learners
	unwatched.Guns = learners.Guns[:1]
	scenario, err := unwatched.Scenario(scenarios.Builtin())
	require.NoError(t, err)
	scenario.Setup.Bots[0].Gun, scenario.Setup.Bots[1].Mover = scenario.Guns[0].Recipe, scenario.Movers[0].Recipe
	var won [2]Total
	timeline, total := open(t, stageOf(t, learners, probe{})), [2]battle.Tally{}
	require.NoError(t, battle.Run(&scenario.Setup, 1, battle.Observer{Round: func(r battle.RoundResult) bool {
		round, last := visit(t, timeline, Moment{r.Round, End})
		assert.Equal(t, r.Ticks, last.Tick)
		assert.Equal(t, r.Round == 7, round.Final)
		for i, b := range r.Bots {
			total[i] = battle.Tally{Shots: total[i].Shots + b.Shots, Hits: total[i].Hits + b.Hits}
			assert.Equal(t, total[i], last.Sides[i].Stats.Tally)
			assert.Equal(t, b.Won, !last.Bots[1-i].Alive)
			won[i].Score += b.Score.Total()
			if b.Won {
				won[i].Wins++
			}
			marks := map[MarkKind]int{}
			for _, m := range round.Marks {
				if m.Bot == i {
					marks[m.Kind]++
				}
			}
			assert.Equal(t, b.Hits, marks[Hit])
			assert.Equal(t, b.Shots-b.Hits, marks[Missed])
		}
		return true
	}}))
	assert.Positive(t, total[0].Hits)
	last, _ := visit(t, timeline, Moment{7, End})
	assert.Equal(t, won[:], last.Totals)
}

func TestRecordingMakesNoExtraCallsToAim(t *testing.T) {
	var calls atomic.Int64
	stage := stageOf(t, scenarios.Choice{Source: "duel", Guns: []string{"probe"}, Rounds: new(1)}, probe{aim: func(*bot.View) { calls.Add(1) }})
	r, err := startRun(stage, func(Moment) bool { return true })
	require.NoError(t, err)
	r.skip()
	plain := calls.Swap(0)
	visit(t, open(t, stage), Moment{1, End})
	assert.Positive(t, plain)
	assert.Equal(t, plain, calls.Load())
}

func TestALongRoundIsCutIntoBoundedRounds(t *testing.T) {
	scribble := probe{paint: func(_ *bot.View, c bot.Canvas) {
		for range 2 * maxStrokes {
			c.Dot(geom.Vec{}, bot.Ink{})
		}
		c.Print("tick")
	}}
	source := scenarioFile(t, "rounds = 1\n[[bot]]\ngun = 'probe'\npower = 0.4\n[[bot]]\n")
	timeline := open(t, stageOf(t, scenarios.Choice{Source: source}, scribble))
	first, _ := visit(t, timeline, Moment{1, 0})
	require.Less(t, len(first.frames)*keptRounds, first.Last, "the round needs more rounds than are kept")
	for tick := first.Last - 1; tick > 0; tick -= len(first.frames) {
		round, frame := visit(t, timeline, Moment{1, tick - first.Last - 1})
		assert.Equal(t, tick, frame.Tick)
		assert.Equal(t, Line{tick, 0, "tick"}, frame.Log[len(frame.Log)-1])
		assert.Len(t, frame.Log, min(tick+1, logLines))
		assert.Len(t, frame.Sides[0].Sketch.Strokes, maxStrokes)
		assert.Len(t, round.Marks, len(first.Marks))
		for _, s := range round.Shots {
			if s.Flying(tick) {
				assert.NotEmpty(t, s.Aiming.Sketch.Strokes)
			} else if s.Closed < tick-dropSketchesEvery-len(round.frames) && tick < first.Last-dropSketchesEvery {
				assert.Empty(t, s.Aiming.Sketch.Strokes)
			}
		}
		assert.LessOrEqual(t, (len(round.frames)-1)*frame.size(), roundBytes*101/100)
		timeline.update(func() { assert.LessOrEqual(t, len(timeline.rounds), keptRounds) })
	}
}

func TestASeekBringsTheRoundBeforeWithIt(t *testing.T) {
	timeline := open(t, stageOf(t, scenarios.Choice{Source: "duel"}, probe{}))
	visit(t, timeline, Moment{20, 0})
	_, frame, _ := timeline.Fetch(Moment{19, -1})
	assert.NotNil(t, frame, "a step back needs no waiting")
}

func TestAFaultEndsTheTimeline(t *testing.T) {
	fail := func(v *bot.View) {
		if v.Round == 3 && v.Tick >= 50 {
			panic("no")
		}
	}
	for name, gun := range map[string]probe{"aiming": {aim: fail}, "painting": {paint: func(v *bot.View, _ bot.Canvas) { fail(v) }}} {
		timeline := open(t, stageOf(t, scenarios.Choice{Source: "duel", Guns: []string{"probe"}}, gun))
		round, frame := visit(t, timeline, Moment{4, 0})
		var fault *battle.Fault
		require.ErrorAs(t, round.Fault, &fault, name)
		assert.True(t, round.Final, name)
		assert.Equal(t, 3, frame.Round, name)
		assert.InDelta(t, fault.Tick, frame.Tick, 1, name)
		cutShort := round.Shots[len(round.Shots)-1]
		assert.True(t, cutShort.Flying(frame.Tick), name)
		assert.Equal(t, frame.Bots[1-cutShort.Owner].Pos, cutShort.Met(), name)
		assert.Contains(t, cutShort.Aims[0].Why.String(), "ended before", name)
	}
}

func BenchmarkSeekToTheEndOfABattle(b *testing.B) {
	for _, gun := range []string{"circular_mean", "circular_mean(window=auto)"} {
		b.Run(gun, func(b *testing.B) {
			stage := stageOf(b, scenarios.Choice{Source: "challenge", Guns: []string{gun}, Movers: []string{"random_orbit"}}, probe{})
			for b.Loop() {
				timeline := Open(stage, Moment{35, End})
				timeline.Wait()
				timeline.Close()
			}
		})
	}
}
