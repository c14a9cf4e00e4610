package timeline

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/scenarios"
)

func TestAShotKeepsTheAimsThatWereMadeForIt(t *testing.T) {
	for _, cooling := range []float64{0.1, 5} { // a gun that cools at once aims one shot as the last leaves
		source := scenarioFile(t, fmt.Sprintf("[arena]\ngun_cooling = %v\n[[bot]]\npower = 0.5\n[[bot]]\nmover = 'random_orbit'", cooling))
		guns := []string{"best_of(head_on, linear, circular_mean)", "linear"}
		round, last := visit(t, open(t, stageOf(t, scenarios.Choice{Source: source, Guns: guns}, probe{})), Moment{1, End})
		ghostHits, changes := 0, 0
		for i, s := range round.Shots {
			inUse := 1 + slices.Index([]string{"head_on", "linear", "circular_mean"}, s.AimedBy)
			assert.InDelta(t, 0, geom.Wrap(s.Aims[inUse].Heading-s.Aims[0].Heading), 1e-9)
			assert.InDelta(t, 0, s.Lead(s.Aims[1].Heading), 1e-9)
			assert.Equal(t, s.Aims[2], s.Aims[4], "the ghost is the same gun as a member")
			assert.Equal(t, s.Outcome == wave.Hit, s.Aims[0].Verdict == wave.Hit)
			assert.Equal(t, round.frame(Moment{1, s.Tick - 2}).Bots[1].Body, s.Path[0])
			assert.Same(t, s, round.Shot(0, i+1))
			if s.Aims[4].Verdict == wave.Hit {
				ghostHits++
			}
			if i > 0 && s.AimedBy != round.Shots[i-1].AimedBy {
				changes++
			}
		}
		assert.Equal(t, []int{ghostHits}, last.Sides[0].Stats.GhostHits)
		assert.Positive(t, changes)
		assert.Len(t, slices.DeleteFunc(slices.Clone(round.Marks), func(m Mark) bool { return m.Kind != Switched }), changes)
	}
}

// The first shot leaves on tick 31, from 400 south of a target that starts eastward.
func TestExplanations(t *testing.T) {
	for _, c := range []struct {
		gun, steps string
		x          int
		want       string
	}{
		{"linear", "drive(3000)", 400, `^The aim was good`},
		{"head_on", "drive(3000)", 400, `° behind: the target kept about its course and speed, and the gun led it too little`},
		{"linear", "drive(280), drive(-3000)", 400, `° ahead: the target reversed 1\d ticks after the shot`},
		{"linear", "drive(280), wait(500)", 400, `° ahead: the target came to a stop`},
		{"head_on", "drive(3000)", 1700, `the target hit a wall \d+ ticks after the shot`},
		{"linear", "wait(35), drive(3000)", 600, `° behind: the target was at rest when the gun aimed, and then drove off`},
		{"linear", "drive(20), wait(30), drive(-3000)", 600, `° ahead: .* drove back the way it had come`},
		{"linear", "arc(-3000, 130)", 500, `the target turned \d+° to the left`},
	} {
		source := scenarioFile(t, fmt.Sprintf(`[arena]
width = 2000
height = 1200
[[bot]]
x = %d
y = 300
heading = 0
gun = %q
[[bot]]
x = %d
y = 700
heading = 90
mover = "route(%s, loop=false)"`, c.x+100, c.gun, c.x, c.steps))
		round, _ := visit(t, open(t, stageOf(t, scenarios.Choice{Source: source}, probe{})), Moment{1, 0})
		require.NotEmpty(t, round.Shots)
		assert.Regexp(t, c.want, round.Shots[0].Explain(), "%s against %s", c.gun, c.steps)
	}
}

func TestExplanationsOfWhatGotInTheWay(t *testing.T) {
	onTarget := Shot{Reached: true, Interval: wave.Interval{Low: -0.1, High: 0.1}, Aims: []Aim{{Verdict: wave.Hit}}, Outcome: wave.Intercepted}
	assert.Contains(t, onTarget.Explain(), "good, but an enemy bullet")
	onTarget.Outcome, onTarget.Aims[0].Verdict = wave.Wall, wave.Wall
	assert.Contains(t, onTarget.Explain(), "met the wall")
	onTarget.Outcome, onTarget.Reached = wave.Miss, false
	assert.Contains(t, onTarget.Explain(), "round ended")
}

func TestErrorRunsFromTheNearerEdgeOfTheHitInterval(t *testing.T) {
	s := Shot{Interval: wave.Interval{Low: 0.25, High: 0.5}}
	s.Direction = 1
	for heading, want := range map[float64]float64{0: -0.25, 0.3: 0, 1: 0.5} {
		assert.Equal(t, want, s.Error(heading))
	}
}

func TestALongPushIsOneMark(t *testing.T) {
	source := scenarioFile(t, "[[bot]]\n[[bot]]\nx = 700\ny = 300\nheading = 90\nmover = 'route(drive(100000))'")
	round, _ := visit(t, open(t, stageOf(t, scenarios.Choice{Source: source}, probe{})), Moment{1, 0})
	assert.Greater(t, round.Marks[1].Tick, 30, "the route pushes until it backs off")
	assert.Equal(t, Mark{Kind: HitWall, Tick: 14, Bot: 1, At: geom.Vec{X: 782, Y: 300}}, round.Marks[0])
}
