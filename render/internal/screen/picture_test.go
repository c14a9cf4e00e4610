package screen_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/render/internal/field"
	"deflection/render/internal/picture"
	"deflection/render/internal/screen"
	"deflection/scenarios"
)

var update = flag.Bool("update", false, "write the golden pictures")

func (u *user) picture() *image.RGBA { return picture.Draw(u.Screen, u.size, 1) }

// golden allows for rounding, which differs between processors, and for no more than a speck besides.
func golden(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if *update {
		var file bytes.Buffer
		require.NoError(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, got))
		require.NoError(t, os.WriteFile(path, file.Bytes(), 0o666))
	}
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	want, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	require.Equal(t, want.Bounds(), got.Rect)
	different := 0
	for i := range len(got.Pix) / 4 {
		x, y := i%got.Rect.Dx(), i/got.Rect.Dx()
		a, b := color.RGBAModel.Convert(want.At(x, y)).(color.RGBA), got.RGBAAt(x, y)
		if max(a.R, b.R)-min(a.R, b.R) > 6 || max(a.G, b.G)-min(a.G, b.G) > 6 || max(a.B, b.B)-min(a.B, b.B) > 6 {
			different++
		}
	}
	assert.LessOrEqual(t, different, 12, "pixels that differ from %s; if that is meant, run this test with -update", path)
}

func TestGoldenPictures(t *testing.T) {
	choice := circler
	choice.Guns = []string{"linear_mean(window=10)", "head_on", "circular_mean(window=5)"}
	u := sit(t, choice, at(1, 118))
	u.size = image.Pt(1024, 640)
	golden(t, "playing", u.picture())
	u.write("mf")
	golden(t, "miss", u.picture())
	u.press(screen.Escape, 'b', 'u', 'l')
	u.FieldOnly = true
	golden(t, "field", picture.Draw(u.Screen, image.Pt(800, 600), 2))
}

func TestSteppingBackAndForwardGivesThePictureOfPlayingThrough(t *testing.T) {
	choice := scenarios.Choice{Source: "duel", Guns: []string{"best_of(guess_factor, pattern)", "guess_factor"}, Movers: []string{"surfer"}}
	played := sit(t, choice, at(1, 0))
	played.write(" ")
	for played.Frame.Round < 7 || played.Frame.Tick < 100 {
		played.Update(screen.Input{Pointer: away}, time.Second)
		played.Settle()
	}
	played.write(" ")
	want := played.picture()

	stepped := sit(t, choice, played.Frame.Moment)
	steps := 0
	for ; stepped.Frame.Round > 1; steps++ { // further than frames are kept
		stepped.Step(-10)
		stepped.Settle()
	}
	for range steps {
		stepped.Step(10)
		stepped.Settle()
	}
	assert.Equal(t, played.Frame.Moment, stepped.Frame.Moment)
	assert.True(t, bytes.Equal(want.Pix, stepped.picture().Pix))
}

func TestEachLayerDrawsSomething(t *testing.T) {
	choice := scenarios.Choice{Source: "challenge", Guns: []string{"testdata/draws.star", "head_on"}, Movers: []string{"surfer"}}
	sketcher := sit(t, choice, at(1, 0))
	choice.Guns = []string{"linear_mean", "head_on"}
	averager := sit(t, choice, at(1, 0))
	for layer := range field.LayerCount {
		u := averager
		if layer == field.Drawings {
			u = sketcher
		}
		u.FieldOnly, u.size, u.Layers = true, image.Pt(400, 300), field.Layers{}
		u.Seek(at(1, u.Round.Shots[5].Closed))
		bare := u.picture()
		u.Layers[layer] = true
		assert.False(t, bytes.Equal(bare.Pix, u.picture().Pix), layer)
	}
}

func TestNoTextOverlapsOrIsCutAtItsSides(t *testing.T) {
	const long = "best_of(head_on, linear_mean(window=12), linear_mean(window=30), circular_mean(window=auto), guess_factor(escape=precise))"
	for _, arena := range []image.Point{{800, 600}, {2400, 400}, {300, 1500}} {
		source := filepath.Join(t.TempDir(), "a scenario with quite a long name.toml")
		text := "rounds = 500\n[arena]\nwidth = %d\nheight = %d\n[[bot]]\nname = 'some.long.package.Name 1.2.3b (second try)'\nmover = 'orbit'\n" +
			"[[bot]]\nname = 'another.long.package.Opponent 10.0'\ngun = 'circular'\n"
		require.NoError(t, os.WriteFile(source, fmt.Appendf(nil, text, arena.X, arena.Y), 0o666))
		for _, gun := range []string{long, "circular_mean(window=10000)", "testdata/draws.star"} {
			choice := scenarios.Choice{Source: source, Guns: []string{gun, long}, Movers: []string{"random_orbit(reverse=0.05, distance=400)"}}
			u := sit(t, choice, at(2, 60))
			u.write("m")
			for _, u.size = range []image.Point{{1024, 640}, {1280, 800}, {2560, 1600}} {
				u.press()
				overlapping, cut := u.flaws()
				assert.Empty(t, overlapping, "overlaps: field %v, gun %s, screen %v", arena, gun, u.size)
				assert.Empty(t, cut, "cuts: field %v, gun %s, screen %v", arena, gun, u.size)
			}
		}
	}
}

// flaws returns the places where a glyph's ink lies on that of one not next to it in the text, and where
// a glyph crosses the left or right side of its clip. At the top and bottom, lists scroll.
func (u *user) flaws() (overlapping, cut []image.Point) {
	inked := map[image.Point]int{}
	for i, g := range u.glyphs {
		r := g.mask.Rect.Add(g.at)
		if r.Min.X < g.clip.Min.X || r.Max.X > g.clip.Max.X {
			cut = append(cut, g.at)
		}
		r = r.Intersect(g.clip)
		for k := range r.Dx() * r.Dy() {
			p := r.Min.Add(image.Pt(k%r.Dx(), k/r.Dx()))
			if g.mask.AlphaAt(p.X-g.at.X, p.Y-g.at.Y).A < 64 {
				continue
			}
			if other, taken := inked[p]; taken && other < i-1 {
				overlapping = append(overlapping, p)
			}
			inked[p] = i
		}
	}
	return overlapping, cut
}

// BenchmarkDraw is the part of a frame that is not the canvas's.
func BenchmarkDraw(b *testing.B) {
	u := sit(b, scenarios.Choice{Source: "duel", Guns: []string{"best_of", "linear_mean"}, Movers: []string{"surfer"}}, at(2, 200))
	for b.Loop() {
		u.press()
	}
}
