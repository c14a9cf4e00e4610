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

func (f *workersFlag) workers() int {
	if f.Workers == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return int(f.Workers)
}
