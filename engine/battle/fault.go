package battle

import (
	"errors"
	"fmt"
	"math"
	"path"
	"runtime"
	"strings"
)

// Fault is a strategy's failure, with the moment at which to find it again. A strategy gives up by
// panicking, with a [Located] error if it knows a better place than the line of Go that panicked.
type Fault struct {
	Key
	Round, Tick int
	Err         error
}

func (f *Fault) Error() string {
	return fmt.Sprintf("%v (seed %d, battle %d, round %d, tick %d)", f.Err, f.Seed, f.Battle, f.Round, f.Tick)
}

func (f *Fault) Unwrap() error { return f.Err }

// Located is an error that names its own file and line, as a script's does.
type Located interface {
	error
	Location() (file string, line int)
}

// plainError is a failure that needs no file and line: a controller's error, or an order that is not finite.
type plainError struct{ error }

// must ends the match if there is an error.
func must(err error) {
	if err != nil {
		panic(plainError{err})
	}
}

// Catch turns a strategy's panic into a [*Fault] in *err. Defer it around calls that reach strategies.
func (t *Tracker) Catch(err *error) {
	if cause := recover(); cause != nil {
		*err = &Fault{Key: t.key, Round: t.round, Tick: t.Sides[0].View.Tick, Err: Blame(cause)}
	}
}

// Blame turns the cause of a strategy's panic into an error with a file and a line. Call it from the
// deferred function that recovered.
func Blame(cause any) error {
	switch cause := cause.(type) {
	case Located:
		return cause
	case plainError:
		return cause.error
	default:
		return fmt.Errorf("%s: panic: %v", panicSite(), cause)
	}
}

// panicSite returns the file and line of the innermost caller outside Go's own packages and the engine.
func panicSite() string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	library, site := "", "" // the folder of Go's own packages; unknown until the panic's frame
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if frame.Function == "runtime.gopanic" {
			library = path.Dir(path.Dir(frame.File)) + "/"
		}
		if library == "" || strings.HasPrefix(frame.File, library) || strings.HasPrefix(frame.Function, "runtime.") {
			continue
		}
		here := fmt.Sprintf("%s:%d", frame.File, frame.Line)
		if !strings.HasPrefix(frame.Function, "deflection/engine") {
			return here
		}
		if site == "" {
			site = here
		}
	}
	return site
}

// mustBeFinite ends the match if x, which a strategy returned, is NaN or infinite.
func mustBeFinite(x float64, strategy, what string) {
	if math.IsNaN(x * 0) {
		refuse(strategy, what)
	}
}

func refuse(strategy, what string) {
	panic(plainError{errors.New(strategy + " returned " + what + " that is not a finite number")})
}
