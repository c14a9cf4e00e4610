package cli

import (
	"fmt"

	"deflection/internal/experiment"
	"deflection/internal/spec"
)

type workersFlag struct {
	Workers workerCount `default:"${cores}" placeholder:"N" help:"Cores to use. The default is all."`
}

type workerCount int

// Validate is called by the parser.
func (n workerCount) Validate() error {
	if n < 1 || n > experiment.MaxWorkers {
		return fmt.Errorf("must be from 1 to %d, not %d", experiment.MaxWorkers, n)
	}
	return nil
}

type formatFlag struct {
	Format word `default:"table" enum:"table,json,csv" help:"table, json or csv."`
}

// word is a flag's value from a fixed list, which may be typed in any letter case.
type word string

// UnmarshalText is called by the parser, before it looks the word up.
func (w *word) UnmarshalText(text []byte) error {
	*w = word(spec.Fold(string(text)))
	return nil
}
