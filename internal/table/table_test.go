package table

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/internal/stats"
)

func TestALongNameGetsLinesOfItsOwn(t *testing.T) {
	table := New("gun", "hit %", "verdict")
	table.WordsLast = true
	table.Row("against \x1b[2Jwalls")
	table.Row("戦車", "1.0", "worse")
	table.Row("  best_of("+strings.Repeat("circular_mean, ", 6)+"linear)", "100.0")
	assert.Equal(t, `gun                   hit %  verdict
against �[2Jwalls
戦車                    1.0  worse
  best_of(circular_mean, circular_mean, circular_mean, circular_mean,
    circular_mean, circular_mean, linear)
                      100.0
`, table.String())
}

func TestFiguresShowTheirInterval(t *testing.T) {
	for want, e := range map[string]stats.Estimate{
		"37.5 ±0.6":            {Mean: 0.375, Low: 0.369, High: 0.3808},
		"0.12 ±0.03":           {Mean: 0.0012, Low: 0.0009, High: 0.0015},
		"95.8 [63.9, 99.7]":    {Mean: 0.958, Low: 0.639, High: 0.997},
		"100.0 [99.4, 100.0]":  {Mean: 1, Low: 0.994, High: 1},
		"0.00 [0.00, 0.03]":    {Mean: 0, Low: 0, High: 0.0003},
		"49.96 [49.95, 50.04]": {Mean: 0.4996, Low: 0.49951, High: 0.5004},
		"30.0 ±?":              {Mean: 0.3, Low: 0, High: 1},
	} {
		assert.Equal(t, want, Percent.Estimate(e))
	}
	assert.Equal(t, "250 ±?", Style{Scale: 1}.Estimate(stats.Estimate{Mean: 250, High: math.Inf(1)}))
}

func TestDifferencesHaveSignsButNoNegativeZero(t *testing.T) {
	for want, e := range map[string]stats.Estimate{
		"-2.0 ±1.0":              {Mean: -0.02, Low: -0.03, High: -0.01},
		"+0.0 ±0.5":              {Mean: -0.0003, Low: -0.0053, High: 0.0047},
		"+100.0 [-85.0, +100.0]": {Mean: 1, Low: -0.85, High: 1},
		"+100.0 ±?":              {Mean: 1, Low: -1, High: 1},
	} {
		assert.Equal(t, want, Percent.Difference(e))
	}
}

func TestEndsMoveBelowTheirFiguresOnlyIfTheTableIsTooWide(t *testing.T) {
	lines := func(name string) string {
		table := New("gun", "hit %", "wins %")
		table.Row(name, "37.5 ±0.6", "100.0 [99.4, 100.0]")
		return strings.NewReplacer(name, "NAME", strings.Repeat(" ", len(name)), "    ").Replace(table.String())
	}
	assert.Contains(t, lines(strings.Repeat("x", 48)), "NAME  37.5 ±0.6  100.0 [99.4, 100.0]\n")
	assert.Contains(t, lines(strings.Repeat("x", 49)), "NAME  37.5 ±0.6          100.0\n                 [99.4, 100.0]\n")
	assert.Contains(t, lines(strings.Repeat("x", 60)), "100.0 [99.4, 100.0]\n", "the name would not fit anyway")

	wide := New(make([]string, 5)...)
	wide.Row(strings.Repeat("x", 60), slices.Repeat([]string{"100.0 [99.4, 100.0]"}, 4)...)
	for line := range strings.SplitSeq(wide.String(), "\n") {
		assert.LessOrEqual(t, len(line), lineWidth)
	}
}

func TestNoTextBecomesAFormula(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1"} {
		assert.Equal(t, "'"+text, CSVText(text))
	}
	assert.Equal(t, "linear(window=1)", CSVText("linear(window=1)"))
}
