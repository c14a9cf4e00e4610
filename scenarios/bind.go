package scenarios

import (
	"errors"

	"deflection/internal/spec"
)

// binding is one of a catalogue's methods, such as Gun.
type binding[T any] func(v spec.Value, dir string) (T, error)

func bindOne[T any](bind binding[T], text, dir string) (none T, err error) {
	v, err := spec.Parse(text)
	if err != nil {
		return none, err
	}
	if len(v.Sweeps()) > 0 {
		return none, errors.New("range(...) and each(...) stand for several, so they belong in [compare] or in the flags of a batch")
	}
	return bind(v, dir)
}

// bindAll appends what a list of specs stands for, with their sweeps expanded.
func bindAll[T any](all []T, bind binding[T], texts []string, dir string) ([]T, error) {
	var values []spec.Value
	for _, text := range texts {
		v, err := spec.Parse(text)
		if err != nil {
			return nil, err
		}
		grid, err := v.Expand()
		if err != nil {
			return nil, err
		}
		values = append(values, grid...)
		if len(all)+len(values) > spec.MaxSweep {
			return nil, spec.ErrSweepTooLarge
		}
	}
	for _, v := range values {
		bound, err := bind(v, dir)
		if err != nil {
			return nil, err
		}
		all = append(all, bound)
	}
	return all, nil
}
