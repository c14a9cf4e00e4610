package movers_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/internal/dueltest"
)

// extremes has parameters that make a mover likelier to meet a wall or the enemy.
var extremes = []string{
	"walls(2)", "circle(8, 0)", "circle(8, 1)", "circle(3, -7)", "oscillate(200)", "oscillate(8, 3)",
	"weave(1, 80)", "weave(40, 80)", "weave(10000, 60)", "weave(angle=0)", "random_walk(8)",
	"random_orbit(0, 0)", "random_orbit(0, 5000)", "random_orbit(0.3, 100)", "stop_and_go(1000, 0)",
	"surfer(distance=100)", "route(drive(300), turn(90))", "route(arc(360))", "route(drive(9000))",
}

// A mover that hangs on a wall or on the shooter would make every gun look good.
func TestNoMoverStandsStillOrRubsAWallForLong(t *testing.T) {
	for _, mover := range append(dueltest.Movers(), extremes...) {
		if mover == "still" || mover == "ram" {
			continue
		}
		t.Run(mover, func(t *testing.T) {
			t.Parallel()
			for _, field := range [][2]int{{800, 600}, {200, 200}, {400, 400}, {200, 1500}, {3000, 3000}} {
				const duel = "rounds = 12\narena = {width = %d, height = %d}\nbot = [{gun = 'escape_lead(factor=1.5)'}, {mover = %q}]"
				still, bumps := worstSpell(t, dueltest.Parse(t, duel, field[0], field[1], mover))
				assert.LessOrEqual(t, bumps, 45, "ticks in 100 against a wall or the enemy, on %v", field)
				// These two stand by choice: one waits for a shot, and the other for a wave to pass.
				if !strings.HasPrefix(mover, "stop_and_go") && !strings.HasPrefix(mover, "surfer") {
					assert.LessOrEqual(t, still, 35, "ticks in a row at rest, on %v", field)
				}
			}
		})
	}
}

// worstSpell returns the second bot's most ticks in a row at rest, and its most bumps in any 100 ticks.
func worstSpell(t *testing.T, setup *battle.Setup) (mostStill, mostBumps int) {
	t.Helper()
	var lastMoved int
	var bumps []int
	dueltest.Step(t, setup, func(b *battle.Battle) {
		s := b.State()
		if s.Tick == 0 {
			bumps = nil
		}
		if s.Tick == 0 || s.Bots[1].Velocity != 0 || s.Bots[1].Energy == 0 {
			lastMoved = s.Tick
		}
		for _, e := range s.Events {
			if e.Bot == 1 && (e.Kind == engine.HitWall || e.Kind == engine.Rammed) {
				bumps = append(bumps, s.Tick)
			}
		}
		bumps = slices.DeleteFunc(bumps, func(tick int) bool { return tick <= s.Tick-100 })
		mostStill = max(mostStill, s.Tick-lastMoved)
		mostBumps = max(mostBumps, len(bumps))
	})
	return mostStill, mostBumps
}

func TestWeaveHardlyTouchesAWallInTheChallenge(t *testing.T) {
	var ticks, onWall int
	dueltest.Step(t, dueltest.Parse(t, "rounds = 200\nbot = [{gun = 'head_on'}, {mover = 'weave'}]"), func(b *battle.Battle) {
		ticks++
		if !b.State().Arena.Inside(b.State().Bots[1].Pos, engine.HalfBot+1) {
			onWall++
		}
	})
	assert.Less(t, float64(onWall)/float64(ticks), 0.002)
}
