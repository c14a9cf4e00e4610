package sandbox

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// explain locates the parser's or the resolver's first complaint, with advice if the line shows a habit.
func explain(err error, path, text string) *Error {
	e := &Error{File: path, Line: 1, Message: err.Error()}
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		e = ErrorAt(bad.Pos, bad.Msg)
		moveToCause(e, bad.Pos, text)
	} else if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		e = ErrorAt(list[0].Pos, list[0].Msg)
	}
	if lines := strings.Split(text, "\n"); e.Line >= 1 && e.Line <= len(lines) {
		e.Message += advise(lineHabits, lines[e.Line-1])
	}
	return e
}

var textsAndComments = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|#[^\n]*`)

// moveToCause moves an error back to the line that lacks a colon, a body or a closing bracket. The parser
// only notices on a later line.
func moveToCause(e *Error, noticed syntax.Position, text string) {
	code := strings.Split(textsAndComments.ReplaceAllStringFunc(text, blankOut), "\n")
	if line, bracket := unclosed(code); line > 0 && line < e.Line {
		e.Line, e.Message = line, "a "+string(bracket)+" on this line is never closed"
		return
	}
	pastLine := noticed.Col == 1 && strings.HasPrefix(e.Message, "got newline")
	if pastLine || strings.HasSuffix(e.Message, "want indent") {
		e.Line = lastStatement(code, e.Line)
	}
}

// blankOut keeps only the line breaks of a string or a comment.
func blankOut(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

// unclosed returns the last bracket that is left open, and its line, or 0.
func unclosed(code []string) (line int, bracket rune) {
	type opening struct {
		line    int
		bracket rune
	}
	var open []opening
	for i, text := range code {
		for _, r := range text {
			if strings.ContainsRune("([{", r) {
				open = append(open, opening{i + 1, r})
			} else if strings.ContainsRune(")]}", r) && len(open) > 0 {
				open = open[:len(open)-1]
			}
		}
	}
	if len(open) == 0 {
		return 0, 0
	}
	last := open[len(open)-1]
	return last.line, last.bracket
}

// lastStatement returns the last line before the given one that is not blank.
func lastStatement(code []string, before int) int {
	line := min(before-1, len(code))
	for line > 1 && strings.TrimSpace(code[line-1]) == "" {
		line--
	}
	return max(line, 1)
}
