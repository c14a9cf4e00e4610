package table

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/internal/stats"
)

func TestALongNameGetsLinesOfItsOwn(t *testing.T) {
	table := Table{Columns: []Column{{Title: "gun"}, {Title: "hit %"}, {Title: "verdict", Left: true}}}
	table.Section("against \x1b[2Jwalls")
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

func TestFiguresShowTheirMargin(t *testing.T) {
	assert.Equal(t, "37.5 ±0.6", Percent.Estimate(stats.Estimate{Mean: 0.375, Low: 0.369, High: 0.38}))
	assert.Equal(t, "0.12 ±0.03", Percent.Estimate(stats.Estimate{Mean: 0.0012, Low: 0.001, High: 0.0015}))
	assert.Equal(t, "+2.0 ±?", Percent.Difference(stats.Estimate{Mean: 0.02, Low: math.Inf(-1), High: math.Inf(1)}))
}

func TestNoTextBecomesAFormula(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1"} {
		assert.Equal(t, "'"+text, CSVText(text))
	}
	assert.Equal(t, "linear(window=1)", CSVText("linear(window=1)"))
}
