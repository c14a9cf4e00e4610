package report

import (
	"cmp"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"

	"deflection/assets"
	"deflection/internal/experiment"
	"deflection/internal/stats"
)

// page is what the template shows.
type page struct {
	*experiment.Results
	Style                             template.CSS
	Extent, Measure, Judged, Opponent string
	Titles                            []string // of all the metrics
	Dense                             bool     // there are too many rows to open every plot
	Heat                              []heatRow
	Groups                            []intervalPlot
	Sweeps, Profiles                  []charts
	Misses                            []missTables
	Learning                          charts
}

// WriteHTML writes the results as one page that needs no other file, and runs no script.
func WriteHTML(w io.Writer, r *experiment.Results) error {
	p := page{
		Results: r, Style: template.CSS(assets.ReportStyle), Extent: extent(r), Measure: measures[r.Metric].long,
		Heat: heatMap(r), Sweeps: sweepCurves(r), Learning: learningCurves(r), Profiles: profiles(r), Misses: whereItMisses(r),
	}
	p.Judged, p.Opponent = nouns(r, r.Judge)
	p.Dense = len(p.Heat) > 12
	for _, m := range r.Metrics() {
		p.Titles = append(p.Titles, measures[m].short)
	}
	for _, g := range groups(r) {
		p.Groups = append(p.Groups, newIntervalPlot(r, g))
	}
	return template.Must(template.New("report").Parse(assets.Report)).Execute(w, p)
}

// LastGroup is the index of the group that sums up the rest.
func (p page) LastGroup() int { return len(p.Groups) - 1 }

// ExceptionText says how often a robot threw.
func (page) ExceptionText(e experiment.Exception) string { return exceptionText(e) }

// Number shows a value of the judged metric.
func (p page) Number(x float64) string { return measures[p.Metric].withUnit(x) }

type heatRow struct {
	Name  string
	Cells []heatCell
}

type heatCell struct {
	Mean, Interval, Count string
	Heat                  int // from 0 to 100
	Top                   bool
}

func heatMap(r *experiment.Results) []heatRow {
	highest := 1e-9
	for i := range r.Pairs {
		highest = max(highest, r.Pairs[i].Figure(r.Metric).Mean)
	}
	judged, _ := r.Sides(r.Judge)
	rows := make([]heatRow, len(judged))
	merit := func(result *experiment.Result) float64 {
		if !result.IsMeasured(r.Metric) {
			return math.Inf(-1)
		}
		return r.Judge.Merit(result.Figure(r.Metric))
	}
	for _, g := range groups(r) {
		top := slices.MaxFunc(g.results, func(a, b *experiment.Result) int { return cmp.Compare(merit(a), merit(b)) })
		for i, result := range g.results {
			cell := heatCell{Mean: figure(result, r.Metric), Heat: int(result.Figure(r.Metric).Mean / highest * 100)}
			if result.IsMeasured(r.Metric) {
				cell.Mean, cell.Interval, _ = strings.Cut(cell.Mean, " ")
				cell.Top = len(rows) > 1 && merit(result) == merit(top)
			}
			rows[i] = heatRow{judged[i], append(rows[i].Cells, cell)}
		}
	}
	return rows
}

// intervalPlot is a group's figures and differences, at places from 0 to 100.
type intervalPlot struct {
	Opponent, Title      string
	Axis, DifferenceAxis []tick
	Rows                 []intervalRow
}

type intervalRow struct {
	*experiment.Result
	Name, Class       string
	Value, Difference *whisker
	Figures           []string
}

type whisker struct {
	Text            string
	Mean, Low, High float64
}

func newIntervalPlot(all *experiment.Results, g group) intervalPlot {
	metric := all.Metric
	m := measures[metric]
	var values, differences bounds
	for _, r := range g.results {
		values.include(m.scaled(r.Figure(metric)))
		if r.Difference != nil {
			differences.include(m.scaled(*r.Difference))
		}
	}
	left, right := newScale(values.low, values.high, 0, 100).widened(), newScale(differences.low, differences.high, 0, 100).widened()
	place := func(s scale, e stats.Estimate, text string) *whisker {
		e = m.scaled(e)
		return &whisker{text, s.at(e.Mean), s.at(e.Low), s.at(e.High)}
	}
	plot := intervalPlot{Opponent: g.opponent, Title: g.title, Axis: left.ticks(), DifferenceAxis: right.ticks()}
	for i, r := range g.results {
		row := intervalRow{Result: r, Name: g.names[i], Class: string(r.Verdict), Value: place(left, r.Figure(metric), figure(r, metric))}
		if text := difference(r, g.baseline(), metric); text != "" {
			row.Difference = place(right, *r.Difference, text)
		}
		if r.Verdict == stats.CannotTell {
			row.Class = "unsure"
		}
		for _, each := range all.Metrics() {
			row.Figures = append(row.Figures, figure(r, each))
		}
		plot.Rows = append(plot.Rows, row)
	}
	return plot
}
