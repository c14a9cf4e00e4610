package cli

import (
	"io"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine/bot"
	"deflection/scenarios"
)

type aimFunc func(v *bot.View) float64

func (f aimFunc) Aim(v *bot.View, _ bot.Shot) float64 { return f(v) }

func TestFaultyGoGunsAreReportedWithTheirLine(t *testing.T) {
	type maker = func() bot.Gun
	making := func(build maker) func(bot.Params) maker {
		return func(p bot.Params) maker { p.Int("n", 0, 0, 9, ""); return build }
	}
	aiming := func(f aimFunc) func(bot.Params) maker { return making(bot.Stateless[bot.Gun](f)) }
	sound := aiming((*bot.View).Bearing)
	for _, c := range []struct {
		name string
		bind func(bot.Params) maker
		want string
	}{
		{"My Gun", sound, `the name "My Gun" must be lower-case`},
		{"", sound, `the name "" must be lower-case`},
		{"for", sound, "the name for has a meaning of its own"},
		{"each", sound, "the name each has a meaning of its own"},
		{"linear", sound, "the name linear is taken"},
		{"mine", nil, "mine has no Bind function"},
		{"mine", making(nil), "Bind returned nil"},
		{"mine", making(func() bot.Gun { return nil }), "the function that makes mine returned nil"},
		{"mine", func(bot.Params) maker { panic("always") }, "panic: always$"},
		{"mine", func(p bot.Params) maker { return []maker{nil}[p.Int("n", 0, 0, 9, "")] }, "panic: runtime error: index out of range"},
		{"mine", making(func() bot.Gun { panic("new") }), `panic: new \(seed 1, battle 1, round 1, tick 0\)`},
		{"mine", aiming(func(*bot.View) float64 { return slices.Max([]float64{}) }), `panic: .*empty list \(seed 1, battle 1, round 1, tick 2\d\)`},
		{"mine", aiming(func(v *bot.View) float64 { return v.Enemy.Ago(-1).Heading }), `panic: .*out of range.* \(seed 1,`},
	} {
		e := &env{scenarios.Builtin(), io.Discard, io.Discard}
		err := extend(e.catalogue, []Option{WithGun(bot.Kind[bot.Gun]{Name: c.name, Bind: c.bind})})
		if err == nil {
			err = run(e, []string{"batch", "--gun", "mine(1)", "--mover", "still", "--battles", "2", "--workers", "2"})
		}
		assert.Regexp(t, `extend_test\.go:\d+: `+c.want, err)
	}
}
