package report

import (
	"cmp"
	"html/template"
	"io"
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
	Learning                          charts
}

// WriteHTML writes the results as one page that needs no other file, and runs no script.
func WriteHTML(w io.Writer, r *experiment.Results) error {
	t, err := template.New("report").Parse(assets.Report)
	if err != nil {
		return err
	}
	p := page{
		Results: r, Style: template.CSS(assets.ReportStyle), Extent: extent(r), Measure: measures[r.Metric].long,
		Heat: heatMap(r), Sweeps: sweepCurves(r), Learning: learningCurves(r), Profiles: profiles(r),
	}
	p.Judged, p.Opponent = roleNames(r.Judge)
	p.Dense = len(p.Heat) > 12
	for _, m := range experiment.Metrics {
		p.Titles = append(p.Titles, measures[m].short)
	}
	for _, g := range groups(r) {
		p.Groups = append(p.Groups, newIntervalPlot(g, r.Metric))
	}
	return t.Execute(w, p)
}

// LastGroup is the index of the group that sums up the rest.
func (p page) LastGroup() int { return len(p.Groups) - 1 }

// Number shows a value of the judged metric.
func (p page) Number(x float64) string { return measures[p.Metric].Number(x) + unitOf(p.Metric) }

type heatRow struct {
	Name  string
	Cells []heatCell
}

type heatCell struct {
	Mean, Margin string
	Heat         int // from 0 to 100
	Top          bool
}

func heatMap(r *experiment.Results) []heatRow {
	hottest := 1e-9
	for i := range r.Pairs {
		hottest = max(hottest, r.Pairs[i].Figure(r.Metric).Mean)
	}
	judged, _ := r.Sides(r.Judge)
	rows := make([]heatRow, len(judged))
	worth := func(result *experiment.Result) float64 { return r.Judge.Merit(result.Figure(r.Metric)) }
	for _, g := range groups(r) {
		top := slices.MaxFunc(g.results, func(a, b *experiment.Result) int { return cmp.Compare(worth(a), worth(b)) })
		for i, result := range g.results {
			cell := heatCell{Heat: int(result.Figure(r.Metric).Mean / hottest * 100), Top: len(rows) > 1 && worth(result) == worth(top)}
			if cell.Mean, cell.Margin, _ = strings.Cut(figure(result, r.Metric), "±"); cell.Margin == "" { // no shots
				cell.Top = false
			}
			rows[i] = heatRow{judged[i], append(rows[i].Cells, cell)}
		}
	}
	return rows
}

// intervalPlot is a group's figures and differences, at places from 0 to 100.
type intervalPlot struct {
	Opponent             string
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

func newIntervalPlot(g group, metric experiment.Metric) intervalPlot {
	m := measures[metric]
	var values, differences bounds
	for _, r := range g.results {
		if values.hold(m.scaled(r.Figure(metric))); r.Difference != nil {
			differences.hold(m.scaled(*r.Difference))
		}
	}
	left, right := newScale(values.low, values.high, 0, 100).widened(), newScale(differences.low, differences.high, 0, 100).widened()
	place := func(s scale, e stats.Estimate, text string) *whisker {
		e = m.scaled(e)
		return &whisker{text, s.at(e.Mean), s.at(e.Low), s.at(e.High)}
	}
	plot := intervalPlot{Opponent: g.opponent, Axis: left.ticks(), DifferenceAxis: right.ticks()}
	for i, r := range g.results {
		row := intervalRow{Result: r, Name: g.names[i], Class: string(r.Verdict), Value: place(left, r.Figure(metric), figure(r, metric))}
		if r.Difference != nil && isMeasured(r, metric) {
			row.Difference = place(right, *r.Difference, m.Difference(*r.Difference))
		}
		if r.Verdict == stats.CannotTell {
			row.Class = "unsure"
		}
		for _, each := range experiment.Metrics {
			row.Figures = append(row.Figures, figure(r, each))
		}
		plot.Rows = append(plot.Rows, row)
	}
	return plot
}
