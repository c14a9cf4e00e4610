package report

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"deflection/internal/table"
)

// folded makes the columns narrow: it breaks each cell at its spaces, and a long title after each _.
func (g *grid) folded() *grid {
	const longTitle = 8
	var rows [][]string
	for i, row := range g.rows {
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
	g.rows = rows
	return g
}

// fits allows for a table that moves the ends of a lopsided interval below its figure.
func (g *grid) fits() bool {
	return g.fitsAs(func(cell string) int {
		figure, ends, _ := strings.Cut(cell, " [")
		return max(uniseg.StringWidth(figure), len(ends)+1)
	})
}

func (g *grid) fitsAs(cellWidth func(string) int) bool {
	const terminal, gap = 80, 2
	widths := make([]int, len(g.rows[0]))
	for _, row := range g.rows {
		for i := 0; i < len(row) && len(row) > 1; i++ {
			widths[i] = max(widths[i], cellWidth(row[i]))
		}
	}
	width := -gap
	for _, column := range widths {
		width += gap + column
	}
	return width <= terminal
}

func (g *grid) String() string {
	var t table.Table
	for i, title := range g.rows[0] {
		t.Columns = append(t.Columns, table.Column{Title: title, Left: g.verdict && i == len(g.rows[0])-1})
	}
	for _, row := range g.rows[1:] {
		t.Row(row[0], row[1:]...)
	}
	return t.String()
}
