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

// Sweeps returns the outermost range(...) and each(...) calls in v.
func (v Value) Sweeps() []Slot {
	return v.Slots(func(v Value) bool { return (v.Name == "range" || v.Name == "each") && len(v.Args) > 0 })
}

// Expand returns the values that v stands for: one for each way to pick from all its sweeps, with the last
// changing fastest. A value without sweeps stands for itself.
func (v Value) Expand() ([]Value, error) {
	grid := []Value{v}
	for _, sweep := range v.Sweeps() {
		expand := expandEach
		if sweep.Value.Name == "range" {
			expand = expandRange
		}
		choices, err := expand(sweep.Value)
		if err != nil {
			return nil, err
		} else if len(grid)*len(choices) > MaxSweep {
			return nil, ErrSweepTooLarge
		}
		var wider []Value
		for _, base := range grid {
			for _, choice := range choices {
				wider = append(wider, base.With(sweep.Path, choice))
			}
		}
		grid = wider
	}
	return grid, nil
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
		all = append(all, choices...)
		if len(all) > MaxSweep {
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
	start, step := bounds[0], bounds[2]
	count := math.Ceil((bounds[1]-start)/step - 1e-9) // 0.3/0.1 is three steps, whichever way it rounds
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
