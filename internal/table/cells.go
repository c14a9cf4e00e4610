package table

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"deflection/internal/stats"
)

// Style is how a figure is shown to people.
type Style struct {
	Scale    float64
	Decimals int
}

// Percent shows a rate or a share.
var Percent = Style{Scale: 100, Decimals: 1}

// Number shows a bare figure.
func (s Style) Number(x float64) string {
	return strconv.FormatFloat(x*s.Scale, 'f', s.Decimals, 64)
}

// Estimate shows a figure and the margin of its interval, as in 37.5 ±0.6. An unknown margin is ±?, and
// one that would show as zero gets one more decimal.
func (s Style) Estimate(e stats.Estimate) string {
	margin := e.Margin()
	if math.IsInf(margin, 0) {
		return s.Number(e.Mean) + " ±?"
	}
	if margin > 0 && s.Number(margin) == s.Number(0) {
		s.Decimals++
	}
	return fmt.Sprintf("%s ±%s", s.Number(e.Mean), s.Number(margin))
}

// Difference is Estimate with a sign.
func (s Style) Difference(e stats.Estimate) string {
	if e.Mean >= 0 {
		return "+" + s.Estimate(e)
	}
	return s.Estimate(e)
}

// CSVText returns a user's text as a cell that no spreadsheet takes for a formula.
func CSVText(text string) string {
	if start := strings.TrimLeft(text, " "); start != "" && strings.ContainsRune("=+-@\t\r\n", rune(start[0])) {
		return "'" + text
	}
	return text
}

// CSVNumber returns a number as a cell, which is empty for an infinite one.
func CSVNumber(x float64) string {
	if math.IsInf(x, 0) {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// CSVTitles returns the titles of the three cells of [CSVEstimate].
func CSVTitles(name string) []string { return []string{name, name + "_low", name + "_high"} }

// CSVEstimate returns an estimate as three cells.
func CSVEstimate(e stats.Estimate) []string {
	return []string{CSVNumber(e.Mean), CSVNumber(e.Low), CSVNumber(e.High)}
}

// WriteJSON prints a value as indented JSON.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
