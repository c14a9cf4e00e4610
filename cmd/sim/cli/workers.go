package cli

import (
	"fmt"
	"runtime"

	"deflection/internal/experiment"
)

type workersFlag struct {
	Workers workerCount `placeholder:"N" help:"Cores to use. The default is all."`
}

type workerCount int

// Validate is called by the parser, for a flag that is given.
func (n workerCount) Validate() error {
	if n < 1 || n > experiment.MaxWorkers {
		return fmt.Errorf("must be from 1 to %d, not %d", experiment.MaxWorkers, n)
	}
	return nil
}

// collectLessOften gives the garbage collector a fixed headroom until the result is called. Battles keep little
// and leave much garbage, and with every core at work none is spare to collect it. The ballast is never
// touched, so it takes no memory itself; a higher GOGC would also multiply each chance peak of the heap.
func collectLessOften() (end func()) {
	ballast := make([]byte, 12<<20)
	return func() { runtime.KeepAlive(ballast) }
}

func (f *workersFlag) workers() int {
	if f.Workers == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return int(f.Workers)
}
