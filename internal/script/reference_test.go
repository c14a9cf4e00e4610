package script

import (
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"pgregory.net/rapid"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
	"deflection/internal/script/sandbox"
)

// Property tests draw the same cases on every run, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

// specimens returns a value of each type that scripts meet.
func specimens() []starlark.HasAttrs {
	arena, target := engine.DefaultArena(), engine.Body{Pos: geom.Vec{X: 400, Y: 500}, Velocity: 8}
	var scans scan.Log
	scans.Add(&target, 100)
	shot := wave.NewShot(0, &arena, geom.Vec{X: 400, Y: 100}, 3, scans.History())
	var passed bot.Wave
	passed.Launch(&shot, 0)
	for tick := range 40 {
		passed.Advance(tick, target.Pos)
	}
	return []starlark.HasAttrs{
		vec{3, 4}, arenaClass.of(arena, nil), tankClass.of(scans.History(), nil), bodyClass.of(body{Body: target}, nil),
		driveClass.of(bot.Drive{Ahead: 9}, nil), shotClass.of(shot, nil), waveClass.of(passed, nil), coneClass.of(wave.Cone{}, nil),
		newVotes(&shot, nil).(starlark.HasAttrs), newStore.run(call{fn: newStore}).(starlark.HasAttrs),
		bulletClass.of(bullet{power: 3}, nil),
		viewClass.of(view{View: bot.View{Arena: &arena, Self: scans.History(), Enemy: scans.History()}}, nil),
	}
}

// everything returns each name that a script can use, with its value.
func everything() (names []string, values []starlark.Value) {
	owners := append(specimens(), &starlarkstruct.Module{Members: library})
	for i := 0; i < len(owners); i++ {
		for _, name := range owners[i].AttrNames() {
			v, _ := owners[i].Attr(name)
			if inner, ok := v.(*starlarkstruct.Module); ok {
				owners = append(owners, inner)
			}
			names, values = append(names, name), append(values, v)
		}
	}
	return names, values
}

func signatureOf(v starlark.Value) *native {
	if m, ok := v.(*method); ok {
		return m.native
	}
	f, _ := v.(*native)
	return f
}

func TestReferenceHasEveryNameAndSignature(t *testing.T) {
	text, err := os.ReadFile("../../docs/scripts.md")
	require.NoError(t, err)
	page := regexp.MustCompile(`=[\w".]*([,)])`).ReplaceAllString(string(text), "$1")
	names, values := everything()
	for i, name := range names {
		if f := signatureOf(values[i]); f != nil {
			name = strings.Replace(f.signature, ", colour, fade, layer", "", 1)
		}
		assert.True(t, regexp.MustCompile("`(\\w+\\.)?"+regexp.QuoteMeta(name)+"[`.]").MatchString(page), name)
	}
	for h := range hooks {
		assert.Contains(t, page, "`"+hook(h).String()+"`")
	}
}

func TestNoArgumentsMakeGoPanic(t *testing.T) {
	_, values := everything()
	functions := slices.DeleteFunc(slices.Clone(values), func(v starlark.Value) bool { return signatureOf(v) == nil })
	odd := []starlark.Value{starlark.None, starlark.String("red"), starlark.Tuple{}, starlark.NewList([]starlark.Value{vec{}, vec{1e308, 0}}), vec{-1e300, 1e300}}
	for _, v := range specimens() {
		odd = append(odd, v)
	}
	argument := rapid.OneOf(
		rapid.SampledFrom(odd),
		rapid.Map(rapid.Float64(), func(x float64) starlark.Value { return number(x) }),
		rapid.Map(rapid.Int64(), func(n int64) starlark.Value { return starlark.MakeInt64(n) }),
	)
	for _, f := range functions {
		program, err := sandbox.Compile(bot.File{Path: "s.star", Text: "str(f(*args))"}, nil, func(name string) bool { return name == "f" || name == "args" })
		require.NoError(t, err)
		rapid.Check(t, func(t *rapid.T) {
			args := rapid.SliceOfN(argument, signatureOf(f).required, len(signatureOf(f).params)+1).Draw(t, "args")
			in := &instance{script: &script{}, machine: new(sandbox.Machine), random: rand.New(rand.NewPCG(1, 2))}
			in.sketch.open(aimHook, moment{})
			var refusal error
			defer sandbox.Catch(&refusal)
			program.Run(starlark.StringDict{"f": f, "args": starlark.Tuple(args)}, in)
			in.sketch.paint(moment{}, bot.Log(func(string) {}))
		})
	}
}
