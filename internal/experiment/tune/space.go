package tune

import (
	"errors"
	"fmt"

	"deflection/internal/experiment"
	"deflection/internal/spec"
)

// Problem is a spec to tune, and where to try it.
type Problem struct {
	Subject spec.Value
	// Bind makes the bot that has a spec, and labels it with the spec as a command line takes it.
	Bind func(spec.Value) (experiment.Entry, []spec.Param, error)
	Testbed
}

// New returns a tuner that tries up to so many specs. It varies the subject's sweeps or, if that has none,
// the named parameters or, if there are none, all.
func New(p Problem, params []string, trials int) (*Tuner, error) {
	if trials < 1 || trials > spec.MaxSweep {
		return nil, fmt.Errorf("--trials must be from 1 to %d, not %d", spec.MaxSweep, trials)
	}
	space, err := p.space(params)
	if err != nil {
		return nil, err
	}
	t := &Tuner{Problem: p, space: space, search: search{Trials: trials}}
	for _, axis := range space.Axes {
		t.search.Sizes = append(t.search.Sizes, len(axis.Values))
		t.search.Start = append(t.search.Start, axis.Start)
	}
	t.baseline, t.params, err = p.Bind(space.Baseline)
	return t, err
}

func (p Problem) space(only []string) (*spec.Space, error) {
	if len(p.Subject.Sweeps()) == 0 {
		_, params, err := p.Bind(p.Subject)
		if err != nil {
			return nil, err
		}
		return spec.ParamSpace(p.Subject, params, only)
	}
	if len(only) > 0 {
		return nil, errors.New("--param cannot go with range(...) or each(...), which already say what to vary")
	}
	space, err := spec.SweepSpace(p.Subject)
	if err != nil {
		return nil, err
	}
	for _, v := range space.Cross() {
		if _, _, err := p.Bind(v); err != nil {
			return nil, err
		}
	}
	return space, nil
}
