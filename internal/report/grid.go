package report

import (
	"slices"
	"strconv"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// grid is the compared metric of each candidate against each opponent, laid out in one of several ways.
type grid struct {
	*experiment.Results
	table.Table // its last column is of words if it holds verdicts
	key         []string
	partial     bool // it leaves out the single opponents
}

// The widths that labels are shortened to.
const wideLabel, narrowLabel, numberLabel = 30, 16, 0

// newGrid returns the fullest layout that fits a terminal.
func newGrid(r *experiment.Results) *grid {
	candidates, opponents := r.Sides(r.Judge)
	all := groups(r)
	totalsOnly := byCandidate(r, nil, wideLabel, numberLabel)
	if len(opponents) == 1 {
		return totalsOnly
	}
	if len(candidates) == 2 { // every row has a difference, so short titles beat folding them all
		for _, width := range []int{wideLabel, narrowLabel, narrowLabel * 3 / 4, numberLabel} {
			if g := byOpponent(r, width); g.Fits() {
				return g
			}
		}
	}
	each, sets := all[:len(opponents)], all[len(opponents):len(all)-1]
	layouts := []*grid{byOpponent(r, wideLabel), byOpponent(r, narrowLabel), byOpponent(r, narrowLabel).folded()}
	if len(sets) > 0 {
		layouts = append(layouts, byOpponent(r, numberLabel).folded(), byCandidate(r, sets, narrowLabel, narrowLabel))
	} else {
		layouts = append(layouts, byCandidate(r, each, narrowLabel, narrowLabel), byCandidate(r, each, narrowLabel, numberLabel), byOpponent(r, numberLabel).folded())
	}
	if len(sets) == 0 && len(candidates) > 2 {
		layouts = slices.Insert(layouts, 0, byCandidate(r, each, wideLabel, wideLabel))
	}
	if i := slices.IndexFunc(layouts, (*grid).FitsWithEndsBelow); i >= 0 {
		return layouts[i]
	}
	return totalsOnly
}

// byCandidate has a row for each candidate, a column for each of some groups, and then the comparison.
func byCandidate(r *experiment.Results, columns []group, rowWidth, columnWidth int) *grid {
	all := groups(r)
	total := all[len(all)-1]
	own, opponent := nouns(r, r.Judge)
	g := &grid{Results: r, partial: len(columns) < len(r.Pairs)/len(total.names) && len(r.Overall) > 0}
	var opponents []string
	for _, column := range columns {
		opponents = append(opponents, column.opponent)
	}
	names, title := g.labels(total.names, own, rowWidth), measures[r.Metric].short
	if len(r.Overall) > 0 {
		title = "overall"
	}
	titles := slices.Concat([]string{own}, g.labels(opponents, opponent, columnWidth), []string{title})
	hits := r.IsRecorded() && len(r.Overall) == 0
	if hits {
		titles = slices.Insert(titles, 1, "hits")
	}
	g.WordsLast = len(names) > 1
	g.Rows = append(g.Rows, append(titles, g.comparisonTitles()...))
	for i, result := range total.results {
		row := []string{names[i]}
		if hits {
			row = append(row, strconv.Itoa(result.Hits))
		}
		for _, column := range columns {
			row = append(row, g.mean(column.results[i]))
		}
		if len(columns) > 0 {
			row = append(row, g.mean(result))
		} else {
			row = append(row, g.estimate(result))
		}
		g.Rows = append(g.Rows, append(row, g.comparison(total, i)...))
	}
	return g
}

// byOpponent has a row for each opponent, and a column for each candidate. Two candidates are compared in
// each row, and more below the overall one.
func byOpponent(r *experiment.Results, columnWidth int) *grid {
	candidates, opponents := r.Sides(r.Judge)
	own, opponent := nouns(r, r.Judge)
	g := &grid{Results: r, Table: table.Table{WordsLast: len(candidates) == 2}}
	g.Rows = append(g.Rows, slices.Concat([]string{opponent}, g.labels(candidates, own, columnWidth), g.comparisonTitles()))
	names, all := g.labels(opponents, opponent, wideLabel), groups(r)
	listed := make([]bool, len(opponents))
	for i, set := range r.Groups {
		g.Row(set.Name)
		for _, member := range set.Members {
			g.addRow("  "+names[member], all[member])
			listed[member] = true
		}
		if len(set.Members) > 1 || len(candidates) > 2 { // else it would repeat the row
			g.addMean("  mean", "  ", all[len(opponents)+i])
		}
	}
	for j, name := range names {
		if !listed[j] {
			g.addRow(name, all[j])
		}
	}
	g.addMean("overall", "", all[len(all)-1])
	return g
}

// addRow adds an opponent's figures, with their intervals only if there is a single candidate.
func (g *grid) addRow(name string, against group) {
	row := []string{name}
	for _, result := range against.results {
		if len(against.results) == 1 {
			row = append(row, g.estimate(result))
		} else {
			row = append(row, g.mean(result))
		}
	}
	g.Rows = append(g.Rows, append(row, g.comparison(against, 1-slices.Index(against.results, against.baseline()))...))
}

// addMean adds the figures against several opponents, and their comparison.
func (g *grid) addMean(name, indent string, against group) {
	if len(against.results) <= 2 {
		g.addRow(name, against)
		return
	}
	figures, differences := []string{name}, []string{indent + g.differenceTitle()}
	verdicts := []string{indent + "verdict"}
	for _, result := range against.results {
		figures = append(figures, g.mean(result))
		differences = append(differences, difference(result, against.baseline(), g.Metric))
		verdicts = append(verdicts, string(result.Verdict))
	}
	g.Rows = append(g.Rows, figures, differences, verdicts)
}

func (g *grid) labels(labels []string, noun string, width int) []string {
	mark := "@"
	if own, _ := nouns(g.Results, g.Judge); noun == own {
		mark = "#"
	}
	short, key := shorten(labels, noun, mark, width)
	g.key = append(g.key, key...)
	return short
}

// star marks the figure of battles in which a robot threw.
func star(r *experiment.Result) string { return strings.Repeat("*", min(r.Exceptions, 1)) }

// estimate shows a figure with its interval.
func (g *grid) estimate(r *experiment.Result) string {
	return star(r) + figure(r, g.Metric)
}

// mean is estimate without the interval.
func (g *grid) mean(r *experiment.Result) string {
	if !r.IsMeasured(g.Metric) {
		return g.estimate(r)
	}
	return star(r) + measures[g.Metric].Number(r.Figure(g.Metric).Mean)
}

func (g *grid) differenceTitle() string {
	if g.IsRecorded() {
		return "difference"
	}
	return "vs first"
}

func (g *grid) comparisonTitles() []string {
	if !g.WordsLast {
		return nil
	}
	return []string{g.differenceTitle(), "verdict"}
}

func (g *grid) comparison(against group, candidate int) []string {
	if !g.WordsLast {
		return nil
	}
	result := against.results[candidate]
	return []string{difference(result, against.baseline(), g.Metric), string(result.Verdict)}
}

// folded makes the columns narrow: it breaks each cell at its spaces, and a long title after each _.
func (g *grid) folded() *grid {
	const longTitle = 8
	var rows [][]string
	for i, row := range g.Rows {
		lines := [][]string{slices.Clone(row)}
		for column := 1; column < len(row); column++ {
			cell := row[column]
			if i == 0 && len(cell) > longTitle {
				cell = strings.NewReplacer("_", "_ ", "(", " (").Replace(cell)
			}
			for line, word := range strings.Fields(cell) {
				if line == len(lines) {
					lines = append(lines, make([]string, len(row)))
				}
				lines[line][column] = word
			}
		}
		rows = append(rows, lines...)
	}
	g.Rows = rows
	return g
}
