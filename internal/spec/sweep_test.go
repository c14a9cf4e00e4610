package spec

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parsed(t *testing.T, text string) Value {
	t.Helper()
	v, err := Parse(text)
	require.NoError(t, err)
	return v
}

func TestSweepsExpand(t *testing.T) {
	for text, want := range map[string]string{
		"g":                                  "[g]",
		"g(range(3))":                        "[g(0) g(1) g(2)]",
		"g(w=RANGE(2, 5))":                   "[g(w=2) g(w=3) g(w=4)]",
		"g(range(9, 0, -4))":                 "[g(9) g(5) g(1)]",
		"g(range(0.1, 0.4, 0.1))":            "[g(0.1) g(0.2) g(0.3)]",
		"g(range(-0.3, 0.1, 0.1))":           "[g(-0.3) g(-0.2) g(-0.1) g(0)]",
		"g(each(a, b), each(1, 2))":          "[g(a, 1) g(a, 2) g(b, 1) g(b, 2)]",
		"each(a, b(each(auto, range(2))))":   "[a b(auto) b(0) b(1)]",
		"g(walls=each([], [each(1, 2), 3]))": "[g(walls=[]) g(walls=[1, 3]) g(walls=[2, 3])]",
	} {
		grid, err := parsed(t, text).Expand()
		require.NoError(t, err, text)
		assert.Equal(t, want, fmt.Sprint(grid), text)
	}
}

func TestBadSweepsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"g(range(5, 5))":                 "is empty",
		"g(range(1, 5, 0))":              "a step of 0",
		"g(range(a, 5))":                 "plain numbers",
		"g(range(1, 5, step=2))":         "plain numbers",
		"g(each(w=1))":                   "write w=each(...)",
		"g(range(0, 1e300, 1e-300))":     "at most 10000",
		"g(range(101), range(100))":      "at most 10000",
		"each(range(6000), range(6000))": "at most 10000",
	} {
		_, err := parsed(t, text).Expand()
		assert.ErrorContains(t, err, want, text)
	}
}

func TestASweepSpansASpace(t *testing.T) {
	s, err := SweepSpace(parsed(t, "g(a=range(5000), h(each(x, y), b=range(5000)))"))
	require.NoError(t, err)
	assert.Equal(t, "g(h(x))", s.Baseline.String())
	assert.Equal(t, "g(a=7, h(y, b=9))", s.At([]int{7, 1, 9}).String())
}

func TestParametersSpanASpace(t *testing.T) {
	params := []Param{
		{Name: "file", Type: OtherParam, Value: parsed(t, `"f"`)},
		{Name: "n", Type: IntParam, Low: 1, High: 1000, Words: []string{"auto"}, Value: parsed(t, "123")},
		{Name: "x", Type: FloatParam, Low: -1, High: 1, Value: parsed(t, "0")},
		{Name: "w", Type: WordParam, Words: []string{"a", "b"}, Value: parsed(t, "b")},
	}
	v := parsed(t, `g("f", 123, w=b)`)
	s, err := ParamSpace(v, params, nil)
	require.NoError(t, err)
	assert.Equal(t, v, s.At([]int{s.Axes[0].Start, s.Axes[1].Start, s.Axes[2].Start}))
	assert.Equal(t, `g("f", auto, w=a, x=-1)`, s.At([]int{len(s.Axes[0].Values) - 1, 0, 0}).String())

	s, err = ParamSpace(v, params, []string{"W"})
	require.NoError(t, err)
	assert.Len(t, s.Axes, 1)
	_, err = ParamSpace(v, params, []string{"file"})
	assert.ErrorContains(t, err, "unknown parameter to tune")
}
