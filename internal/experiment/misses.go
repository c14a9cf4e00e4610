package experiment

import (
	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/wave"
	"deflection/internal/miss"
	"deflection/internal/stats"
)

// Bands is the number of bands in a split.
const Bands = 5

// Split sorts shots into bands, by something that the gun saw as it aimed.
type Split struct {
	Name         string
	wave.Segment // with a cut between each two bands
}

// Splits lists them all. Results files count by these bands, so they must not change.
var Splits = [...]Split{
	{"distance", wave.Segment{Measure: wave.ByDistance.Measure, Cuts: []float64{150, 300, 450, 600}}},
	{"lateral speed", wave.Segment{Measure: (*wave.Shot).LateralSpeed, Cuts: []float64{1, 3, 5, 7}}},
	{"gap between the target and the nearest wall", wave.Segment{Measure: wallGap, Cuts: []float64{25, 50, 100, 200}}},
}

func wallGap(s *wave.Shot) float64 {
	pos := s.Target.Now().Pos
	return min(pos.X, pos.Y, s.Arena.Width-pos.X, s.Arena.Height-pos.Y) - engine.HalfBot
}

// Misses says where a sample's shots missed, and why.
type Misses struct {
	Shots  [len(Splits)][Bands]int `json:"shots"`
	Hits   [len(Splits)][Bands]int `json:"hits"`
	Causes [miss.Causes]int        `json:"causes"`
}

func (m *Misses) addShot(f *battle.Wave, explainer *miss.Explainer) {
	for i := range Splits {
		band := Splits[i].Slice(&f.Shot)
		m.Shots[i][band]++
		if f.Outcome == wave.Hit {
			m.Hits[i][band]++
		}
	}
	switch {
	case f.Outcome == wave.Hit:
	case f.Outcome == wave.Intercepted:
		m.Causes[miss.ShotDown]++
	case len(f.Aims) > 0: // a gun that is tried on a record
		m.Causes[explainer.Explain(f, 0).Cause]++
	default:
		m.Causes[explainer.Explain(f, miss.Fired).Cause]++
	}
}

// missSummary counts the misses of a pair's samples.
type missSummary struct {
	hits   [len(Splits)][Bands]stats.Series
	causes [miss.Causes]int
}

func (s *missSummary) add(m *Misses) {
	for i := range Splits {
		for band := range Bands {
			s.hits[i][band].Add(stats.Part{Of: float64(m.Hits[i][band]), Per: float64(m.Shots[i][band])})
		}
	}
	for cause, n := range m.Causes {
		s.causes[cause] += n
	}
}

// Breakdown is where a strategy missed, and why.
type Breakdown struct {
	Bands  [len(Splits)][Bands]Band
	Causes [miss.Causes]int
}

// Band is the hit rate of some of the shots. Each opponent that had any weighs the same.
type Band struct {
	Shots   int
	HitRate stats.Estimate
}

// breakdown returns nil if the samples have none.
func (s *Summary) breakdown(judged int, opponents ...int) *Breakdown {
	var pairs []*missSummary
	for _, opponent := range opponents {
		if misses := s.pairs[s.grid.Pair(s.plan.Judge, judged, opponent)].misses; misses != nil {
			pairs = append(pairs, misses)
		}
	}
	if len(pairs) == 0 {
		return nil
	}
	b := new(Breakdown)
	for i := range Splits {
		for j := range Bands {
			band := &b.Bands[i][j]
			var rows []*stats.Series
			for _, p := range pairs {
				rows = append(rows, &p.hits[i][j])
				band.Shots += int(p.hits[i][j].Sum().Per)
			}
			band.HitRate = s.estimator(HitRate).Mean(rows...)
		}
	}
	for _, p := range pairs {
		for cause, n := range p.causes {
			b.Causes[cause] += n
		}
	}
	return b
}
