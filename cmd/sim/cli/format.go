package cli

import "deflection/internal/spec"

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
