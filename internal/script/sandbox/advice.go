package sandbox

import (
	"errors"
	"regexp"

	"go.starlark.net/starlark"
)

// habit is something that works in Python and not in Starlark, and what to write instead.
type habit struct {
	sign   *regexp.Regexp
	advice string
}

// lineHabits show in the line that the compiler refuses.
var lineHabits = []habit{
	{regexp.MustCompile(`^\s*(import|from)\s`), "there is nothing to import; sin, sqrt, random and the rest are built in, and load reads a file of your own"},
	{regexp.MustCompile(`\bmath\.`), "write sin(x), not math.sin(x)"},
	{regexp.MustCompile(`^\s*(global|nonlocal|class)\s`), "keep what changes in a top-level struct(), list or dict"},
	{regexp.MustCompile(`[\w)\]]\s*\*\*`), "write pow(x, y) for x ** y"},
	{regexp.MustCompile(`\bf["']`), `there are no f-strings; write "%s" % x`},
	{regexp.MustCompile(`\sis\s+(not\s+)?(None|True|False)`), "write == or != for is"},
	{regexp.MustCompile(`^\s*del\s|:[^[]*\]\s*=[^=]`), "a slice cannot be set or deleted; use pop, clear or extend"},
	{regexp.MustCompile(`\w\([^[]*\sfor\s.*\sin\s`), "put [ ] around a comprehension"},
}

// messageHabits show in the message of a script that fails as it runs.
var messageHabits = []habit{
	{regexp.MustCompile(`^local variable .* before assignment`), "a function cannot assign to a global, so keep what changes in a struct()"},
	{regexp.MustCompile(`^unknown conversion %[.\d]|format spec features`), "there are no widths or precisions; use round(x, 2)"},
}

// advise returns the advice for the first of the habits that a text shows, ready to end a message.
func advise(habits []habit, text string) string {
	for _, h := range habits {
		if h.sign.MatchString(text) {
			return "; " + h.advice
		}
	}
	return ""
}

// rethrow turns the interpreter's error, if there is one, into a panic with an [*Error].
func rethrow(err error) {
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		panic(errorIn(failure.CallStack, failure.Msg+advise(messageHabits, failure.Msg)))
	}
}
