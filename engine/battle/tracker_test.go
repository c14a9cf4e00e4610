package battle_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/dueltest"
)

const shootout = "rounds = 6\nbot = [{gun = 'linear', mover = 'random_orbit', power = 1}, {gun = 'head_on', mover = 'random_orbit', power = 1}]"

// pupil is a gun with a fixed lead, which hands its waves to a test.
type pupil struct {
	lead         float64
	learn, study func(w *bot.Wave)
}

func (g pupil) Aim(_ *bot.View, s bot.Shot) float64 { return s.HeadingAt(g.lead) }
func (g pupil) Learn(w *bot.Wave)                   { g.learn(w) }
func (g pupil) Study(w *bot.Wave)                   { g.study(w) }

func recipe(g bot.Gun) bot.Recipe[bot.Gun] { return bot.Recipe[bot.Gun]{New: bot.Stateless(g)} }

func ignore(*bot.Wave) {}

func TestEachGunLearnsFromItsOwnAim(t *testing.T) {
	setup, hits := dueltest.Parse(t, shootout), map[float64]int{}
	gun := func(lead float64) bot.Recipe[bot.Gun] {
		return recipe(pupil{lead: lead, study: ignore, learn: func(w *bot.Wave) {
			require.InDelta(t, lead, w.Lead(w.Heading), 1e-9)
			if w.Outcome != wave.Intercepted {
				require.Equal(t, w.Hits(w.Heading), w.Outcome == wave.Hit)
			}
			if w.Outcome == wave.Hit {
				hits[lead]++
			}
		}})
	}
	setup.Bots[0].Gun, setup.Bots[0].Ghosts = gun(0), []bot.Recipe[bot.Gun]{gun(0.1), gun(-0.2)}
	require.NoError(t, battle.Run(setup, 1, battle.Observer{Shot: func(_ int, w *battle.Wave) {
		require.InDelta(t, 0, w.Lead(w.Heading), 1e-9, "an onlooker still sees the real gun's")
	}}))
	assert.Len(t, hits, 3)
}

func TestEveryTickSendsOneWaveThatKnowsNoMoreThanAGunCould(t *testing.T) {
	setup := dueltest.Parse(t, shootout)
	setup.Rounds = 1
	var ticks []int
	var path []engine.Body // of the shooter, by tick
	note := func(w *bot.Wave) {
		require.Equal(t, w.Tick-2, w.Target.Tick())
		require.Equal(t, path[w.Tick-1].Pos, w.Origin)
		require.Equal(t, 1.0, w.Power)
		ticks = append(ticks, w.Tick)
	}
	setup.Bots[0].Gun = recipe(pupil{learn: note, study: note})
	dueltest.Step(t, setup, func(b *battle.Battle) { path = append(path, b.State().Bots[0].Body) })
	slices.Sort(ticks)
	for i, tick := range ticks[:300] {
		require.Equal(t, i+2, tick)
	}
}

// witness is a mover that stands still, and counts the bullets that it is shown.
type witness struct{ headings *[]float64 }

func (witness) Move(*bot.View) bot.Drive               { return bot.Drive{} }
func (m witness) Witness(_ *bot.Shot, heading float64) { *m.headings = append(*m.headings, heading) }

func TestAMoverSeesABulletOnlyAsItEndsAndThenForgetsIt(t *testing.T) {
	setup := dueltest.Parse(t, shootout)
	var shown, want []float64
	setup.Bots[1].Mover.New = bot.Stateless[bot.Mover](witness{&shown})
	setup.Bots[0].Mover = dueltest.Parse(t, "bot = [{}, {}]").Bots[0].Mover
	setup.Bots[0].Power = dueltest.Parse(t, "bot = [{power = 0.7}, {}]").Bots[0].Power
	kinds := map[engine.EventKind]int{}
	dueltest.Step(t, setup, func(b *battle.Battle) {
		for _, e := range b.State().Events {
			if e.Bot == 0 && (e.Kind == engine.BulletHit || e.Kind == engine.BulletIntercepted) {
				want = append(want, e.Bullet.Heading)
				kinds[e.Kind]++
			}
		}
		threats := []*bot.Shot{}
		for _, w := range b.Sides()[0].Waves {
			if w.Outcome != wave.Hit && w.Outcome != wave.Intercepted {
				threats = append(threats, &w.Shot)
			}
		}
		require.True(t, slices.Equal(threats, b.Sides()[1].View.Incoming), "round %d, tick %d", b.Round(), b.State().Tick)
	})
	assert.Equal(t, want, shown)
	assert.Positive(t, kinds[engine.BulletHit])
}

func TestARoundStartsWithNoWavesAndEndsWithAllClosed(t *testing.T) {
	fired, closed := 0, 0
	dueltest.Step(t, dueltest.Parse(t, shootout), func(b *battle.Battle) {
		side := b.Sides()[0]
		if b.State().Tick == 0 {
			require.Equal(t, battle.Tally{}, side.Tally)
			require.Empty(t, side.Closed)
		}
		closed += len(side.Closed)
		for _, e := range b.State().Events {
			if e.Kind == engine.Fired && e.Bot == 0 {
				fired++
			}
		}
		require.Equal(t, fired, side.View.ShotID)
		if b.State().Over() {
			require.Equal(t, fired, closed)
			require.Empty(t, b.Sides()[1].View.Incoming)
		}
	})
}

func TestABotSeesItsOwnBulletsUntilTheyEndOrPass(t *testing.T) {
	setup := dueltest.Parse(t, `rounds = 3
bot = [{gun = "linear", mover = "random_orbit", power = 1}, {gun = "head_on", mover = "random_orbit", power = 2}]`)
	seen := 0
	dueltest.Step(t, setup, func(b *battle.Battle) {
		state := b.State()
		for i, side := range b.Sides() {
			var want, got []float64
			for _, bullet := range state.Bullets {
				if bullet.Owner == i && slices.ContainsFunc(side.Waves, func(f *battle.Wave) bool { return f.BulletID == bullet.ID }) {
					want = append(want, bullet.Pos.X, bullet.Pos.Y)
				}
			}
			for _, bullet := range side.View.Outgoing() {
				pos := bullet.Origin.Project(bullet.Heading, bullet.Radius(state.Tick))
				got = append(got, pos.X, pos.Y)
			}
			require.Len(t, got, len(want))
			require.InDeltaSlice(t, want, got, 1e-9)
			seen += len(got)
		}
	})
	assert.Greater(t, seen, 1000)
}
