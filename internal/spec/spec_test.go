package spec_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/internal/spec"
	"deflection/scenarios"
)

func TestSpellingsComeToOneTidyForm(t *testing.T) {
	for typed, want := range map[string]string{
		"  Head-On ":                          "head_on",
		"stop-and-go()":                       "stop_and_go",
		"Linear-Mean( Window = 10.0 ,)":       "linear_mean(window=10)",
		"surfer(reverse-walls=(.3, 6.5e-1))":  "surfer(reverse_walls=[0.3, 0.65])",
		"route(\n go-to(1, +2),\n drive(-5))": "route(go_to(1, 2), drive(-5))",
		"My Guns/déjà-vu (2).STAR":            `script("My Guns/déjà-vu (2).STAR")`,
		`script("guns\new.star")`:             `script("guns\\new.star")`,
		`script("C:\\x\\\"a\".star")`:         `script("C:\\x\\\"a\".star")`,
		`script('C:\Users\a.star')`:           `script("C:\\Users\\a.star")`,
		`script("\\nas\bots\a.star")`:         `script("\\\\nas\\bots\\a.star")`,
		`script("\\\\nas\\a.star")`:           `script("\\\\nas\\a.star")`,
		`script('a-b.star', x=1e-3)`:          `script("a-b.star", x=0.001)`,
	} {
		v, err := spec.Parse(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, v.String())
	}
}

func bind(text string) error {
	v, err := spec.Parse(text)
	if err != nil {
		return err
	}
	c := scenarios.Builtin()
	if strings.HasPrefix(text, "route") || strings.HasPrefix(text, "surfer") {
		_, err = c.Mover(v, "")
	} else {
		_, err = c.Gun(v, "")
	}
	return err
}

func TestArgumentsMayBeBareQuotedUnnamedOrListed(t *testing.T) {
	for _, text := range []string{
		`linear_mean("AUTO")`, `linear_mean(3.0)`, `escape_lead("Precise", -1)`, `best_of([linear, "circular"])`, `best_of(linear)`,
		`best_of(guns=[best_of(head_on, pattern(until=linear))])`, `guess_factor(segments=[], walls=0.5)`, `route(wait(3), loop=False)`,
	} {
		assert.NoError(t, bind(text))
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "the spec is empty",
		"linear_meen":                       "did you mean linear_mean?",
		"linear_mean(windw=3)":              `unknown parameter "windw"; did you mean window?`,
		"linear_mean(window=0)":             "window must be a whole number from 1 to 10000, or auto, not 0",
		"linear_mean(window=2.5)":           "not 2.5",
		"linear_mean(window=nan)":           "not nan",
		"linear_mean(window=1, window=2)":   "window is given twice",
		"linear_mean(1, 2)":                 "too many arguments",
		"linear_mean(window=":               "at column 20",
		"linear_mean(window=1+1)":           "at column 20, want a name",
		"linear(3)":                         "takes no parameters",
		"escape_lead(escape=precize)":       "did you mean precise?",
		"best_of(linear, best_of(cirular))": "best_of: best_of: unknown gun",
		"best_of([])":                       "must be one or more guns",
		"best_of(none, linear)":             "none never fires",
		"weave":                             "weave is a mover, not a gun",
		"3":                                 "want the name of a gun",
		"route(driv(3))":                    "did you mean drive?",
		"route(wait(-1))":                   "wait: ticks must be a whole number from 0",
		"surfer(walls=[0.5, 9])":            "numbers from 0 to 1.5, not 9",
		strings.Repeat("best_of(", 40) + "linear" + strings.Repeat(")", 40): "nest at most 16 deep",
		strings.Repeat("(", 1_000_000):                                      "at most 20000 characters",
	} {
		assert.ErrorContains(t, bind(text), want)
	}
}

func FuzzSpec(f *testing.F) {
	for _, seed := range []string{"best_of(linear, pattern(until='head-on'))", "route(arc(90, 1e3), loop=true)", "surfer(walls=[.3])", "a(b=c=d)", "x(*a)", "x(b'\\xff')"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := spec.Parse(text)
		if err != nil || strings.Contains(v.String(), "script") {
			return
		}
		if bind(text) == nil {
			again, err := spec.Parse(v.String())
			require.NoError(t, err)
			require.Equal(t, v.String(), again.String())
		}
	})
}
