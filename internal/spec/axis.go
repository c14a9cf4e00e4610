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
		for _, x := range p.trialNumbers() {
			a.Values = append(a.Values, Value{Form: Number, Number: x})
		}
	}
	for _, word := range p.Words {
		a.Values = append(a.Values, Value{Name: Fold(word)})
	}
	word, _ := p.Value.word()
	a.Start = max(slices.IndexFunc(a.Values, func(v Value) bool { return v.Name == word && v.Number == p.Value.Number }), 0)
	return a
}

// trialNumbers returns round numbers within a parameter's limits, in forty even steps. Where those would be
// coarse beside its value, there are ten, and steps of about 15% from a sixteenth of the value to sixteen times it.
func (p *Param) trialNumbers() (numbers []float64) {
	byDefault, _ := strconv.ParseFloat(p.Default, 64) // 0 if the default is a word
	centre := cmp.Or(p.Value.Number, byDefault)
	steps, digits := 40, 3
	if centre != 0 && p.High-p.Low > 8*math.Abs(centre) {
		steps, digits = 10, 2
		numbers = []float64{centre / 16}
		for i := range 40 {
			numbers = append(numbers, numbers[i]*1.1487) // five steps double it
		}
	}
	for i := range steps + 1 {
		numbers = append(numbers, p.Low+float64((p.High-p.Low)*float64(i))/float64(steps))
	}
	for i, x := range numbers {
		numbers[i], _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
		if p.Type == IntParam {
			numbers[i] = math.Round(numbers[i])
		}
	}
	numbers = append(numbers, p.Low, p.High)
	if p.Value.Form == Number {
		numbers = append(numbers, p.Value.Number)
	}
	numbers = slices.DeleteFunc(numbers, func(x float64) bool { return !(x >= p.Low && x <= p.High) || math.IsInf(x, 0) })
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
