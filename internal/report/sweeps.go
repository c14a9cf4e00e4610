package report

import (
	"cmp"
	"fmt"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/spec"
)

// family is strategies whose specs differ in one number alone.
type family struct {
	pattern, param string // the spec with … for that number, and the number's name
	members        []member
}

type member struct {
	index int
	x     float64
}

// families finds the sweeps in a list of specs, however the list was made.
func families(names []string) (found []*family) {
	byPattern := map[string]*family{}
	for index, name := range names {
		// A label is a spec, and perhaps a power after it. One that does not parse has no numbers.
		v, _ := spec.Parse("label(" + name + ")")
		for _, slot := range v.Slots(func(v spec.Value) bool { return v.Form == spec.Number }) {
			pattern := v.With(slot.Path, spec.Value{Name: "…"}).String()
			pattern = pattern[len("label(") : len(pattern)-1]
			if byPattern[pattern] == nil {
				byPattern[pattern] = &family{pattern: pattern, param: slot.Name}
				found = append(found, byPattern[pattern])
			}
			byPattern[pattern].members = append(byPattern[pattern].members, member{index, slot.Value.Number})
		}
	}
	return slices.DeleteFunc(found, func(f *family) bool {
		slices.SortStableFunc(f.members, func(a, b member) int { return cmp.Compare(a.x, b.x) })
		f.members = slices.CompactFunc(f.members, func(a, b member) bool { return a.x == b.x })
		return len(f.members) < 2
	})
}

// sweepCurves returns a set of charts for each swept parameter of the guns, and of the movers.
func sweepCurves(r *experiment.Results) (sets []charts) {
	for _, role := range experiment.Roles {
		if role == experiment.Movers && r.IsRecorded() { // a path is no spec
			continue
		}
		names, _ := r.Sides(role)
		all := families(names)
		var params []string
		for _, f := range all {
			if !slices.Contains(params, f.param) {
				params = append(params, f.param)
			}
		}
		for _, param := range params {
			sets = append(sets, sweepCharts(r, role, slices.DeleteFunc(slices.Clone(all), func(f *family) bool { return f.param != param })))
		}
	}
	return sets
}

// sweepCharts has a panel for each opponent, a curve for each family, and a level for each other strategy.
func sweepCharts(r *experiment.Results, role experiment.Role, all []*family) charts {
	names, opponents := r.Sides(role)
	ownRole, opponentRole := nouns(r, role)
	merits, swept := totalMerits(r, role), make([]bool, len(names))
	peaks := make([]float64, len(all))
	for i, f := range all {
		peaks[i] = merits[f.members[0].index]
		for _, m := range f.members {
			peaks[i], swept[m.index] = max(peaks[i], merits[m.index]), true
		}
	}
	var shown []*family
	for _, i := range leaders(peaks) {
		shown = append(shown, all[i])
	}
	curves := len(shown)
	first, last := all[0].members[0].x, all[0].members[len(all[0].members)-1].x
	for i, name := range names {
		if !swept[i] {
			shown = append(shown, &family{pattern: name, members: []member{{i, first}, {i, last}}})
		}
	}
	set := charts{
		Title: fmt.Sprintf("The %ss by %s", ownRole, all[0].param),
		Note:  shortened(maxCurves, len(all)+len(shown)-curves, "lines") + shortened(maxPanels, len(opponents), opponentRole+"s"),
	}
	for j, opponent := range opponents[:min(len(opponents), maxPanels)] {
		var lines []curve
		for n, f := range shown[:min(len(shown), maxCurves)] {
			line := f.curve(r, role, j)
			line.class = colour(n)
			if n >= curves {
				line.class, line.peak = line.class+" level", nil
			}
			lines = append(lines, line)
		}
		panel := lineChart("against "+opponent, all[0].param, nil, lines)
		panel.Note = bestOf(role, lines, all[0].param, measures[r.Metric])
		set.Panels = append(set.Panels, panel)
	}
	return set
}

func (f *family) curve(r *experiment.Results, role experiment.Role, opponent int) curve {
	c := curve{name: f.pattern}
	for _, m := range f.members {
		if result := &r.Pairs[r.Pair(role, m.index, opponent)]; result.IsMeasured(r.Metric) {
			p := point{m.x, measures[r.Metric].scaled(result.Figure(r.Metric))}
			c.points = append(c.points, p)
			if c.peak == nil || role.Merit(p.y) > role.Merit(c.peak.y) {
				c.peak = &p
			}
		}
	}
	return c
}

func bestOf(role experiment.Role, curves []curve, param string, m measure) string {
	var best *point
	for _, c := range curves {
		if c.peak != nil && (best == nil || role.Merit(c.peak.y) > role.Merit(best.y)) {
			best = c.peak
		}
	}
	if best == nil {
		return ""
	}
	return fmt.Sprintf("best at %s %v: %s", param, best.x, m.Number(best.y.Mean/m.Scale))
}
