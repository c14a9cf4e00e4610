package screen_test

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/control"
	"deflection/render/internal/field"
	"deflection/render/internal/screen"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

// user works a screen as the window would, and keeps its latest glyphs in place of pixels.
type user struct {
	*screen.Screen
	size   image.Point
	clip   image.Rectangle
	glyphs []placed
}

type placed struct {
	mask *image.Alpha
	at   image.Point
	clip image.Rectangle
}

func (u *user) Clip(r image.Rectangle) { u.clip = r }
func (u *user) Quad(*shape.Quad)       {}
func (u *user) Glyph(mask *image.Alpha, at image.Point, _ shape.Colour) {
	u.glyphs = append(u.glyphs, placed{mask, at, u.clip})
}

func at(round, tick int) timeline.Moment { return timeline.Moment{Round: round, Tick: tick} }

func sit(t testing.TB, choice scenarios.Choice, m timeline.Moment) *user {
	t.Helper()
	catalogue := scenarios.Builtin()
	stage, err := choice.Stage(catalogue, 1)
	require.NoError(t, err)
	session := &control.Session{Catalogue: catalogue, Choice: choice, Battle: 1, Stage: stage, Layers: field.DefaultLayers(), Selected: 1}
	require.NoError(t, session.Start(m.Round, &m.Tick, 0))
	t.Cleanup(session.Close)
	u := &user{Screen: screen.New(session), size: image.Pt(1280, 800)}
	u.Copy = func(string) string { return "copied" }
	u.Save = func(image.Point, float64) string { return "saved" }
	u.press()
	return u
}

func (u *user) do(in screen.Input) {
	u.Update(in, 0)
	u.Settle()
	u.glyphs = u.glyphs[:0]
	u.Draw(u, u.size, 1)
}

var away = geom.Vec{X: -1, Y: -1}

func (u *user) press(keys ...screen.Key) { u.do(screen.Input{Keys: keys, Pointer: away}) }

func (u *user) write(text string) { u.press([]screen.Key(text)...) }

// drag presses at the first point and lets go at the last. With one point it is a click.
func (u *user) drag(points ...geom.Vec) {
	for i, p := range points {
		u.do(screen.Input{Pointer: p, Pressed: i == 0, Down: true})
	}
	u.do(screen.Input{Pointer: points[len(points)-1]})
}

var circler = scenarios.Choice{Source: "testdata/circler.toml"}

func TestKeysMoveThroughTime(t *testing.T) {
	u := sit(t, circler, at(1, 100))
	u.press(screen.Right, screen.Right, screen.Left)
	assert.Equal(t, "Deflection: testdata/circler.toml - round 1, tick 101", u.Title())
	u.do(screen.Input{Keys: []screen.Key{screen.Left}, Shift: true})
	assert.Equal(t, at(1, 91), u.Frame.Moment)
	u.press(screen.PageDown)
	assert.Equal(t, at(2, 0), u.Frame.Moment)
	u.press(screen.Down)
	assert.Equal(t, timeline.Fired, u.Stop.Kind)
	u.press('M') // with Caps Lock
	assert.Equal(t, timeline.Missed, u.Stop.Kind)
	assert.Equal(t, u.Pinned().Closed, u.Frame.Tick)
	u.press(screen.Escape, screen.PageUp, screen.PageUp, screen.End)
	assert.Nil(t, u.Pinned())
	assert.Equal(t, at(1, u.Round.Last), u.Frame.Moment)

	u.press(screen.Home, '+', ' ')
	u.Update(screen.Input{}, time.Second/2)
	assert.Equal(t, at(1, 30), u.Frame.Moment)
	assert.NotContains(t, u.Title(), "tick")
}

func TestEachLayerAndBreakpointHasItsOwnKey(t *testing.T) {
	u := sit(t, circler, at(1, 100))
	for layer := range field.LayerCount {
		want := u.Layers
		want[layer] = !want[layer]
		u.press(screen.Key(layer.Legend().Key))
		assert.Equal(t, want, u.Layers)
	}
	u.write("1374")
	u.drag(u.Hotspot("Pause when a bot drives into a wall").Centre())
	assert.Equal(t, control.Breaks{timeline.Fired: true, timeline.Missed: true, timeline.RoundEnd: true}, u.Breaks)
}

func TestButtonsAndTheTimeline(t *testing.T) {
	u := sit(t, circler, at(1, 100))
	u.drag(u.Hotspot("Back one tick").Centre())
	assert.Equal(t, at(1, 99), u.Frame.Moment)
	u.drag(u.Hotspot("Next round").Centre())
	assert.Equal(t, at(2, 0), u.Frame.Moment)

	ruler := u.Hotspot("Play or pause").Bottom() + 38
	u.drag(geom.Vec{X: 200, Y: ruler}, geom.Vec{X: 511, Y: 100})
	assert.InDelta(t, u.Round.Last/2, u.Frame.Tick, 2)
	u.drag(geom.Vec{X: 200, Y: ruler}, geom.Vec{X: 5000})
	assert.Equal(t, at(2, u.Round.Last), u.Frame.Moment)

	for x := 80.0; u.Pinned() == nil && x < 900; x += 4 {
		u.drag(geom.Vec{X: x, Y: ruler + 17})
	}
	require.NotNil(t, u.Pinned(), "the lane holds marks")
	assert.Equal(t, u.Stop.Tick, u.Frame.Tick)
}

func TestClickingPinsABulletOrAWave(t *testing.T) {
	u := sit(t, circler, at(1, 52))
	require.Len(t, u.Frame.Bullets, 2)
	u.drag(u.Point(u.Frame.Bullets[1].Pos))
	assert.Same(t, u.Round.Shots[1], u.Pinned())
	first := u.Round.Shots[0]
	u.drag(u.Point(first.Origin.Project(first.Bearing-0.3, first.Radius(52))))
	assert.Same(t, first, u.Pinned())
	u.drag(u.Point(geom.Vec{X: 780, Y: 580}))
	assert.Nil(t, u.Pinned())
}

func TestZoomKeepsThePointUnderTheMouseAndDraggingPans(t *testing.T) {
	u := sit(t, circler, at(1, 52))
	place, other := geom.Vec{X: 300, Y: 200}, geom.Vec{X: 310, Y: 200}
	start, gap := u.Point(place), u.Point(other).X-u.Point(place).X
	u.do(screen.Input{Pointer: start, Wheel: 4})
	assert.InDelta(t, 0, u.Point(place).DistanceTo(start), 1e-6)
	assert.InDelta(t, 2*gap, u.Point(other).X-start.X, 1e-6)
	moved := start.Add(geom.Vec{X: 40, Y: -25})
	u.drag(start, moved)
	assert.InDelta(t, 0, u.Point(place).DistanceTo(moved), 1e-6)
	u.press('f')
	assert.Equal(t, start, u.Point(place))
}

func TestMenusPickCompleteAndTakeSpecs(t *testing.T) {
	u := sit(t, circler, at(2, 50))
	u.write("gcircular")
	u.press(screen.Enter)
	assert.Equal(t, "circular", u.Gun())
	u.write("gcircular_m")
	u.press(screen.Tab, screen.Backspace, screen.Backspace, '4', screen.Enter)
	u.press(']')
	assert.Equal(t, "circular_mean(window=5)", u.Gun())
	u.drag(u.Hotspot("A shorter window").Centre())
	assert.Equal(t, "circular_mean(window=4)", u.Gun())
	u.write("a")
	u.press(screen.Enter)
	assert.Equal(t, []string{"head_on"}, u.Ghosts())
	u.write("rcircle(speed=99)")
	u.press(screen.Enter)
	require.ErrorContains(t, u.Problem, "speed")
	u.press(screen.Escape)
	require.NoError(t, u.Problem)
	assert.Equal(t, at(2, 50), u.Frame.Moment)
	assert.Equal(t, field.DefaultLayers(), u.Layers, "typing in a menu toggles nothing")
}

func TestTheScenarioMenuOpensOnThePresentOne(t *testing.T) {
	u := sit(t, scenarios.Choice{Source: "hunt"}, at(1, 50))
	u.press('o', screen.Enter)
	require.NoError(t, u.Problem)
	assert.Equal(t, "hunt", u.Stage.Title)
}

func TestPowerChangesTheConeBeforeTheMatchIsPlayedAgain(t *testing.T) {
	u := sit(t, circler, at(1, 52))
	assert.InDelta(t, math.Asin(8.0/14), u.Cone().Classic.Forward, 1e-9)
	u.Update(screen.Input{Keys: []screen.Key("............"), Pointer: away}, 0)
	u.Draw(u, u.size, 1)
	assert.InDelta(t, math.Asin(8.0/11), u.Cone().Classic.Forward, 1e-9)
	u.press()
	assert.Equal(t, 3.0, u.Round.Shots[0].Power)

	slider := u.Hotspot("Bullet power")
	u.drag(slider.Centre(), geom.Vec{})
	assert.Equal(t, engine.MinPower, u.Round.Shots[0].Power)
	u.drag(u.Hotspot("Type a power").Centre())
	u.press(screen.Enter)
	assert.Contains(t, u.Command(), "--power auto")
}

func TestDraggingATankRestartsTheRoundFromThere(t *testing.T) {
	u := sit(t, circler, at(2, 52))
	gunner, target := u.Frame.Bots[0].Pos, u.Frame.Bots[1].Pos
	to := geom.Vec{X: 700, Y: 100}
	u.do(screen.Input{Pointer: u.Point(target)})
	u.drag(u.Point(target), u.Point(gunner), u.Point(to))
	assert.Equal(t, at(2, 0), u.Frame.Moment)
	assert.Equal(t, to, u.Frame.Bots[1].Pos)
	assert.Equal(t, gunner, u.Frame.Bots[0].Pos)

	u.drag(u.Hotspot("Drag to turn").Centre(), u.Point(geom.Vec{X: 500, Y: 100}))
	assert.Equal(t, geom.Radians(270), u.Frame.Bots[1].Heading)
	assert.Contains(t, u.Command(), "--start 1=700,100,270 ")

	u.do(screen.Input{Pointer: u.Point(to)})
	u.drag(u.Point(to), u.Point(geom.Vec{X: 5000, Y: -90}), u.Point(gunner))
	require.NoError(t, u.Problem)
	assert.Equal(t, geom.Vec{X: 782, Y: 18}, u.Frame.Bots[1].Pos, "it stays on the field, and off the other tank")
	u.drag(u.Hotspot("Start the tanks where").Centre())
	assert.Empty(t, u.Choice.Starts)
}

func TestTheViewOfAVastFieldFollowsTheTanks(t *testing.T) {
	for _, tick := range []int{0, 600} {
		u := sit(t, scenarios.Choice{Source: "claim-05-escape"}, at(1, tick))
		a, b := u.Point(u.Frame.Bots[0].Pos), u.Point(u.Frame.Bots[1].Pos)
		assert.InDelta(t, 250, a.DistanceTo(b), 50)
		assert.InDelta(t, 0, a.Add(b).Scale(0.5).DistanceTo(geom.Vec{X: 576, Y: 340}), 30)
	}
}

func TestAnyInputAtAnySizeLeavesTheScreenWorking(t *testing.T) {
	keys := slices.Concat([]screen.Key(" +-mwzxf?[]{}gar137é(,.qulkn90"), []screen.Key{
		screen.Left, screen.Right, screen.Up, screen.Down, screen.PageUp, screen.PageDown, screen.Home, screen.End,
		screen.Enter, screen.Escape, screen.Backspace, screen.Delete, screen.Tab,
	})
	sizes := []image.Point{{1280, 800}, {200, 2000}, {3000, 200}}
	inputs := rapid.Custom(func(t *rapid.T) screen.Input {
		return screen.Input{
			Keys: rapid.SliceOfN(rapid.SampledFrom(keys), 0, 3).Draw(t, "keys"), Shift: rapid.Bool().Draw(t, "shift"),
			Pointer: geom.Vec{X: float64(40 * rapid.IntRange(-1, 33).Draw(t, "x")), Y: float64(20 * rapid.IntRange(-1, 41).Draw(t, "y"))},
			Pressed: rapid.Bool().Draw(t, "pressed"), Down: rapid.Bool().Draw(t, "down"), Wheel: float64(rapid.IntRange(-9, 9).Draw(t, "wheel")),
		}
	})
	for i, size := range sizes {
		u := sit(t, circler, at(1, 52))
		u.size = size
		for seed := range 400 {
			in := inputs.Example(1000*i + seed)
			if u.Update(in, 20*time.Millisecond); seed%2 == 0 {
				u.press()
				require.NotEmpty(t, u.glyphs)
			}
			require.Equal(t, u.Round.Number, u.Frame.Round)
		}
	}
}
