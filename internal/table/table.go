// Package table prints results: as text for a terminal, as CSV for a spreadsheet, and as JSON.
package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// lineWidth is the number of columns that a table keeps within.
const lineWidth = 80

// longNameIndent is that of the figures below a name that is too long to stand beside them.
const longNameIndent = 20

const gap = "  "

// Column is a heading and an alignment.
type Column struct {
	Title string
	Left  bool // words go left, and numbers right
}

// Table is text in columns. The first holds names: one too long for it gets lines of its own.
type Table struct {
	Columns []Column
	rows    [][]string
}

// Row adds a line of cells.
func (t *Table) Row(name string, cells ...string) {
	t.rows = append(t.rows, append([]string{Printable(name)}, cells...))
}

// Section adds a heading for the rows that follow.
func (t *Table) Section(title string) { t.Row(title) }

// String returns the table's lines.
func (t *Table) String() string {
	titles := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		titles[i] = c.Title
	}
	rows := append([][]string{titles}, t.rows...)
	widths, fits := t.widths(rows)
	if !fits {
		folded := endsBelow(rows)
		narrower, helps := t.widths(folded)
		if helps || widths[0] < longNameIndent {
			rows, widths = folded, narrower
		}
	}
	var text strings.Builder
	for _, row := range rows {
		line := row[0]
		if len(row) == 1 || uniseg.StringWidth(line) > widths[0] {
			text.WriteString(Wrap(line))
			line = ""
		}
		if len(row) == 1 {
			continue
		}
		line += padding(line, widths[0])
		for i := 1; i < len(row); i++ {
			if t.Columns[i].Left {
				line += gap + row[i] + padding(row[i], widths[i])
			} else {
				line += gap + padding(row[i], widths[i]) + row[i]
			}
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// endsBelow makes columns narrower, by moving the ends of lopsided intervals to a line below their figures.
func endsBelow(rows [][]string) (folded [][]string) {
	for _, row := range rows {
		upper, lower := slices.Clone(row), make([]string, len(row))
		for i := 1; i < len(row); i++ {
			if figure, ends, ok := strings.Cut(row[i], " ["); ok {
				upper[i], lower[i] = figure, "["+ends
			}
		}
		folded = append(folded, upper)
		if !slices.Equal(upper, row) {
			folded = append(folded, lower)
		}
	}
	return folded
}

// widths gives the first column as much of the room that the others leave as its names can use. It reports
// whether all names fit there.
func (t *Table) widths(rows [][]string) (widths []int, fits bool) {
	widths = make([]int, len(t.Columns))
	for _, row := range rows {
		for i := 1; i < len(row); i++ {
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	room := lineWidth
	for _, width := range widths[1:] {
		room -= len(gap) + width
	}
	fits = true
	for _, row := range rows {
		if len(row) == 1 {
			continue
		}
		width := uniseg.StringWidth(row[0])
		if width > room {
			width, fits = min(room, longNameIndent), false
		}
		widths[0] = max(widths[0], width)
	}
	return widths, fits
}

func padding(cell string, width int) string {
	return strings.Repeat(" ", max(width-uniseg.StringWidth(cell), 0))
}

// Wrap breaks a text at spaces into lines that fit, each ending in a newline. Later lines are indented.
func Wrap(text string) string { return Hang(text, "    ") }

// Hang is Wrap with an indent of the caller's for the later lines.
func Hang(text, indent string) string {
	var lines strings.Builder
	line := ""
	for word := range strings.SplitAfterSeq(text, " ") {
		if strings.TrimSpace(line) != "" && uniseg.StringWidth(line+strings.TrimRight(word, " ")) > lineWidth {
			lines.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word
	}
	return lines.String() + line + "\n"
}

// Printable replaces control characters, so that a user's text cannot command the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
