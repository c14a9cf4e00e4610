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

// Number shows a bare figure. One that rounds to zero has no sign.
func (s Style) Number(x float64) string {
	text := strconv.FormatFloat(x*s.Scale, 'f', s.Decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func (s Style) signed(x float64) string {
	text := s.Number(x)
	if strings.HasPrefix(text, "-") {
		return text
	}
	return "+" + text
}

// Estimate shows a figure and its interval: 37.5 ±0.6, or 99.6 [98.9, 99.9] if it is lopsided, or 37.5 ±? if
// it is unknown. An interval too narrow to show gets more decimals.
func (s Style) Estimate(e stats.Estimate) string { return s.interval(e, 0, Style.Number) }

// Difference is Estimate with signs.
func (s Style) Difference(e stats.Estimate) string { return s.interval(e, -1, Style.signed) }

// interval takes the least that a fraction of this kind can be.
func (s Style) interval(e stats.Estimate, least float64, show func(Style, float64) string) string {
	margin := e.Margin()
	if math.IsInf(margin, 0) || s == Percent && e.Low == least && e.High == 1 {
		return show(s, e.Mean) + " ±?"
	}
	for margin > 0 && (s.Number(margin) == s.Number(0) || s.Number(e.Low) == s.Number(e.High)) {
		s.Decimals++
	}
	halfDigit := math.Pow10(-s.Decimals) / s.Scale / 2
	if math.Abs((e.High-e.Mean)-(e.Mean-e.Low)) < halfDigit {
		return show(s, e.Mean) + " ±" + s.Number(margin)
	}
	return fmt.Sprintf("%s [%s, %s]", show(s, e.Mean), show(s, e.Low), show(s, e.High))
}

// Count returns a number with its noun.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// CSVText returns a user's text as a cell that no spreadsheet takes for a formula.
func CSVText(text string) string {
	start := strings.TrimLeft(text, " ")
	if start != "" && strings.ContainsRune("=+-@\t\r\n", rune(start[0])) {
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
