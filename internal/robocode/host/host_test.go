package host_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/dueltest"
	"deflection/internal/robocode/host"
	"deflection/scenarios"
)

func TestMain(m *testing.M) {
	defer host.StopAll()
	m.Run()
}

// staged returns a stage of two rounds, unless the choice has a scenario of its own.
func staged(t *testing.T, choice scenarios.Choice) *scenarios.Stage {
	t.Helper()
	dueltest.NeedRobots(t)
	if choice.Source == "" {
		choice.Source, choice.Rounds = "challenge", new(2)
	}
	stage, err := choice.Stage(scenarios.Builtin(), 1)
	require.NoError(t, err)
	t.Cleanup(stage.Close)
	return stage
}

// play visits each moment of a stage's match, for as long as visit returns true.
func play(t *testing.T, stage *scenarios.Stage, visit func(m battle.Match) bool) {
	t.Helper()
	m, err := stage.Start()
	require.NoError(t, err)
	defer m.Close()
	for more := true; more && err == nil && visit(m); {
		more, err = m.Step()
	}
	require.NoError(t, err)
}

func printed(t *testing.T, stage *scenarios.Stage) (lines []string) {
	t.Helper()
	play(t, stage, func(m battle.Match) bool {
		for side := range 2 {
			require.NoError(t, m.Paint(side, bot.Log(func(line string) { lines = append(lines, line) })))
		}
		return true
	})
	return lines
}

// diaries returns the words of the lines that probes print, by the probe's tag.
func diaries(lines []string) map[string][][]string {
	byTag := map[string][][]string{}
	for _, line := range lines {
		if words := strings.Fields(line); strings.HasPrefix(line, "@") {
			byTag[words[0]] = append(byTag[words[0]], words)
		}
	}
	return byTag
}

func sameWord(a, b string) bool {
	x, notX := strconv.ParseFloat(a, 64)
	y, notY := strconv.ParseFloat(b, 64)
	gap := math.Abs(x - y)
	return a == b || notX == nil && notY == nil && (gap < 1e-5 || math.Abs(gap-geom.Tau) < 1e-5)
}

func TestRobotsAreToldWhatRobocodeTellsThem(t *testing.T) {
	cases, err := filepath.Glob("testdata/cases/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	for _, path := range cases {
		f, err := os.Open(strings.TrimSuffix(path, ".toml") + ".txt.gz")
		require.NoError(t, err)
		defer f.Close()
		unzipped, err := gzip.NewReader(f)
		require.NoError(t, err)
		text, err := io.ReadAll(unzipped)
		require.NoError(t, err)
		got := diaries(printed(t, staged(t, scenarios.Choice{Source: path})))
		for tag, want := range diaries(strings.Split(string(text), "\n")) {
			require.Len(t, got[tag], len(want), path)
			for i := range want {
				require.True(t, slices.EqualFunc(want[i], got[tag][i], sameWord), "%s\nwant %v\ngot  %v", path, want[i], got[tag][i])
			}
		}
	}
}

func rogue(t *testing.T, way int) *battle.Setup {
	t.Helper()
	dueltest.NeedRobots(t)
	return dueltest.Parse(t, `rounds = 4
bot = [{gun = 'head_on', x = 300, y = 300}, {robot = 'robot("testdata/test/Rogue.java", WAY=%d)', x = 400, y = 300}]`, way)
}

func TestARobotThatThrowsIsCountedWithItsTrace(t *testing.T) {
	for way, want := range map[int]battle.Conduct{
		0: {},
		1: {Disabled: 2, Threw: 2, Trace: "^java.lang.IllegalStateException: on purpose\n\tat test.Rogue.run.Rogue.java:14.$"},
		4: {Disabled: 2, Threw: 2, Trace: "access denied .*outside"},
		5: {Disabled: 2, Threw: 2, Trace: "^java.lang.StackOverflowError"},
		6: {},
		7: {Disabled: 2, Threw: 2, Trace: "access denied .*exitVM"},
		8: {Threw: 2, Trace: "^java.lang.ArithmeticException: in a handler\n\tat test.Rogue.onScannedRobot"},
		9: {},
	} {
		var all battle.Conduct
		require.NoError(t, battle.Run(rogue(t, way), 1, battle.Observer{Round: func(r battle.RoundResult) bool {
			all.Add(&r.Bots[1].Robots[0])
			if r.Bots[1].Robots[0].Disabled > 0 {
				assert.Equal(t, 1, r.Bots[0].Hits, "one hit kills a disabled robot")
			}
			return true
		}}), way)
		assert.Equal(t, [2]int{want.Disabled, want.Threw}, [2]int{all.Disabled, all.Threw}, way)
		assert.Regexp(t, want.Trace, all.Trace)
	}
}

func TestARobotThatHangsOrHoardsEndsTheBattle(t *testing.T) {
	for way, want := range map[int]string{2: `test.Rogue\* hangs: .*Rogue.java:15`, 3: `test.Rogue\* ran out of memory`} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			err := battle.Run(rogue(t, way), 1, battle.Observer{})
			require.Error(t, err)
			assert.Regexp(t, want+`.*\(seed 1, battle 1, round 2, tick 5\)$`, err.Error())
		})
	}
}

const teller = "testdata/test/Teller.java"

func TestEachBattleStartsWithItsOwnFieldsAndData(t *testing.T) {
	const set = `robot("` + teller + `", SIZE=40, share=-1.5, Gun.SIZE=5000000000, LEAD=0.5)`
	for _, c := range []struct{ spec, fields string }{{set, "40 -1.5 5000000000 0.5"}, {teller, "3 0.25 5 0.0"}} {
		lines := printed(t, staged(t, scenarios.Choice{Bots: []string{c.spec}}))
		assert.Subset(t, lines, []string{c.fields + ", round 1, test.Teller*", "notes: 2", c.fields + ", round 2, test.Teller*", "notes: 6"})
		assert.Regexp(t, "ended with rank [12]", strings.Join(lines, "\n"))
	}
	assert.Subset(t, printed(t, staged(t, scenarios.Choice{Bots: []string{teller}, Against: []string{set}})),
		[]string{"3 0.25 5 0.0, round 1, test.Teller* (1)", "40 -1.5 5000000000 0.5, round 1, test.Teller* (2)"})
	notes, err := os.ReadFile("testdata/test/Teller.data/notes.txt")
	require.NoError(t, err)
	assert.Equal(t, "ab", string(notes))
}

func TestAFieldThatCannotBeSetIsRefused(t *testing.T) {
	dueltest.NeedRobots(t)
	for argument, want := range map[string]string{
		"FIXED=1":        "Teller.FIXED is final, so its value is compiled in",
		"own=1":          "Teller.own is not static",
		"SIZE=1.5":       "Teller.SIZE is of type int, so it cannot be 1.5",
		"SIZE=3e9":       "Teller.SIZE is of type int",
		"REPEATS=1":      "Teller.REPEATS is of type boolean",
		"SHAER=1":        "did you mean SHARE?",
		"SIZE=1, size=2": "Teller.SIZE is given twice",
		"SHARE=true":     "Teller.SHARE is of type double",
	} {
		_, err := scenarios.Choice{Source: "duel", Bots: []string{fmt.Sprintf("robot(%q, %s)", teller, argument)}}.Scenario(scenarios.Builtin())
		assert.ErrorContains(t, err, want)
	}
}

// course returns where both bots are on each of a match's first ticks.
func course(t *testing.T, stage *scenarios.Stage, ticks int) (bodies []engine.Body) {
	t.Helper()
	play(t, stage, func(m battle.Match) bool {
		bodies = append(bodies, m.State().Bots[0].Body, m.State().Bots[1].Body)
		return len(bodies) < 2*ticks
	})
	return bodies
}

func TestMathRandomRepeatsFromTheSeed(t *testing.T) {
	choice := scenarios.Choice{Bots: []string{teller}, Against: []string{teller}}
	first := course(t, staged(t, choice), math.MaxInt32)
	assert.Equal(t, first, course(t, staged(t, choice), math.MaxInt32))
	assert.NotEqual(t, first[20].Velocity, first[21].Velocity, "each robot has numbers of its own")
}

func TestAStageShowsOneBattleOfARobotThatDoesNotRepeat(t *testing.T) {
	choice := scenarios.Choice{Against: []string{`robot("` + teller + `", REPEATS=false)`}}
	stage := staged(t, choice)
	start, whole := course(t, stage, 100), course(t, stage, math.MaxInt32)
	assert.Equal(t, start, whole[:200])
	assert.Equal(t, whole, course(t, stage, math.MaxInt32))
	assert.NotEqual(t, start, course(t, staged(t, choice), 100))
}

// notes is a canvas that describes what is drawn on it.
type notes struct {
	bot.Log
}

func (n notes) Line(from, to geom.Vec, ink bot.Ink) {
	n.Print(fmt.Sprint("line", from, to, ink.Colour == bot.Red))
}
func (n notes) Arc(at geom.Vec, radius, _, _ float64, ink bot.Ink) {
	n.Print(fmt.Sprint("arc", at, radius, ink.Colour == bot.Green))
}
func (n notes) Label(at geom.Vec, text string, _ bot.Ink) { n.Print(fmt.Sprint(text, at)) }
func (n notes) Show(name, value string)                   { n.Print(name + "=" + value) }

func TestWhatARobotPaintsAndShowsReachesTheCanvas(t *testing.T) {
	var drawn []string
	play(t, staged(t, scenarios.Choice{Bots: []string{teller}}), func(m battle.Match) bool {
		drawn = nil
		require.NoError(t, m.Paint(0, notes{func(line string) { drawn = append(drawn, line) }}))
		return m.State().Tick < 10
	})
	assert.Equal(t, []string{"mood=calm", "line{1 2} {3 4} true", "arc{20 20} 10 true", "here{105 6}"}, drawn)
}

func TestARobotCanBeOnlyAMoverOrOnlyAGun(t *testing.T) {
	for _, c := range []struct {
		tank         string
		moves, fires bool
	}{
		{`tank(mover="sample.SpinBot")`, true, false},
		{`tank(gun="sample.Tracker")`, false, true},
		{`tank(gun=linear, mover="sample.Walls")`, true, true},
		{`tank(gun="sample.TrackFire", mover=orbit)`, true, true},
		{`tank(gun="sample.Fire", mover="sample.Crazy")`, true, true},
	} {
		var moves, fires bool
		play(t, staged(t, scenarios.Choice{Bots: []string{c.tank}, Movers: []string{"circle"}}), func(m battle.Match) bool {
			moves = moves || m.State().Bots[0].Velocity != 0
			fires = fires || len(m.State().Bullets) > 0
			return true
		})
		assert.Equal(t, [2]bool{c.moves, c.fires}, [2]bool{moves, fires}, c.tank)
	}
}

func TestAGhostAimsARobotsShotAsThatRobotWould(t *testing.T) {
	starter, err := os.ReadFile("../../../cmd/sim/cli/starters/robot.java")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "MyBot.java")
	require.NoError(t, os.WriteFile(path, starter, 0o600))
	hits := 0
	play(t, staged(t, scenarios.Choice{Bots: []string{path}, Guns: []string{"circular_mean"}}), func(m battle.Match) bool {
		for _, w := range m.Sides()[0].Closed {
			require.InDelta(t, 0, geom.Wrap(w.Heading-w.Aims[0]), 1e-6, "the starter is a circular mean gun")
			if w.Outcome == wave.Hit {
				hits++
			}
		}
		return true
	})
	assert.Greater(t, hits, 10)
}
