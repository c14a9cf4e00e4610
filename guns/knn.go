package guns

import (
	"math"

	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/kdtree"
	"deflection/internal/odds"
)

// KNN fires where the hit intervals of the most similar past waves overlap most.
var KNN = bot.Kind[bot.Gun]{
	Name: "knn", Help: "Finds the past waves most like this one, and fires where most of their hit intervals overlap.",
	Bind: func(p bot.Params) func() bot.Gun {
		neighbours := p.Int("neighbours", defaultNeighbours, 1, 10_000, "The most waves that it looks at for a shot; the nearer count for more.")
		memory := p.Int("memory", defaultMemory, 100, 1_000_000, "The most waves that it keeps.")
		escape := bot.EscapeParam(p, wave.Walls, "The escape angle that carries a past wave over to this one.")
		return func() bot.Gun { return newKNN(neighbours, memory, escape) }
	},
}

const (
	defaultNeighbours = 500
	defaultMemory     = 20_000
)

type knn struct {
	neighbours int
	escape     wave.Escape
	waves      *kdtree.Tree[pastInterval]
	found      []kdtree.Neighbour[pastInterval] // scratch
}

// pastInterval is a hit interval in terms that carry over to another shot.
type pastInterval struct {
	factor float32 // of its middle
	half   float32 // of its width, as a length at the target's distance
}

func newPastInterval(w *bot.Wave, cone wave.Cone) pastInterval {
	interval := w.Interval()
	return pastInterval{float32(cone.Factor(interval.Middle())), float32(interval.HalfWidth() * w.Distance)}
}

func (e pastInterval) vote(votes *odds.Votes, s *bot.Shot, cone wave.Cone, weight float64) {
	votes.Add(cone.Lead(float64(e.factor)), float64(e.half)/(s.Distance+1), weight)
}

func newKNN(neighbours, memory int, escape wave.Escape) *knn {
	return &knn{neighbours: neighbours, escape: escape, waves: kdtree.New[pastInterval](memory)}
}

// place returns a shot's situation, and its cone on the gun's escape angle.
func (g *knn) place(s *bot.Shot) (kdtree.Point, wave.Cone) {
	cone := s.Cone(wave.Walls)
	point := situation(s, cone)
	if g.escape != wave.Walls {
		cone = s.Cone(g.escape)
	}
	return point, cone
}

func (g *knn) Learn(w *bot.Wave) {
	point, cone := g.place(&w.Shot)
	g.waves.Add(&point, newPastInterval(w, cone))
}

// Study skips every other wave, because waves a tick apart are much alike.
func (g *knn) Study(w *bot.Wave) {
	if w.Tick%2 == 0 {
		g.Learn(w)
	}
}

func (g *knn) Aim(v *bot.View, s bot.Shot) float64 {
	const few = 60 // neighbours, which are enough while the aim only turns the turret
	if !v.Ready {
		return peakHeading(&s, new(g.nearestOdds(&s, min(g.neighbours, few))))
	}
	return peakHeading(&s, new(g.forecast(v, &s)))
}

func (g *knn) forecast(_ *bot.View, s *bot.Shot) odds.Curve { return g.nearestOdds(s, g.neighbours) }

// nearestOdds returns the votes of the nearest waves. Their number grows with the root of all that there are, and a vote
// fades to nothing at their mean squared distance.
func (g *knn) nearestOdds(s *bot.Shot, most int) odds.Curve {
	const perRoot = 7.0
	point, cone := g.place(s)
	g.found = g.waves.Near(g.found, &point, min(most, int(perRoot*math.Sqrt(float64(g.waves.Len())))))
	votes := odds.NewVotes(s)
	for e, weight := range kdtree.Weighted(g.found) {
		e.vote(&votes, s, cone, weight)
	}
	curve := votes.Curve()
	curve.Blur(blur)
	return curve
}

func (g *knn) Paint(v *bot.View, c bot.Canvas) {
	s := v.Shot()
	paintOdds(c, &s, new(g.forecast(v, &s)))
}
