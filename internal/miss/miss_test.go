package miss_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/miss"
	"deflection/scenarios"
)

// shot is a wave as it closes, with what the test has recorded of its target since the aim.
type shot struct {
	*battle.Wave
	path []engine.Body
	wall []bool // by the engine's own events
}

// play visits the first bot's waves until visit returns false.
func play(t testing.TB, choice scenarios.Choice, visit func(s shot) bool) {
	t.Helper()
	stage, err := choice.Stage(scenarios.Builtin(), 1)
	require.NoError(t, err)
	match, err := stage.Start()
	require.NoError(t, err)
	defer match.Close()
	var path []engine.Body
	var wall []bool
	for going := true; going; {
		state := match.State()
		path = append(path[:state.Tick], state.Bots[1].Body)
		wall = append(wall[:state.Tick], slices.ContainsFunc(state.Events, func(e engine.Event) bool { return e.Kind == engine.HitWall && e.Bot == 1 }))
		for _, w := range match.Sides()[0].Closed {
			if w.Reached() && !visit(shot{w, path[w.Tick-2 : miss.Met(&w.Wave)+1], wall[w.Tick-2:]}) {
				return
			}
		}
		going, err = match.Step()
		require.NoError(t, err)
	}
}

// The gun aims its first shot on tick 29, from 400 south of a target that starts eastward.
func TestCausesThatAreKnownByConstruction(t *testing.T) {
	for _, c := range []struct {
		gun, steps string
		x          int
		cause      miss.Cause
		want       string
	}{
		{"linear", "drive(3000)", 400, miss.None, `^The aim was good`},
		{"linear", "drive(280), drive(-3000)", 400, miss.Reversed, `ahead: the target reversed 1\d ticks after the shot`},
		{"linear", "drive(280), wait(500)", 400, miss.Stopped, `ahead: the target came to a stop`},
		{"linear", "wait(35), drive(3000)", 600, miss.ChangedSpeed, `behind: the target was at rest when the gun aimed, and then drove off`},
		{"linear", "wait(26), drive(3000)", 600, miss.ChangedSpeed, `behind: the target sped up after the gun had aimed`},
		{"linear", "arc(1, 14000), arc(90, 120), drive(3000)", 400, miss.Turned, `the target turned 9\d° to the right after the gun had aimed`},
		{"linear", "arc(-3000, 130)", 500, miss.TurnEstimate, `expected a straight line, but the target was turning 3\.5° a tick to the left`},
		{"circular", "wait(17), arc(-60, 120), drive(3000)", 500, miss.Turned, `expected the target to turn \d+° to the left, but it turned \d\d° to the left`},
		{"linear_mean(20)", "wait(20), drive(3000)", 500, miss.SpeedEstimate, `behind: the mean lagged behind a target that had sped up.* of 2\.2, .* at 8\.0`},
		{"circular_mean(20)", "drive(130), wait(500)", 500, miss.SpeedEstimate, `ahead: the mean lagged behind a target that had slowed.* at 0\.0`},
		{"circular_mean(25)", "drive(100), drive(-3000)", 600, miss.SpeedEstimate, `the mean lagged behind a reversal`},
		{"circular_mean(25)", "arc(-70, 120), drive(3000)", 300, miss.TurnEstimate, `the mean gave a turn of 2\.\d° a tick to the left, but the target was not turning`},
		{"linear_mean(25)", "arc(-70, 120), drive(3000)", 300, miss.TurnEstimate, `the mean lagged behind a turn. Its course was \d\d° to the right`},
		{"best_of(linear, head_on)", "arc(-3000, 130)", 500, miss.TurnEstimate, `expected a straight line`},
		{"head_on", "drive(3000)", 400, miss.Steady, `behind\. The target kept its speed, and held its course`},
		{"head_on", "drive(3000), wait(500)", 1650, miss.HitWall, `behind\. The target hit a wall \d+ ticks after the shot`},
		{"head_on", "drive(280), turn(90), drive(3000)", 400, miss.Turned, `\. The target stopped for \d+ ticks, and turned 90° to the right`},
		{"head_on", "wait(27), drive(200), wait(500)", 400, miss.ChangedSpeed, `behind\. The target sped up from \d\.0 to as much as 8\.0`},
		{"escape_lead", "wait(500)", 400, miss.Steady, `\. The target stood still`},
	} {
		source := filepath.Join(t.TempDir(), "test.toml")
		text := "[arena]\nwidth = 2000\nheight = 1600\n[[bot]]\nx = %d\ny = 300\nheading = 0\n[[bot]]\nx = %d\ny = 700\nheading = 90\n"
		require.NoError(t, os.WriteFile(source, fmt.Appendf(nil, text, c.x+100, c.x), 0o666))
		var fired, ghost miss.Explanation
		play(t, scenarios.Choice{Source: source, Guns: []string{c.gun, c.gun}, Movers: []string{"route(" + c.steps + ")"}}, func(s shot) bool {
			var x miss.Explainer
			fired, ghost = x.Explain(s.Wave, miss.Fired), x.Explain(s.Wave, 0)
			return false
		})
		assert.Equal(t, c.cause, fired.Cause, "%s against %s: %s", c.gun, c.steps, fired)
		assert.Regexp(t, c.want, fired.String(), "%s against %s", c.gun, c.steps)
		assert.Equal(t, fired.String(), ghost.String())
	}
}

// facts are measured on a recorded path, apart from the package's own sums.
type facts struct {
	shot
	speeds, turns  []float64 // turns are in degrees since the aim
	mean, velocity float64   // the mean speed, and the mean velocity
}

func factsOf(s shot) facts {
	f := facts{shot: s, speeds: []float64{math.Abs(s.path[0].Velocity)}, turns: []float64{0}}
	for i, b := range s.path[1:] {
		f.speeds = append(f.speeds, math.Abs(b.Velocity))
		f.turns = append(f.turns, f.turns[i]+geom.Degrees(geom.Wrap(b.Heading-s.path[i].Heading)))
		f.velocity += b.Velocity / float64(len(s.path)-1)
		f.mean += math.Abs(b.Velocity) / float64(len(s.path)-1)
	}
	return f
}

func (f facts) reversesAt(tick int) bool {
	return slices.ContainsFunc(f.path[:tick], func(b engine.Body) bool { return b.Velocity*f.path[tick].Velocity < 0 })
}

func (f facts) netTurn() float64 { return f.turns[len(f.turns)-1] }

func near(a, b, within float64) bool { return math.Abs(a-b) <= within+1e-9 }

// claims pairs each thing that a sentence can say of the target with a check. Angles to the left are negative.
var claims = map[string]func(f facts, n []float64) bool{
	`reversed # ticks after`: func(f facts, n []float64) bool { return f.reversesAt(int(n[0]) + 2) },
	`reversed just`:          func(f facts, _ []float64) bool { return f.reversesAt(1) || f.reversesAt(2) || f.reversesAt(3) },
	`wall # ticks after`:     func(f facts, n []float64) bool { return f.wall[int(n[0])+2] },
	`wall just as`:           func(f facts, _ []float64) bool { return slices.Contains(f.wall[1:4], true) },
	`came to a stop`:         func(f facts, _ []float64) bool { return f.speeds[0] > 0 && f.speeds[len(f.speeds)-1] == 0 },
	`stopped for # ticks`: func(f facts, n []float64) bool {
		return len(slices.DeleteFunc(slices.Clone(f.speeds), func(v float64) bool { return v > 0 })) == int(n[0])
	},
	`stopped # times`: func(f facts, n []float64) bool {
		stretches := slices.CompactFunc(slices.Clone(f.speeds), func(a, b float64) bool { return (a == 0) == (b == 0) })
		return len(stretches)/2 == int(n[0])
	},
	`stop at the wall`: func(f facts, _ []float64) bool {
		return !slices.Contains(f.wall[1:len(f.path)], true) || f.speeds[0] <= 2
	},
	`stood still`:     func(f facts, _ []float64) bool { return slices.Max(f.speeds) == 0 },
	`drove off`:       func(f facts, _ []float64) bool { return f.speeds[0] == 0 && f.mean > 0 },
	`kept its speed`:  func(f facts, _ []float64) bool { return slices.Max(f.speeds)-slices.Min(f.speeds) < 1 },
	`held its course`: func(f facts, _ []float64) bool { return slices.Max(f.turns)-slices.Min(f.turns) < 10.01 },
	`sped up after`:   func(f facts, _ []float64) bool { return f.mean > f.speeds[0] },
	`slowed after`:    func(f facts, _ []float64) bool { return f.mean < f.speeds[0] },
	`speed changed`:   func(f facts, _ []float64) bool { return slices.Max(f.speeds) > slices.Min(f.speeds) },
	`drove both ways`: func(f facts, _ []float64) bool {
		return slices.ContainsFunc(f.path, func(b engine.Body) bool { return b.Velocity > 0 }) && slices.ContainsFunc(f.path, func(b engine.Body) bool { return b.Velocity < 0 })
	},
	`velocity averaged #`: func(f facts, n []float64) bool { return near(f.velocity, n[0], 0.05) },
	`speed averaged #`:    func(f facts, n []float64) bool { return near(f.mean, n[0], 0.05) },
	`was at #`:            func(f facts, n []float64) bool { return near(f.speeds[0], n[0], 0.05) },
	`from # to as little as #`: func(f facts, n []float64) bool {
		return near(f.speeds[0], n[0], 0.05) && near(slices.Min(f.speeds), n[1], 0.05)
	},
	`from # to as much as #`: func(f facts, n []float64) bool {
		return near(f.speeds[0], n[0], 0.05) && near(slices.Max(f.speeds), n[1], 0.05)
	},
	`its speed from # to #`: func(f facts, n []float64) bool {
		return near(slices.Min(f.speeds), n[0], 0.05) && near(slices.Max(f.speeds), n[1], 0.05)
	},
	`had sped up`: func(f facts, _ []float64) bool { return math.Abs(f.Target.Ago(10).Velocity) < f.speeds[0] },
	`had slowed`:  func(f facts, _ []float64) bool { return math.Abs(f.Target.Ago(10).Velocity) > f.speeds[0] },
	`behind a reversal`: func(f facts, _ []float64) bool {
		return slices.ContainsFunc([]int{1, 2, 3, 4, 5, 6, 7, 8, 9}, func(n int) bool { return f.Target.Ago(n).Velocity*f.path[0].Velocity < 0 })
	},
	`behind a turn`: func(f facts, _ []float64) bool {
		return slices.ContainsFunc([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, func(n int) bool { return f.Target.Ago(n).Turn != 0 })
	},
	`and it did not`: func(f facts, _ []float64) bool {
		return !slices.ContainsFunc(f.path, func(b engine.Body) bool { return b.Velocity*f.path[0].Velocity < 0 })
	},
	`was turning #° a tick`: func(f facts, n []float64) bool { return near(geom.Degrees(f.Target.Now().Turn), n[0], 0.05) },
	`was not turning`:       func(f facts, _ []float64) bool { return near(geom.Degrees(f.Target.Now().Turn), 0, 0.05) },
	`target turned #° after`: func(f facts, n []float64) bool {
		return n[0] != 0 && (near(slices.Max(f.turns), n[0], 0.5) || near(slices.Min(f.turns), n[0], 0.5))
	},
	`(?:it|and) turned #°`: func(f facts, n []float64) bool { return near(f.netTurn(), n[0], 0.5) },
	`both ways, #°`:        func(f facts, n []float64) bool { return near(f.netTurn(), n[0], 0.5) },
	`turned both ways`: func(f facts, _ []float64) bool {
		return !slices.IsSorted(f.turns) && slices.Max(f.turns) > min(f.netTurn(), 0)-1e-9
	},
	`about the same heading`: func(f facts, _ []float64) bool { return math.Abs(f.netTurn()) < 5 },
	`passed #° ahead`: func(f facts, n []float64) bool {
		return near(geom.Degrees(f.Lead(f.Heading)-f.Interval().High), n[0], 0.05)
	},
	`passed #° behind`: func(f facts, n []float64) bool {
		return near(geom.Degrees(f.Interval().Low-f.Lead(f.Heading)), n[0], 0.05)
	},
}

func TestNoSentenceContradictsTheRecordedPath(t *testing.T) {
	left, right := regexp.MustCompile(`([\d.]+°(?: a tick)?) to the left`), regexp.MustCompile(` to the right`)
	patterns, made := map[string]*regexp.Regexp{}, map[string]int{}
	for claim := range claims {
		patterns[claim] = regexp.MustCompile(regexp.MustCompile("#").ReplaceAllLiteralString(claim, `(-?\d+(?:\.\d)?)`))
	}
	var x miss.Explainer
	for _, gun := range []string{"head_on", "linear", "circular", "linear_mean", "circular_mean", "pattern", "guess_factor"} {
		for _, mover := range []string{
			"walls", "circle", "oscillate", "weave", "orbit", "random_orbit", "random_walk", "stop_and_go", "surfer", "ram", "route(drive(900), turn(100))",
		} {
			misses, predicted := 0, 0
			play(t, scenarios.Choice{Source: "duel", Guns: []string{gun}, Movers: []string{mover}, Rounds: new(3)}, func(s shot) bool {
				e := x.Explain(s.Wave, miss.Fired)
				require.Equal(t, s.Outcome == wave.Hit, e.Cause == miss.None)
				if e.Error != 0 && e.Cause != miss.ShotDown {
					misses++
				}
				if e.Predicted {
					predicted++
					require.InDelta(t, e.Error, e.Estimate+e.Afterwards, 1e-9)
					require.Equal(t, e.Cause == miss.SpeedEstimate || e.Cause == miss.TurnEstimate, e.Estimate/e.Error > 0.5, e)
				}
				if gun == "circular" {
					require.InDelta(t, 0, e.Estimate, 1e-9, "it uses the present figures")
				}
				sentence, f := right.ReplaceAllString(left.ReplaceAllString(strings.ReplaceAll(e.String(), "−", "-"), "-$1"), ""), factsOf(s)
				for claim, holds := range claims {
					words := patterns[claim].FindStringSubmatch(sentence)
					if words == nil {
						continue
					}
					var numbers []float64
					for _, word := range words[1:] {
						n, _ := strconv.ParseFloat(word, 64)
						numbers = append(numbers, n)
					}
					made[claim]++
					assert.True(t, holds(f, numbers), "%s against %s, tick %d: %q in: %s", gun, mover, s.Tick, claim, e)
				}
				return true
			})
			if gun == "head_on" || gun == "guess_factor" {
				assert.Zero(t, predicted)
			} else {
				assert.GreaterOrEqual(t, predicted, misses*9/10, "%s against %s has a path", gun, mover)
			}
		}
	}
	for claim := range claims {
		assert.True(t, made[claim] > 0 || claim == "stood still", "no sentence said %q", claim)
	}
}

func TestTwoMissesInRealBattles(t *testing.T) {
	for _, c := range []struct {
		choice scenarios.Choice
		shot   int
		want   string
	}{
		{scenarios.Choice{Source: "claim-06-atan"}, 2, `behind\. The target stopped 2 times, and turned 160° to the right`},
		{scenarios.Choice{Source: "hunt", Guns: []string{"linear_mean"}, Movers: []string{"walls"}}, 5, `the mean lagged behind a target that had sped up`},
	} {
		got := ""
		play(t, c.choice, func(s shot) bool {
			got = new(miss.Explainer).Explain(s.Wave, miss.Fired).String()
			return s.ID+1 != c.shot
		})
		assert.Regexp(t, c.want, got)
	}
}

func BenchmarkExplain(b *testing.B) {
	var x miss.Explainer
	play(b, scenarios.Choice{Source: "duel"}, func(s shot) bool {
		if x.Explain(s.Wave, miss.Fired).Cause != miss.Reversed {
			return true
		}
		for b.Loop() {
			x.Explain(s.Wave, miss.Fired)
		}
		return false
	})
}
