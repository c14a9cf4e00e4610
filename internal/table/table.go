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

// Table is text in columns. The first holds names: one too long for it gets lines of its own.
type Table struct {
	// Rows starts with the titles. A row of one cell is a heading for those that follow.
	Rows [][]string
	// WordsLast sets the last column to the left. Otherwise all after the names go right, as figures.
	WordsLast bool
}

// New returns a table with only its titles.
func New(titles ...string) *Table { return &Table{Rows: [][]string{titles}} }

// Row adds a line of cells.
func (t *Table) Row(name string, cells ...string) {
	t.Rows = append(t.Rows, append([]string{Printable(name)}, cells...))
}

// Fits reports whether every name can stand beside its figures.
func (t *Table) Fits() bool {
	_, fits := columnWidths(t.Rows)
	return fits
}

// FitsWithEndsBelow is Fits once the ends of lopsided intervals have moved below their figures.
func (t *Table) FitsWithEndsBelow() bool {
	_, fits := columnWidths(endsBelow(t.Rows))
	return fits
}

// String returns the table's lines.
func (t *Table) String() string {
	rows := t.Rows
	widths, fits := columnWidths(rows)
	if !fits {
		folded := endsBelow(rows)
		narrower, helps := columnWidths(folded)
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
			if t.WordsLast && i == len(widths)-1 {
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

// columnWidths gives the first column as much of the room that the others leave as its names can use. It reports
// whether all names fit there.
func columnWidths(rows [][]string) (widths []int, fits bool) {
	widths = make([]int, len(rows[0]))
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
