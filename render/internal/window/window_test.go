//go:build linux

package window_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"deflection/render/internal/theme"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A still gunner in the middle of the field fires due east on ticks 31, 47, 63 and so on.
const rangeScenario = `rounds = 3
[[bot]]
gun = "head_on"
x = 400
y = 300
heading = 90
[[bot]]
x = 780
y = 300
heading = 0
`

func (d *display) write(name, text string) {
	require.NoError(d.t, os.WriteFile(filepath.Join(d.folder, name), []byte(text), 0o666))
}

// expectPicture waits for the window to show what sim snapshot draws.
func (d *display) expectPicture(args ...string) {
	d.t.Helper()
	out, err := d.simCommand(append([]string{"snapshot", "-o", "want.png"}, args...)...).CombinedOutput()
	require.NoError(d.t, err, "%s", out)
	file, err := os.ReadFile(filepath.Join(d.folder, "want.png"))
	require.NoError(d.t, err)
	decoded, err := png.Decode(bytes.NewReader(file))
	require.NoError(d.t, err)
	want := image.NewRGBA(decoded.Bounds())
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	d.await("the snapshot's picture", func() bool {
		different := 0
		for i, got := range d.screenshot().Pix {
			if max(got, want.Pix[i])-min(got, want.Pix[i]) > 24 {
				different++
			}
		}
		return different < 30
	})
}

func TestPlainSimPlaysPausesAndSteps(t *testing.T) {
	d := newDisplay(t)
	d.open(d.simCommand())
	first := d.screenshot()
	d.await("play", func() bool { return !bytes.Equal(first.Pix, d.screenshot().Pix) })
	d.do("key", "space")
	d.await("the pause", func() bool { round, _ := d.moment(); return round > 0 })
	round, _ := d.moment()
	d.expect(round, 0, "key", "Home")
	d.expect(round, 1, "key", "Right")
	d.expect(round, 11, "key", "shift+Right")
	d.expect(round, 10, "key", "Left")
	d.expect(round+1, 0, "key", "Next")

	d.do("keydown", "Right")
	d.await("a held key to repeat", func() bool { _, tick := d.moment(); return tick >= 4 })
	d.do("keyup", "Right")
}

func TestTheMouse(t *testing.T) {
	d := newDisplay(t)
	d.write("range.toml", rangeScenario)
	d.open(d.simCommand("watch", "range.toml", "--paused", "--round", "2", "--tick", "40"))
	d.expect(2, 40)
	d.expect(2, 41, "mousemove", "165", "632", "click", "1")
	d.expect(2, 40, "mousemove", "89", "632", "click", "1")

	d.do("mousemove", "674", "328", "click", "1") // the bullet, 110 east of the gunner
	d.await("the shot to be pinned", func() bool { return strings.Contains(d.reopening(), "--shot 1 ") })

	d.do("mousemove", "700", "684", "mousedown", "1")
	d.await("a click on the ruler", func() bool { _, tick := d.moment(); return tick > 80 })
	d.expect(2, 0, "mousemove", "20", "400")
	d.do("mouseup", "1")
	d.expect(3, 0, "mousemove", "900", "662", "click", "1")
}

func TestBreakpointsChangesAndReloadsShowWhatASnapshotDoes(t *testing.T) {
	d := newDisplay(t)
	d.write("range.toml", rangeScenario)
	d.open(d.simCommand("watch", "range.toml", "--break", "shot", "--layers", "all"))
	d.expect(1, 31)
	d.expect(1, 47, "key", "space")
	assert.Equal(t, "sim watch range.toml --layers all --break shot --shot 2 --paused --round 1 --tick 47\n", d.reopening())

	d.do("type", "1gcircular_mean")
	d.do("key", "Return")
	same := []string{"range.toml", "--gun", "circular_mean", "--layers", "all", "--shot", "2", "--tick", "47"}
	d.expectPicture(same...)

	d.write("saved.toml", rangeScenario+"mover = 'circle(turn=-4)'\n")
	require.NoError(t, os.Rename(filepath.Join(d.folder, "saved.toml"), filepath.Join(d.folder, "range.toml")))
	d.expectPicture(same...)
}

func TestLetterKeysUnderOtherLayouts(t *testing.T) {
	// Each types W, E, [ if it has that key, and C, by X11's codes for the keys' places.
	const w, e, bracket = "25", "26", "34"
	for _, c := range []struct {
		layout []string
		keys   []string
		want   string
	}{
		{[]string{"ru"}, []string{w, e, bracket, "54"}, "(window=4)' --layers waves,cone "},
		{[]string{"fr"}, []string{"52", e, "54"}, "(window=5)' --layers waves,cone "},
		{[]string{"us", "dvorak"}, []string{"59", "40", "20", "31"}, "(window=4)' --layers waves,cone "},
	} {
		t.Run(strings.Join(c.layout, " "), func(t *testing.T) {
			d := newDisplay(t)
			out, err := d.command("setxkbmap", c.layout...).CombinedOutput()
			require.NoError(t, err, "%s", out)
			d.open(d.simCommand("watch", "duel", "--paused", "--layers", "none", "--gun", "linear_mean(window=5)"))
			d.await(c.want, func() bool {
				d.do(append([]string{"key"}, c.keys...)...)
				c.keys = c.keys[len(c.keys)-1:] // the last one prints the command
				return strings.Contains(d.output(), c.want)
			})
		})
	}
}

// awaitCommand waits for the reopening command to hold some words, and returns its arguments.
func (d *display) awaitCommand(words string) (args []string) {
	d.t.Helper()
	d.await(words, func() bool {
		command := d.reopening()
		args = strings.Fields(command)[2:]
		return strings.Contains(command, words)
	})
	return args
}

func TestPowerSeedAndDraggedTanksReopenAsTheyAreShown(t *testing.T) {
	d := newDisplay(t)
	d.write("range.toml", rangeScenario)
	d.open(d.simCommand("watch", "range.toml", "--gun", "circular_mean", "--gun", "circular", "--paused", "--round", "2", "--tick", "40"))
	d.expect(2, 40, "type", ",,")
	d.awaitCommand("--power 2.8 ")
	d.do("mousemove", "54", "124", "click", "1") // the slider's left end
	d.awaitCommand("--power 0.1 ")
	d.do("key", "n", "7", "7", "Return")
	d.await("the menu to close", func() bool { // until then, a letter would go into it
		d.do("key", "Right")
		_, tick := d.moment()
		return tick > 40
	})
	d.awaitCommand("--seed 77 ")

	// Each move waits for a frame, since the window reads the mouse once in each.
	drag := func(fromX, fromY, toX, toY string) {
		for _, step := range [][]string{{"mousemove", fromX, fromY}, {"mousedown", "1"}, {"mousemove", toX, toY}, {"mouseup", "1"}} {
			d.do(step...)
			d.reopening()
			d.reopening()
		}
	}
	drag("914", "328", "754", "168") // the target, at 0.888 pixels to a unit
	d.awaitCommand("--start 0=400,300,90 --start 1=600,480,0 ")
	d.expect(2, 0)
	drag("754", "128", "854", "168")
	d.awaitCommand("--start 1=600,480,90 ")

	d.do("type", "ulq")
	args := d.awaitCommand("--select 0 --light ")
	d.expect(2, 1, "mousemove", "1100", "20", "key", "Right") // away from the tank
	d.expect(2, 0, "key", "Left")                             // in a frame of its own, so that no notice is left up
	d.expectPicture(args...)
}

func TestTheKeysForAProjector(t *testing.T) {
	d := newDisplay(t)
	d.open(d.simCommand("--paused", "--tick", "100"))
	d.expect(1, 100)
	saved := 0
	// headerRows saves a picture, and returns how many of its rows the top bar takes.
	headerRows := func() (rows int) {
		saved++
		d.do("key", "k")
		d.await("the picture", func() bool { return strings.Count(d.output(), "Saved") == saved })
		words := strings.Fields(d.output())
		file, err := os.ReadFile(filepath.Join(d.folder, words[len(words)-1]))
		require.NoError(t, err)
		picture, err := png.Decode(bytes.NewReader(file))
		require.NoError(t, err)
		for picture.At(1, rows) == (color.RGBA(theme.Dark.Panel)) {
			rows++
		}
		return rows
	}
	assert.Equal(t, 47, headerRows())
	d.do("key", "0")
	assert.Equal(t, 53, headerRows())
	d.do("key", "9", "9")
	assert.Equal(t, 42, headerRows())
	d.do("key", "Tab")
	d.reopening()
	assert.Zero(t, headerRows())
	pictures, _ := filepath.Glob(filepath.Join(d.folder, "deflection-round-1-tick-100*.png"))
	assert.Len(t, pictures, 4, "none replaces another")
}

func TestFullScreen(t *testing.T) {
	d := newDisplay(t)
	d.open(d.simCommand("--paused", "--size", "1024x640"))
	for _, c := range [][2]string{{"F11", "1280x800"}, {"Escape", "1024x640"}} {
		d.do("key", c[0])
		d.await(c[1], func() bool { return strings.Contains(d.do("getwindowgeometry", d.window), c[1]) })
	}
}

func TestAPausedWindowIsNearlyIdle(t *testing.T) {
	d := newDisplay(t)
	d.open(d.simCommand("--paused", "--tick", "100"))
	d.expect(1, 100)
	d.await("a second in which it uses under a tenth of a core", func() bool {
		before := d.busy()
		time.Sleep(time.Second)
		return d.busy()-before < time.Second/10
	})
}

// BenchmarkWindow plays with every layer on, faster than frames can be drawn, and then pauses.
func BenchmarkWindow(b *testing.B) {
	d := newDisplay(b)
	sim := d.simCommand("watch", "duel", "--layers", "all", "--gun", "best_of", "--gun", "linear_mean(window=auto)", "--mover", "surfer")
	sim.Env = append(sim.Env, asSim+"=fps")
	d.open(sim)
	d.do("type", "++")
	time.Sleep(2 * time.Second)
	skipped, before := len(d.output()), d.busy()
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	rates, mean, playing := strings.Fields(d.output()[skipped:]), 0.0, d.busy()-before
	for _, text := range rates {
		rate, err := strconv.ParseFloat(text, 64)
		require.NoError(b, err)
		mean += rate / float64(len(rates))
	}
	d.do("key", "space")
	time.Sleep(time.Second)
	before = d.busy()
	time.Sleep(5 * time.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean, "frames/s")
	b.ReportMetric(playing.Seconds()*1000/(mean*b.Elapsed().Seconds()), "cpu-ms/frame")
	b.ReportMetric(100*(d.busy()-before).Seconds()/5, "%core-paused")
}
