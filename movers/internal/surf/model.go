package surf

import (
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// model is what the surfer has learnt of the enemy's gun. Each of its clues is a curve over a wave, and the
// logarithm of the chance of a bullet is their weighted sum.
type model struct {
	options  Options
	escapes  []wave.Escape
	memories [memories]memory
	tables   tables
	simple   simpleGuns
	weights  weights
}

// The memories.
const (
	bulletsSeen   = iota // where the enemy aimed
	realVisits           // where the surfer met the enemy's waves, which is what a gun learns from
	virtualVisits        // the same for waves without a bullet
	memories
)

func newModel(o Options) *model {
	m := &model{options: o, escapes: []wave.Escape{o.Escape}, tables: newTables(o), simple: newSimpleGuns()}
	m.memories = [memories]memory{bulletsSeen: {most: 500}, realVisits: {most: 800}, virtualVisits: {most: 3000}}
	if o.Both && o.Escape == wave.Precise {
		m.escapes = append(m.escapes, wave.Classic)
	} else if o.Both {
		m.escapes = append(m.escapes, wave.Precise)
	}
	m.weights = newWeights(m.priors())
	return m
}

// reading is a shot in the terms that the model keeps.
type reading struct {
	situation
	cones [2]wave.Cone // by escape angle
}

func (m *model) read(s *bot.Shot) reading {
	r := reading{situation: situationOf(s, &m.options)}
	for i, escape := range m.escapes {
		r.cones[i] = s.Cone(escape)
	}
	return r
}

func (r *reading) endedAt(lead float64) pastWave {
	return pastWave{r.situation, factors{r.cones[0].Factor(lead), r.cones[1].Factor(lead)}}
}

// see learns from a bullet that hit the surfer or one of its bullets.
func (m *model) see(s *bot.Shot, f *forecast, heading float64) {
	lead := s.Lead(heading)
	var where curve
	where[int(f.scale.place(lead))] = 1
	m.weights.learn(f, &where)
	w := f.endedAt(lead)
	m.memories[bulletsSeen].add(w)
	m.tables.learn(s, w.factors)
	if m.options.Simple {
		m.simple.learn(s, heading)
	}
}

// miss learns from a bullet that was never seen, and so was in the open share of some bin.
func (m *model) miss(f *forecast, open *curve) {
	var where curve
	for bin := range where {
		where[bin] = float64(f.chance[bin] * (open[bin] + 1e-9))
	}
	where.normalise()
	m.weights.learn(f, &where)
}
