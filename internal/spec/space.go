package spec

import (
	"errors"
	"fmt"
	"slices"
)

// Space is the specs that a search may try. A point in it has an index into the values of each axis.
type Space struct {
	// Baseline is what the winner of a search has to beat.
	Baseline Value
	Axes     []Axis

	template Value
}

// Axis is one thing to vary.
type Axis struct {
	Name   string
	Values []Value // like ones side by side
	Start  int

	path []int // nil for a parameter that the template leaves at its default
}

// At returns the spec at a point.
func (s *Space) At(point []int) Value {
	v := s.template
	for i, axis := range s.Axes {
		value := axis.Values[point[i]]
		if axis.path != nil {
			v = v.With(axis.path, value)
		} else if point[i] != axis.Start {
			v.Args = append(slices.Clip(v.Args), Arg{axis.Name, value})
		}
	}
	return v
}

// Cross returns the baseline, and each value of each axis with the other axes at their start.
func (s *Space) Cross() []Value {
	cross, point := []Value{s.Baseline}, make([]int, len(s.Axes))
	for i, axis := range s.Axes {
		point[i] = axis.Start
	}
	for i, axis := range s.Axes {
		for point[i] = range axis.Values {
			cross = append(cross, s.At(point))
		}
		point[i] = axis.Start
	}
	return cross
}

// SweepSpace returns the space that a spec's sweeps span. Its baseline has the default for each swept
// parameter that is named, and the first choice for any other.
func SweepSpace(v Value) (*Space, error) {
	s := &Space{Baseline: v, template: v}
	for _, sweep := range slices.Backward(v.Sweeps()) { // so that dropping an argument shifts no path still to come
		values, err := sweep.Value.Expand()
		if err != nil {
			return nil, err
		}
		s.Axes = slices.Insert(s.Axes, 0, Axis{sweep.Name, values, len(values) / 2, append([]int{}, sweep.Path...)})
		s.Baseline = s.Baseline.With(sweep.Path, values[0]).withoutNamed(sweep.Path)
	}
	return s, nil
}

func (v Value) withoutNamed(path []int) Value {
	switch {
	case len(path) > 1:
		return v.With(path[:1], v.Args[path[0]].Value.withoutNamed(path[1:]))
	case v.Name == "tank" && len(path) == 1 && v.Args[path[0]].Name != "power": // its default gun never fires
	case len(path) == 1 && v.Args[path[0]].Name != "":
		v.Args = slices.Delete(slices.Clone(v.Args), path[0], path[0]+1)
	}
	return v
}

// ParamSpace returns the space of a bound spec's numbers and words, within their declared limits: of those
// named in only or, if that is empty, of all. It starts at the spec, which is its baseline.
func ParamSpace(v Value, params []Param, only []string) (*Space, error) {
	picked, err := pickParams(v, params, only)
	if err != nil {
		return nil, err
	}
	s := &Space{Baseline: v, template: v}
	for _, i := range picked {
		p := &params[i]
		axis := p.axis(argumentPath(v, params, i))
		if v.Name == "robot" { // whose fields keep their letter case, and have several names
			axis.Name, axis.path = p.Name, p.path
		}
		s.Axes = append(s.Axes, axis)
	}
	return s, nil
}

// pickParams returns the indexes of the parameters to vary. A name in the very letter case comes first.
func pickParams(v Value, params []Param, only []string) (picked []int, _ error) {
	var tunable []int
	var names []string
	for i, p := range params {
		if p.Type != OtherParam {
			tunable, names = append(tunable, i), append(names, p.Name)
		}
	}
	switch {
	case v.Name == "tank" || v.Name == "champion":
		return nil, errors.New("a tank's parts are tuned only where range(...) or each(...) marks them, as in tank(gun=linear_mean(window=range(2, 41)))")
	case len(tunable) == 0:
		return nil, fmt.Errorf("%s has no number or word to tune; mark what to vary inside it with range(...) or each(...)", v.Name)
	case len(only) == 0:
		return tunable, nil
	}
	for _, name := range only {
		at := slices.Index(names, name)
		if at < 0 {
			at = slices.IndexFunc(tunable, func(i int) bool { return params[i].fullName == name })
		}
		if at < 0 {
			at = slices.IndexFunc(tunable, func(i int) bool { return params[i].isNamed(name) })
		}
		if at < 0 {
			return nil, Unknown("parameter to tune", name, names)
		}
		picked = append(picked, tunable[at])
	}
	slices.Sort(picked)
	return slices.Compact(picked), nil
}

func (p *Param) isNamed(name string) bool {
	return name != "" && (Fold(name) == Fold(p.Name) || Fold(name) == Fold(p.fullName))
}

// Restates reports whether a spec differs from a base only by spelling out defaults. params are the base's.
func (v Value) Restates(base Value, params []Param) bool {
	v.Args = slices.DeleteFunc(slices.Clone(v.Args), func(a Arg) bool {
		inBase := slices.ContainsFunc(base.Args, func(b Arg) bool { return b.Name == a.Name })
		named := slices.DeleteFunc(slices.Clone(params), func(p Param) bool { return !p.isNamed(a.Name) })
		return !inBase && len(named) == 1 && named[0].Value.String() == a.Value.String()
	})
	return v.String() == base.String()
}

// argumentPath returns the path of the argument that a parameter took, or nil if it took none.
func argumentPath(v Value, params []Param, param int) []int {
	named := func(p Param) int {
		return slices.IndexFunc(v.Args, func(a Arg) bool { return Fold(a.Name) == Fold(p.Name) })
	}
	if i := named(params[param]); i >= 0 {
		return []int{i}
	}
	before := len(slices.DeleteFunc(slices.Clone(params[:param]), func(p Param) bool { return named(p) >= 0 }))
	for i, arg := range v.Args {
		if arg.Name != "" {
			continue
		}
		before--
		if before == -1 && arg.Value.String() == params[param].Value.String() {
			return []int{i}
		}
	}
	return nil
}
