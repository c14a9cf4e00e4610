package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"deflection/engine/bot"
)

func init() { maxSteps = 12_000_000 }

// run runs a script, then calls its function f, if it has one, so many times.
func run(text string, calls int) (globals starlark.StringDict, err error) {
	defer Catch(&err)
	program, err := Compile(bot.File{Path: "s.star", Text: text}, nil, starlark.StringDict{}.Has)
	if err != nil {
		return nil, err
	}
	m := program.Run(starlark.StringDict{}, nil)
	for range calls {
		m.Call(m.Globals["f"].(*starlark.Function), nil)
	}
	return m.Globals, nil
}

// forever returns a script that repeats a statement on its third line.
func forever(start, statement string) string {
	return fmt.Sprintf("def f():\n  x = %s\n  for _ in range(1000000000): %s", start, statement)
}

func TestMistakesStopAtTheirLine(t *testing.T) {
	const tooLarge, endless, growth = "too large", "still running after 12 million steps", "the script holds more than 128 MiB, most of it in x"
	for _, c := range [][3]string{
		{"1000000000", `"x" * x`, tooLarge},
		{"1000000000", `x * [0]`, tooLarge},
		{"[0]", `x *= 1000000000`, tooLarge},
		{"range(1000000000)", `sorted(x)`, tooLarge},
		{"range(1000000000)", `[{} for n in x]`, tooLarge},
		{"[]", `x += x + [1]`, tooLarge},
		{`"x"`, `x = x + x`, tooLarge},
		{"[1]", `x.extend(x)`, tooLarge},
		{"3", `x = x * x`, tooLarge},
		{"3", `x *= 2`, tooLarge},
		{"0\n  while True: pass", "pass", endless},
		{`""`, `x += "a"`, endless},
		{"()", `x += (1,)`, endless},
		{"[0] * 500000", `x[1:]`, endless},
		{"[0] * 500000", `0 in x`, endless},
		{"[0] * 500000", `x.index(0)`, endless},
		{"[]", `x.append({})`, growth},
		{"[]", `x.append("x" * 1000000)`, growth},
		{"0", `f()`, "calls are nested more than 1000 deep"},
		{"0", `max([1], key=lambda _: f())`, "calls are nested"},
	} {
		_, err := run(forever(c[0], c[1]), 1)
		assert.ErrorContains(t, err, "s.star:3: "+c[2], c[1])
	}
}

func TestSlowGrowthIsFoundWhereverItIsKept(t *testing.T) {
	const grow = "\ndef f(): %s([0] * 10000)"
	for _, text := range []string{
		"hoard = []" + fmt.Sprintf(grow, "hoard.append"),
		"def hoard(x, kept=[]): kept.append(x)" + fmt.Sprintf(grow, "hoard"),
		"hoard = (lambda kept: lambda x: kept.update({len(kept): (x,)}))({})" + fmt.Sprintf(grow, "hoard"),
	} {
		_, err := run(text, 2000)
		assert.EqualError(t, err, "s.star:2: the script holds more than 128 MiB, most of it in hoard; is this a runaway growth?", text)
	}
}

func TestGarbageAndSharedValuesAreNotGrowth(t *testing.T) {
	_, err := run(`
row = [0] * 100000
rows = [row] * 1000
rows.append(rows)
def f(): rows[0] = [0] * 10000`, 1500)
	assert.NoError(t, err)
}

func TestMetersChangeNoResultAndNoMessage(t *testing.T) {
	const prelude = `
calls = []
def note(x):
    calls.append(x)
    return x
def nothing(): return
def mix(a, b=2, *rest, **named): return (a, b, rest, named)
row, table = [1, 2], {"k": [3]}
alias = row
`
	for text := range strings.Lines(`x = (note(2) * (note(3) * note(4)) * note([0]), 2.5 * 2, 2 * 2.5, "ab" * 2, 2 * (1,), 1 << 70, 7 % 4)
row += (3,); row[note(0)] *= 5; table["k"] += row[1:]; table |= {"j": 1}; x = (alias, table)
x = "%s-%d" % ("a", 1); x += "!"; x *= 2
x = [mix(1, b=3), mix(*row, **table), mix(1, 2, 3, c=4), nothing(), (lambda n=1 + 1: n * n)(), mix(mix(note(1)), note(2))]
x = (sorted(["bb", "a"], key=len), dict(key=str), max(row, key=lambda n: -n), "a b".split(), table.get("z", 0), "-".join(["a", "b"]))
x = ({n: n * n for n in range(3) if n + 1 not in row}, row == [1, 2], 1 < 2.0, set(row) | set([5]), 5 in range(1000000000))
a, (b, row[0]) = 1, (2, 3); x = (a, b, row, type(len), str(row.pop))
x = (1,); x += (2,); x += x; row += row; x = (x, alias, row[::-2], x[1:], "ab"[1:], 2 in row, "a" not in "ab")
x = 1 in 2
x = 1 in "a"
x = table[1:]
row += 1
row += "a"
row |= (1,)
x = "a"; x += (1,)
x = "a" * "b"
x = None * 2
x = row[5]
x = table["z"]
x = row(1)
x = row.apend(1)
x = mix()
x = len(1)
x = sorted(1)`) {
		dialect := &syntax.FileOptions{Set: true, GlobalReassign: true}
		want, wantErr := starlark.ExecFileOptions(dialect, new(starlark.Thread), "s.star", prelude+text, nil)
		got, err := run(prelude+text, 0)
		if wantErr != nil {
			require.ErrorContains(t, err, wantErr.Error(), text)
			continue
		}
		require.NoError(t, err, text)
		assert.Equal(t, fmt.Sprint(want["x"], want["calls"]), fmt.Sprint(got["x"], got["calls"]), text)
	}
}
