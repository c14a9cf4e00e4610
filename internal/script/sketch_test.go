package script_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// picture is a canvas that lists its calls.
type picture []string

func (p *picture) note(args ...any)                            { *p = append(*p, fmt.Sprint(args...)) }
func (p *picture) Line(from, to geom.Vec, ink bot.Ink)         { p.note("line ", from, to, ink) }
func (p *picture) Arc(at geom.Vec, r, a, b float64, _ bot.Ink) { p.note("arc ", at, r, a, b) }
func (p *picture) Dot(at geom.Vec, ink bot.Ink)                { p.note("dot ", at, ink) }
func (p *picture) Box(at geom.Vec, _ bot.Ink)                  { p.note("box ", at) }
func (p *picture) Label(_ geom.Vec, text string, _ bot.Ink)    { p.note("label ", text) }
func (p *picture) Show(name, value string)                     { p.note(name, "=", value) }
func (p *picture) Print(line string)                           { p.note("> ", line) }

// pictures plays a battle of the gun, and paints each moment from the first given.
func pictures(t *testing.T, gun string, first, last int) (painted []picture) {
	t.Helper()
	b, err := battle.New(mustDuel(t, "challenge", gun, "weave", 3), 1)
	require.NoError(t, err)
	for n := range last + 1 {
		if n >= first {
			var p picture
			require.NoError(t, b.Paint(0, &p))
			painted = append(painted, p)
		}
		_, err := b.Step()
		require.NoError(t, err)
	}
	return painted
}

func TestEachShapeReachesTheCanvas(t *testing.T) {
	got := pictures(t, write(t, `
def aim(view, shot): return 0
draw.line((1, 2), vec(3, 4), colour="Red", fade=0.5, layer="past")
draw.path([(0, 0), (1, 1), (2, 0)])
draw.arc((5, 5), 9, 1, 2)
draw.circle((5, 5), 9)
draw.dot((6, 7), "blue")
draw.box((8, 9))
draw.label((0, 0), 1 / 3)
show("at", vec(123.4567, 1))
list, dict, fields = [[1]], {"a": 1}, struct(n=1)
print("now", 1 / 4, list, dict, fields, sep="|")
list[0].append(2)
dict.clear()
fields.n = 2`), 0, 1)
	drawn := picture{
		"line {1 2} {3 4} {1 6 0.5}", "line {0 0} {1 1} {0 0 0}", "line {1 1} {2 0} {0 0 0}", "arc {5 5} 9 1 2",
		"arc {5 5} 9 0 6.283185307179586", "dot {6 7} {0 1 0}", "box {8 9}", "label 0.33333", "at=(123.46, 1)",
	}
	assert.Equal(t, append(drawn, `> now|0.25|[[1]]|{"a": 1}|struct(n=1)`), got[0])
	assert.Equal(t, drawn, got[1], "a drawing stays, and a printed line belongs to its tick")
}

func TestPictureDoesNotDependOnEarlierPainting(t *testing.T) {
	path := write(t, `
def aim(view, shot):
    show("aimed", view.tick)
    return shot.bearing + random.uniform(-0.1, 0.1)
def learn(wave):
    draw.dot(wave.target.pos)
    print(wave.id, wave.outcome)`)
	all := pictures(t, path, 0, 1500)
	for _, n := range []int{29, 40, 100, 1500} {
		assert.Equal(t, all[n], pictures(t, path, n, n)[0])
	}
	assert.Empty(t, all[20])
	assert.Equal(t, picture{"aimed=28"}, all[28])
	assert.Equal(t, all[35], all[40], "the latest aim shows while the gun cools")
}

func TestFloodsAreCutShort(t *testing.T) {
	got := pictures(t, write(t, `
def aim(view, shot): return 0
for n in range(10002):
    draw.dot((n, n))
    print("x" * 1000)`), 0, 0)[0]
	require.Len(t, got, 10_000+1+100+1)
	assert.Equal(t, "not drawn=2 shapes past the first 10000", got[10_000])
	assert.Less(t, len(got[10_001]), 500)
	assert.Equal(t, "> … and 9902 more lines", got[len(got)-1])
}

func TestEveryPrintedLineIsPaintedOnce(t *testing.T) {
	b, err := battle.New(mustDuel(t, "challenge", write(t, `
lines = []
def aim(view, shot): return shot.bearing
def learn(wave):
    print(len(lines))
    lines.append(wave)`), "still", 2), 1)
	require.NoError(t, err)
	lines := 0
	for more := true; more; {
		require.NoError(t, b.Paint(0, bot.Log(func(line string) { assert.Equal(t, fmt.Sprint(lines), line); lines++ })))
		more, err = b.Step()
		require.NoError(t, err)
	}
	assert.Equal(t, 2*7, lines, "seven hits kill, the last on a round's last tick")
}
