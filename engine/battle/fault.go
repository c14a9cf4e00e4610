package battle

import (
	"errors"
	"fmt"
	"math"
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

// badOrder is the battle's own complaint about what a strategy returned.
type badOrder struct{ error }

// Catch turns a strategy's panic into a [*Fault] in *err. Defer it around calls that reach strategies.
func (t *Tracker) Catch(err *error) {
	cause := recover()
	if cause == nil {
		return
	}
	fault := &Fault{Key: t.key, Round: t.round, Tick: t.Sides[0].View.Tick}
	switch cause := cause.(type) {
	case Located:
		fault.Err = cause
	case badOrder:
		fault.Err = cause.error
	default:
		fault.Err = fmt.Errorf("%s: panic: %v", panicSite(), cause)
	}
	*err = fault
}

// panicSite returns the file and line of the innermost caller outside the runtime and the engine.
func panicSite() string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	site := ""
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasPrefix(frame.Function, "runtime.") {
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
	panic(badOrder{errors.New(strategy + " returned " + what + " that is not a finite number")})
}
