package sandbox

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Error is a script's failure, at a line of its file.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// Location returns the file and the line.
func (e *Error) Location() (file string, line int) { return e.File, e.Line }

// ErrorAt returns an error at a place in a script.
func ErrorAt(at syntax.Position, message string) *Error {
	return &Error{at.Filename(), int(at.Line), Shorten(message)}
}

// MaxText is the most bytes of a script's text that a message or a log shows.
const MaxText = 400

// Shorten cuts a text to [MaxText].
func Shorten(text string) string {
	if len(text) <= MaxText {
		return text
	}
	return strings.ToValidUTF8(text[:MaxText], "") + "…"
}

// Fail ends the script that a thread is running, at the line that it has reached.
func Fail(thread *starlark.Thread, format string, args ...any) {
	panic(errorIn(thread.CallStack(), fmt.Sprintf(format, args...)))
}

// errorIn blames the innermost line of the script, and names the line that called its function.
func errorIn(stack starlark.CallStack, message string) *Error {
	stack = slices.DeleteFunc(stack, func(f starlark.CallFrame) bool { return f.Pos.Line == 0 })
	e := ErrorAt(stack.At(0).Pos, message)
	if len(stack) > 1 {
		caller := stack.At(1).Pos
		file := "line "
		if caller.Filename() != e.File {
			file = caller.Filename() + ":"
		}
		e.Message += fmt.Sprintf(" [in %s, called from %s%d]", stack.At(0).Name, file, caller.Line)
	}
	return e
}

// Catch turns a script's failure into *err. Defer it.
func Catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *Error:
		*err = cause
	default:
		panic(cause)
	}
}
