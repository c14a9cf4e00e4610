package script_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/spec"
	"deflection/scenarios"
)

// The scripts in testdata check their own facts in a battle. Each ends it, in its third round, with fail("done").
func TestFactsThatScriptsCheck(t *testing.T) {
	const checks = `
def same(got, want):
    if got != want: fail("got %r, want %r" % (got, want))
def near(got, want):
    if abs(got - want) > 1e-9: fail("got %r, want about %r" % (got, want))
`
	paths, err := filepath.Glob("testdata/*.star")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		gun, mover := write(t, string(text)+checks), "weave"
		if strings.Contains(string(text), "def move(") {
			gun, mover = "linear", gun
		}
		assert.ErrorContains(t, play(gun, mover, 3), ": fail: done (seed", path)
	}
}

func TestRefusedWhenBound(t *testing.T) {
	const aim = "\ndef aim(view, shot): return 0"
	for text, want := range map[string]string{
		"":                                   ":1: a gun defines aim(view, shot), a mover move(view), and a power policy power(view); this script is used as a gun, and has no aim",
		"\ndef aim(view): return 0":          ":2: aim must be defined as def aim(view, shot)",
		"def learn(view, wave): pass" + aim:  ":1: learn must be defined as def learn(wave)",
		"x = (\n\n]":                         ":3: ",
		"\ndef aim(view, shot)\n  return 0":  ":2: got newline, want ':'",
		"if 1 # why\r\n\r\n  pass":           ":1: got newline, want ':'",
		"\nx = 1 +\ny = 2":                   ":2: got newline",
		"def f():\n\n# later\nx = 1":         ":1: got identifier, want indent",
		"def f():\n  if 1:\n":                ":2: got outdent, want indent",
		"x = sin(1 # )\n\ny = ')'" + aim:     ":1: a ( on this line is never closed",
		"h = []\ndef f(): h[:] = h[-5:]":     ":2: can't assign to sliceexpr; a slice cannot be set",
		"\nx = sine(1)":                      ":2: undefined: sine",
		"x = open('f')":                      ":1: undefined: open",
		"x = time.now()":                     ":1: undefined: time",
		"\nload('os', 'x')" + aim:            ":2: cannot load os: only a .star file",
		aim + "\n\x00def learn(): pass":      ":3: this line holds a NUL byte",
		"import math":                        "there is nothing to import",
		"x = math.sin(1)":                    "write sin(x)",
		"x = 10**9":                          "write pow(x, y)",
		"x = f'{1}'":                         "no f-strings",
		"x = sum(n for n in [1])":            "put [ ] around",
		"def f():\n  global n":               ":2: ",
		"\nx = 1 // 0" + aim:                 ":2: floored division by zero",
		"x = random.random()" + aim:          ":1: random: the random stream belongs to a round",
		"x = []\nx.append(x)\nprint(x)\n1/0": ":4: floating-point division by zero [last printed: [[[[",
		"param('a', 1)\nparam('A', 1)":       ":2: param: a is declared twice",
		"param('a b', 1)":                    "name must be a word",
		"param('a', 5, 1, 3)":                "default must be from 1 to 3, not 5",
		"param('a', 'x')":                    "a string needs its choices",
		"param('a', 'x', choices=['y'])":     "default must be one of the choices",
		"param('a', [])":                     "default must be a number, a string",
		"param('a', 1, hihg=3)":              "did you mean high?",
	} {
		_, err := duel("duel", write(t, text), "still", 1)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestFaultsNameTheLineAndTheMoment(t *testing.T) {
	for statement, want := range map[string]string{
		`return float("nan")`:           "aim must return a heading, as a finite number, not nan",
		`return inf - inf`:              "not nan",
		`return -inf`:                   "not -inf",
		`return "north"`:                `not "north"`,
		`return True`:                   "not True",
		`return [1]`:                    "not a value of type list",
		`return`:                        "not None",
		`return asin(2)`:                "asin: the result for 2 is nan",
		`return sin(inf)`:               "sin: angle must be a finite number, not +inf",
		`return shot.baering`:           "did you mean .bearing?",
		`shot.power = 1`:                "can't assign",
		`shot.target.ago(-1)`:           "ago: ticks must be 0 or more, not -1",
		`shot.cone("clasic")`:           "did you mean classic?",
		`draw.dot(1)`:                   "dot: point must be a point",
		`draw.dot((1, 2), color="red")`: "did you mean colour?",
		`shot.meet(1)`:                  "meet(heading, velocity, turn) was given no velocity",
		`kd_tree().add([1] * 13, 0)`:    "add: there must be 1 to 12 features, not 13",
		`kd_tree().add([1, inf], 0)`:    "add: features[1] must be a number within ±1e+09, not +inf",
		`t = kd_tree(); t.add([1], 0); t.nearest([1, 2], 1)`:                            "the tree's points have 1 features, and this has 2",
		`t = kd_tree(); t.add([1], "a"); shot.votes().add_near(t, [1], 1, shot.cone())`: `pairs (low, high) of guess factors, and one is "a"`,
		`shot.votes().add(1, 0)`: "add: high must be at least low, not 0",
		`t = kd_tree(); [t.add([n], [0] * 100000) for n in range(200)]`: "most of it in t",
		`param("late", 1)`:              "declare parameters at the top level",
		`struct(count=0).cuont = 1`:     "did you mean .count?",
		`print("n is", 0); 1 / 0`:       `division by zero [last printed: n is 0]`,
		`pi += 1`:                       "cannot assign to a global",
		`print("%.2f" % 1)`:             "use round(x, 2)",
		`"{:.2f}".format(1)`:            "use round(x, 2)",
		`while True: 0 in [0] * 100000`: "endless loop",
		`aim(view, shot)`:               "runaway recursion? [in aim, called from line 4]",
	} {
		path := write(t, "def aim(view, shot):\n  if view.round < 2:\n    return shot.bearing\n  "+statement)
		err := play(path, "weave", 2)
		require.ErrorContains(t, err, want, statement)
		assert.Regexp(t, "^"+regexp.QuoteMeta(path)+`:4: .* \(seed 1, battle 1, round 2, tick 2\d\)$`, err.Error())
		_, located := errors.AsType[battle.Located](err)
		assert.True(t, located)
	}
}

func TestMoverMustReturnOrders(t *testing.T) {
	require.ErrorContains(t, play("none", write(t, "\ndef move(view):\n  drive()"), 1),
		"s.star:2: move must return orders, from drive() or steer, not None (seed 1, battle 1, round 1, tick 0)")
	require.ErrorContains(t, play("none", write(t, "def move(view):\n  return drive(turn=inf * 0)"), 1),
		"s.star:2: drive: turn must be a finite number, not nan")
}

func TestParametersBindLikeAnyOthers(t *testing.T) {
	path := write(t, `
values = (param("window", 10, 1, 100, "Ticks."), param("Lead", 1, 0, 1.5), param("walls", True), param("mode", "near", choices=["near", "Far"]))
def aim(view, shot): fail(values)`)
	require.ErrorContains(t, play(path, "still", 1), `(10, 1.0, True, "near")`)
	require.ErrorContains(t, play(call(path, "3.0, lead=0, WALLS=false, mode=far"), "still", 1), `(3, 0.0, False, "Far")`)
	require.ErrorContains(t, play(call(path, "window=0"), "still", 1), "window must be a whole number from 1 to 100, not 0")
	require.ErrorContains(t, play(call(path, "windw=2"), "still", 1), "did you mean window?")

	value, err := spec.Parse(path)
	require.NoError(t, err)
	gun, err := scenarios.Builtin().Gun(value, "")
	params := gun.Params
	require.NoError(t, err)
	assert.Equal(t, path, gun.Files[0].Path)
	assert.Equal(t, []any{"window", "Ticks.", spec.IntParam, 1.0, 100.0}, []any{params[1].Name, params[1].Help, params[1].Type, params[1].Low, params[1].High})
}

func TestOnlyAScriptThatStudiesGetsVirtualWaves(t *testing.T) {
	const aim = "def aim(view, shot): return 0\ndef learn(wave): pass\n"
	for text, want := range map[string]bool{aim: false, aim + "def study(wave): pass": true} {
		_, studies := mustDuel(t, "duel", write(t, text), "still", 1).Bots[0].Gun.New().(bot.Student)
		assert.Equal(t, want, studies)
	}
}

func TestBattlesShareNothing(t *testing.T) {
	setup := mustDuel(t, "duel", write(t, `
calls = []
def aim(view, shot, kept=[]):
    calls.append(1)
    kept.append(1)
    return shot.bearing + random.gauss(0, 0.1) + sin(len(calls) + len(kept)) / 10`), "../../scenarios/script/examples/surfer.star", 1)
	var results [4]battle.RoundResult
	var running sync.WaitGroup
	for i := range results {
		running.Go(func() {
			assert.NoError(t, battle.Run(setup, 1+i/3, battle.Observer{Round: func(r battle.RoundResult) bool { results[i] = r; return true }}))
		})
	}
	running.Wait()
	assert.Equal(t, results[0], results[1])
	assert.Equal(t, results[0], results[2])
	assert.NotEqual(t, results[0], results[3], "another battle has another stream")
}

func TestLearningDrawsFromTheGunsOwnStream(t *testing.T) {
	const aim = "def aim(view, shot): return shot.bearing\n"
	assert.Equal(t,
		shotsOf(t, "duel", write(t, aim), "weave", 2),
		shotsOf(t, "duel", write(t, aim+"def learn(wave): random.random()"), "weave", 2), "the shooter's mover is random too")
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	clean, err := os.ReadFile("../../scenarios/script/examples/linear_mean.star")
	require.NoError(t, err)
	want := shotsOf(t, "duel", "../../scenarios/script/examples/linear_mean.star", "weave", 1)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(clean))
	require.NoError(t, err)
	for name, text := range map[string]string{
		"mark.star":            "\ufeff" + string(clean),
		"crlf.star":            strings.ReplaceAll(string(clean), "\n", "\r\n"),
		"tabs.star":            strings.ReplaceAll(string(clean), "    ", "\t"),
		"latin1.star":          "# caf\xe9\n" + string(clean),
		"utf16.star":           utf16,
		"Mon canon (été).STAR": strings.TrimSpace(string(clean)),
	} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		assert.Equal(t, want, shotsOf(t, "duel", path, "weave", 1), name)
	}
}
