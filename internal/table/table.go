// Package table prints results: as text for a terminal, as CSV for a spreadsheet, and as JSON.
package table

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// lineWidth is the number of columns that a table keeps within.
const lineWidth = 80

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
	widths := t.widths(rows)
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

// widths gives the first column as much of the room that the others leave as its names can use.
func (t *Table) widths(rows [][]string) []int {
	widths, room := make([]int, len(t.Columns)), lineWidth
	for _, row := range rows {
		for i := 1; i < len(row); i++ {
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	for _, width := range widths[1:] {
		room -= len(gap) + width
	}
	for _, row := range rows {
		if width := uniseg.StringWidth(row[0]); len(row) > 1 && width <= room {
			widths[0] = max(widths[0], width)
		} else if len(row) > 1 { // its figures stand apart from the names
			widths[0] = max(widths[0], min(room, lineWidth/4))
		}
	}
	return widths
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
