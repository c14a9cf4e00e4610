package experiment

import (
	"slices"

	"deflection/internal/stats"
)

// unit is one battle's part of each metric.
type unit [len(Metrics)]stats.Part

func (m Metric) index() int { return slices.Index(Metrics[:], m) }

// figures gathers every metric, and one metric's difference from a baseline.
type figures struct {
	battles int
	ratios  [len(Metrics)]stats.Ratio
	paired  stats.Paired
}

func (f *figures) add(m Metric, own, baseline unit) {
	f.battles++
	for i, part := range own {
		f.ratios[i].Add(part)
	}
	f.paired.Add(own[m.index()], baseline[m.index()])
}

type pairSummary struct {
	figures
	spans, stretches []stats.Ratio // of hits
	profile          Profile
	high, low        Extreme
}

func (p *pairSummary) add(sample *Sample, plan Plan, own, baseline unit) {
	p.figures.add(plan.Metric, own, baseline)
	for i := range p.spans {
		p.spans[i].Add(sample.hitsIn(i, i+1))
	}
	for i, starts := 0, stretches(len(p.spans)); i < len(p.stretches); i++ {
		p.stretches[i].Add(sample.hitsIn(starts[i], starts[i+1]))
	}
	if sample.Profile != nil {
		p.profile.add(sample.Profile)
	}
	if part := own[plan.Metric.index()]; part.Per > 0 {
		this := Extreme{Battle: sample.Battle, Value: stats.Round(part.Of / part.Per)}
		if p.high.Battle == 0 || this.Value > p.high.Value {
			p.high = this
		}
		if p.low.Battle == 0 || this.Value < p.low.Value {
			p.low = this
		}
	}
}
