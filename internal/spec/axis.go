package spec

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// axis returns the values of a parameter that are worth a trial: its numbers, and then its words.
func (p *Param) axis(path []int) Axis {
	a := Axis{Name: Fold(p.Name), path: path}
	if p.Type != WordParam {
		for _, x := range p.ladder() {
			if a.Values = append(a.Values, Value{Form: Number, Number: x}); p.Value.Form == Number && x == p.Value.Number {
				a.Start = len(a.Values) - 1
			}
		}
	}
	given, _ := p.Value.word()
	for _, word := range p.Words {
		if a.Values = append(a.Values, Value{Name: Fold(word)}); Fold(word) == given {
			a.Start = len(a.Values) - 1
		}
	}
	return a
}

// ladder returns round numbers within a parameter's limits, in forty even steps. Where those would be coarse
// beside its value, there are ten, and steps of about 15% from a sixteenth of the value to sixteen times it.
func (p *Param) ladder() (rungs []float64) {
	standard, _ := strconv.ParseFloat(p.Default, 64) // 0 if the default is a word
	centre, steps, digits := cmp.Or(p.Value.Number, standard), 40, 3
	if centre != 0 && p.High-p.Low > 8*math.Abs(centre) {
		steps, digits = 10, 2
		for i, x := 0, centre/16; i <= 40; i, x = i+1, x*1.1487 { // five steps double it
			rungs = append(rungs, x)
		}
	}
	for i := range steps + 1 {
		rungs = append(rungs, p.Low+float64((p.High-p.Low)*float64(i))/float64(steps))
	}
	for i, x := range rungs {
		if rungs[i], _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64); p.Type == IntParam {
			rungs[i] = math.Round(rungs[i])
		}
	}
	if rungs = append(rungs, p.Low, p.High); p.Value.Form == Number {
		rungs = append(rungs, p.Value.Number)
	}
	rungs = slices.DeleteFunc(rungs, func(x float64) bool { return !(x >= p.Low && x <= p.High) || math.IsInf(x, 0) })
	slices.Sort(rungs)
	return slices.Compact(rungs)
}
