package timeline

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/dueltest"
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
			assert.Equal(t, s.Aims[2].Heading, s.Aims[4].Heading, "the ghost is the same gun as a member")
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

func TestErrorRunsFromTheNearerEdgeOfTheHitInterval(t *testing.T) {
	s := Shot{Interval: wave.Interval{Low: 0.25, High: 0.5}}
	s.Direction = 1
	for heading, want := range map[float64]float64{0: -0.25, 0.3: 0, 1: 0.5} {
		assert.Equal(t, want, s.Error(heading))
	}
}

func TestAGhostIsDrawnAndExplainedAsIfItWereTheGun(t *testing.T) {
	guns := []string{"best_of(circular_mean, head_on)", "circular_mean", "linear"}
	haunted, _ := visit(t, open(t, stageOf(t, scenarios.Choice{Source: "hunt", Guns: guns}, probe{})), Moment{1, 0})
	alone, _ := visit(t, open(t, stageOf(t, scenarios.Choice{Source: "hunt", Guns: guns[2:]}, probe{})), Moment{1, 0})
	for i, s := range haunted.Shots[:8] {
		assert.Equal(t, alone.Shots[i].Aiming.Sketch.Predicted(), s.Aiming.Ghosts[1].Predicted())
		assert.Equal(t, alone.Shots[i].Aims[0].Why.String(), s.GhostAim(1).Why.String())
		mean := s.Aiming.Ghosts[0].Estimate
		assert.Equal(t, 10, mean.Window)
		assert.InDelta(t, geom.Wrap(s.Seen.Heading-s.Past[len(s.Past)-11].Heading)/10, mean.Turn, 1e-9)
		assert.InDelta(t, s.Seen.Velocity, s.Aiming.Ghosts[1].Estimate.Velocity, 1e-9)
	}
}

func TestALongPushIsOneMark(t *testing.T) {
	source := scenarioFile(t, "[[bot]]\n[[bot]]\nx = 700\ny = 300\nheading = 90\nmover = 'route(drive(100000))'")
	round, _ := visit(t, open(t, stageOf(t, scenarios.Choice{Source: source}, probe{})), Moment{1, 0})
	assert.Greater(t, round.Marks[1].Tick, 30, "the route pushes until it backs off")
	assert.Equal(t, Mark{Kind: HitWall, Tick: 14, Bot: 1, At: geom.Vec{X: 782, Y: 300}}, round.Marks[0])
}

func TestInAReplayAGhostKeepsToItsOwnSketchAndHasTheLog(t *testing.T) {
	ghost := probe{paint: func(_ *bot.View, c bot.Canvas) {
		c.Box(geom.Vec{X: 1}, bot.Ink{Layer: bot.Prediction})
		c.Print("here")
	}}
	stage := stageOf(t, scenarios.Choice{Source: "../../../internal/record/testdata/records/diamond-vs-crazy.xml.gz", Guns: []string{"probe"}}, ghost)
	_, frame := visit(t, open(t, stage), Moment{1, 2})
	assert.Empty(t, frame.Sides[0].Sketch.Strokes)
	assert.Equal(t, []geom.Vec{{X: 1}}, frame.Sides[0].Ghosts[0].Predicted())
	assert.Equal(t, []Line{{0, 0, "here"}, {1, 0, "here"}, {2, 0, "here"}}, frame.Log)
}

func TestTheGhostsOfARobotDrawTheAimThatTheyMade(t *testing.T) {
	dueltest.NeedRobots(t)
	for _, choice := range []scenarios.Choice{
		{Source: "hunt", Bots: []string{"sample.Crazy"}, Guns: []string{"best_of(circular_mean)"}, Rounds: new(1)},
		{Source: "hunt", Guns: []string{"sample.Fire", "circular_mean"}, Rounds: new(1)},
	} {
		round, _ := visit(t, open(t, stageOf(t, choice, probe{})), Moment{1, 0})
		require.NoError(t, round.Fault)
		require.NotEmpty(t, round.Shots)
		for _, s := range round.Shots {
			predicted := s.Aiming.Ghosts[0].Predicted()
			require.Len(t, predicted, 1)
			assert.InDelta(t, 0, geom.Wrap(s.Origin.BearingTo(predicted[0])-s.GhostAim(0).Heading), 1e-4)
			assert.False(t, s.Aims[0].Why.Predicted)
			assert.Empty(t, s.Aiming.Ranks, "a ghost's virtual guns are not the robot's")
		}
	}
}
