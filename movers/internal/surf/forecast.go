package surf

import (
	"math"
	"slices"

	"deflection/engine/bot"
	"deflection/engine/geom"
)

// forecast is where the model expects one shot's bullet.
type forecast struct {
	reading
	scale  scale
	clues  []curve
	chance curve // by the clues alone
}

// voter is a clue from the past waves in one memory.
type voter struct {
	memory int
	prior  prior
	likeness
}

// forecast works out the rest of f from its reading and its scale.
func (m *model) forecast(s *bot.Shot, f *forecast) {
	m.findClues(s, f)
	var sum curve
	for i := range f.clues {
		sum.add(&f.clues[i], m.weights.values[i])
	}
	highest := slices.Max(sum[:])
	for bin := range sum {
		f.chance[bin] = geom.Exp(sum[bin] - highest)
	}
	f.chance.normalise()
}

func (m *model) findClues(s *bot.Shot, f *forecast) {
	empty := ballot{scale: f.scale, cones: f.cones[:len(m.escapes)]}
	f.clues = f.clues[:0]
	for i := range voters {
		v, b := &voters[i], empty
		v.vote(&m.memories[v.memory], &f.situation, &b)
		f.clues = v.appendClues(f.clues, &b)
	}
	b := empty
	m.tables.vote(s, &b)
	f.clues = tableSmoothing.appendClues(f.clues, &b)
	for _, cone := range empty.cones {
		outside := func(lead float64) float64 { return geom.Clamp(5*(math.Abs(cone.Factor(lead))-0.9), 0, 2) }
		f.clues = append(f.clues, f.shape(outside))
	}
	forward := func(lead float64) float64 { return lead * float64(f.scale) / (bins / 2) }
	f.clues = append(f.clues, f.shape(forward), f.peak(0, 20), f.peak(0, 1.5))
	if m.options.Simple {
		leads := simpleLeads(s)
		f.clues = append(f.clues, f.peak(leads[1], 3), f.peak(leads[2], 3))
	}
}

// priors returns those of the clues, in the order of findClues. With two cones, each has half the weight.
func (m *model) priors() (all []prior) {
	cones := float64(len(m.escapes))
	onEachCone := func(p prior) {
		for range m.escapes {
			all = append(all, prior{p.mean / cones, p.spread / math.Sqrt(cones)})
		}
	}
	for i := range voters {
		onEachCone(voters[i].prior)
	}
	onEachCone(tablesPrior)
	onEachCone(outsidePrior)
	all = append(all, forwardPrior, middlePrior, headOnPrior)
	if m.options.Simple {
		all = append(all, linearPrior, circularPrior)
	}
	return all
}

func (f *forecast) shape(height func(lead float64) float64) (c curve) {
	for bin := range c {
		c[bin] = height(f.scale.lead(bin))
	}
	return c
}

// peak returns a curve of height 1 at a lead, and of half that so many bins away.
func (f *forecast) peak(at, width float64) curve {
	return f.shape(func(lead float64) float64 {
		off := (lead - at) * float64(f.scale) / width
		return 1 / (1 + float64(off*off))
	})
}

// chances returns the chance of the bullet in each bin, with the simple guns' exact aims.
func (m *model) chances(s *bot.Shot, f *forecast) curve {
	chance := f.chance
	if m.options.Simple {
		var aims curve
		m.simple.guess(s, func(lead, odds float64) { aims[int(f.scale.place(lead))] += odds })
		chance.add(new(aims.blurred(0.3)), 0.9)
		chance.add(new(aims.blurred(0.88)), 0.1)
		chance.normalise()
	}
	return chance
}
