package cli

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"deflection/engine/batch"
)

type workersFlag struct {
	Workers workerCount `placeholder:"N" help:"Battles to play at once. The default is one for each core."`
}

type workerCount int

// Validate is called by the parser, for a flag that is given.
func (n workerCount) Validate() error {
	if n < 1 || n > batch.MaxWorkers {
		return fmt.Errorf("must be from 1 to %d, not %d", batch.MaxWorkers, n)
	}
	return nil
}

// collectLessOften trades a few megabytes for speed. Battles keep little and leave much garbage, and with
// every core at work none is spare for the collector.
func collectLessOften() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
}

func (f *workersFlag) workers() int {
	if f.Workers == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return int(f.Workers)
}
