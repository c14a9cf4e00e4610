package spec

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// MaxSweep is the limit on the specs that a sweep, or a list of them, stands for.
const MaxSweep = 10_000

// ErrSweepTooLarge refuses more than [MaxSweep] specs.
var ErrSweepTooLarge = fmt.Errorf("a sweep may stand for at most %d specs; take larger steps, or let sim tune search", MaxSweep)

// IsSweep reports whether the value holds a range(...) or an each(...) anywhere.
func (v Value) IsSweep() bool {
	return v.Form == Call && (v.Name == "range" || v.Name == "each") && len(v.Args) > 0 ||
		slices.ContainsFunc(v.Args, func(a Arg) bool { return a.Value.IsSweep() })
}

// Expand returns the values that a sweep stands for: one for each way to pick from all its ranges and
// choices, with the last changing fastest. Any other value stands for itself.
func (v Value) Expand() ([]Value, error) {
	switch {
	case !v.IsSweep():
		return []Value{v}, nil
	case v.Name == "range":
		return expandRange(v)
	case v.Name == "each":
		return expandEach(v)
	}
	grid := []Value{v}
	for i, arg := range v.Args {
		choices, err := arg.Value.Expand()
		if err != nil {
			return nil, err
		} else if len(grid)*len(choices) > MaxSweep {
			return nil, ErrSweepTooLarge
		} else if !arg.Value.IsSweep() {
			continue
		}
		var wider []Value
		for _, base := range grid {
			for _, choice := range choices {
				wider = append(wider, base.WithArg(i, choice))
			}
		}
		grid = wider
	}
	return grid, nil
}

// WithArg returns a copy of v with another value for one of its arguments.
func (v Value) WithArg(i int, value Value) Value {
	v.Args = slices.Clone(v.Args)
	v.Args[i].Value = value
	return v
}

func expandEach(v Value) (all []Value, err error) {
	for _, arg := range v.Args {
		if arg.Name != "" {
			return nil, fmt.Errorf("each takes choices without names; write %s=each(...)", arg.Name)
		}
		choices, err := arg.Value.Expand()
		if err != nil {
			return nil, err
		}
		if all = append(all, choices...); len(all) > MaxSweep {
			return nil, ErrSweepTooLarge
		}
	}
	return all, nil
}

// expandRange reads range(stop), range(start, stop) and range(start, stop, step). It ends before stop.
func expandRange(v Value) (all []Value, err error) {
	if len(v.Args) > 3 || slices.ContainsFunc(v.Args, func(a Arg) bool { return a.Name != "" || a.Value.Form != Number }) {
		return nil, fmt.Errorf("want range(START, STOP) or range(START, STOP, STEP) of plain numbers, not %s", excerpt(v.String()))
	}
	bounds, first := [3]float64{2: 1}, 0
	if len(v.Args) == 1 {
		first = 1
	}
	for i, arg := range v.Args {
		bounds[first+i] = arg.Value.Number
	}
	start, stop, step := bounds[0], bounds[1], bounds[2]
	count := math.Ceil((stop-start)/step - 1e-9) // 0.3/0.1 is three steps, whichever way it rounds
	switch {
	case step == 0:
		return nil, fmt.Errorf("%v has a step of 0", v)
	case count < 1:
		return nil, fmt.Errorf("%v is empty: a range ends before its second number", v)
	case count > MaxSweep:
		return nil, ErrSweepTooLarge
	}
	for i := range int(count) {
		// Twelve decimals give 0.3 where the sum gives 0.30000000000000004.
		x, _ := strconv.ParseFloat(strconv.FormatFloat(start+float64(float64(i)*step), 'f', 12, 64), 64)
		all = append(all, Value{Form: Number, Number: x})
	}
	return all, nil
}
