package sandbox

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The counted limits must hold by themselves, however slow the machine is.
func init() { maxTime = time.Hour }

// run runs a script, then calls its function f, if it has one, so many times.
func run(text string, calls int) (globals starlark.StringDict, err error) {
	defer Catch(&err)
	program, err := Compile("s.star", text, starlark.StringDict{}.Has)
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

func TestHugeOperationsAreRefusedBeforeTheyAllocate(t *testing.T) {
	for _, c := range [][2]string{
		{"1000000000", `"x" * x`},
		{"1000000000", `x * b"x"`},
		{"1000000000", `[0] * x`},
		{"[0]", `x *= 1000000000`},
		{"range(1000000000)", `list(x)`},
		{"range(1000000000)", `sorted(x)`},
		{"range(1000000000)", `max(x)`},
		{"range(1000000000)", `zip(x, x)`},
		{"range(1000000000)", `max(*x)`},
		{"range(1000000000)", `getattr([], "extend")(x)`},
		{"range(1000000000)", `max([x], key=tuple)`},
		{"range(1000000000)", `return list(x)`},
		{"range(1000000000)", `2 * len(list(x)) < 3`},
		{"range(1000000000)", `{}[tuple(x)]`},
		{`"x" * 9000000`, `return (lambda y=x + x: 1)()`},
		{`"x" * 9000000`, `x == x + x`},
		{"[]", `x += range(1000000000)`},
		{`"x"`, `x = x + x`},
		{`"x"`, `x += x`},
		{`"x"`, `x = "%s%s" % (x, x)`},
		{`"x"`, `x = "{0}{0}".format(x)`},
		{`"xx"`, `x = x.replace("x", x)`},
		{`"xx"`, `x = x.join([""] * 1000)`},
		{"[1]", `x.extend(x)`},
		{"3", `x = x * x`},
		{"3", `x *= x`},
		{"3", `x += x`},
		{"3", `x = x << 500`},
		{"(1,)", `x = (x, x); {x: 1}`},
		{"[1]", `x = [x, x]; str(x)`},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := run(forever(c[0], c[1]), 1)
		runtime.ReadMemStats(&after)
		require.ErrorContains(t, err, "s.star:3: too large", c[1])
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(200<<20), c[1])
	}
}

func TestEndlessWorkStops(t *testing.T) {
	for _, c := range [][3]string{
		{"[]", `x.append({})`, "still running after 10 million steps"},
		{"[0] * 500000", `[x[:] for _ in x]`, "still running after 10 million steps"},
		{"[]", `x.append("x" * 1000000)`, "still running after 10 million steps"},
		{`""`, `x += "a"`, "still running after 10 million steps"},
		{"()", `x += (1,)`, "still running after 10 million steps"},
		{"[]", `x.append(x); str(x)`, "this value contains itself"},
		{"0", `f()`, "calls are nested more than 200 deep"},
		{"0", `max([1], key=lambda _: f())`, "calls are nested"},
	} {
		_, err := run(forever(c[0], c[1]), 1)
		assert.ErrorContains(t, err, "s.star:3: "+c[2], c[1])
	}
}

func TestClockStopsLoopsOverSlowOperations(t *testing.T) {
	defer func(usual time.Duration) { maxTime = usual }(maxTime)
	maxTime = 50 * time.Millisecond
	_, err := run(forever("[0] * 50000", "1 in x"), 1)
	assert.ErrorContains(t, err, "s.star:3: still running after a second")
}

func TestSlowGrowthIsFoundWhereverItIsKept(t *testing.T) {
	const grow = "\ndef f(): %s([0] * 10000)"
	for _, text := range []string{
		"hoard = []" + fmt.Sprintf(grow, "hoard.append"),
		"hoard = [].extend" + fmt.Sprintf(grow, "hoard"),
		"def hoard(x, kept=[]): kept.append(x)" + fmt.Sprintf(grow, "hoard"),
		"hoard = (lambda kept: lambda x: kept.update({len(kept): (x,)}))({})" + fmt.Sprintf(grow, "hoard"),
	} {
		_, err := run(text, 1000)
		assert.EqualError(t, err, "s.star:2: the script keeps more than 64 MiB, most of it in hoard; is this a runaway growth?", text)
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

func TestGuardsChangeNoResultAndNoMessage(t *testing.T) {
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
x = (1,); x += (2,); x += x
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

func TestStopwatchBlamesSlowOperationsAndNotPauses(t *testing.T) {
	// after times a call of maxSteps steps, in which every so many steps take a long while.
	after := func(every uint64, while time.Duration) time.Duration {
		var s stopwatch
		for steps := uint64(0); steps < maxSteps && s.total <= time.Second; {
			steps += s.lap(time.Duration(steps)*20 + time.Duration(steps/every)*while)
		}
		return s.total
	}
	assert.Less(t, after(150_000, time.Hour), time.Second/2)
	assert.Greater(t, after(10, 300*time.Millisecond), time.Second)
	assert.Greater(t, after(2000, 10*time.Millisecond), time.Second)
}
