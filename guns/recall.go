package guns

import (
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/guns/internal/kdtree"
	"deflection/guns/internal/odds"
)

// recall is a member of ace that remembers only the latest real waves. A target that dodges behaves
// differently when a bullet is coming, and changes its ways when it is hit.
type recall struct {
	depth int     // waves that it keeps
	focus float64 // how much more a similar situation counts
	// With hitsOnly it remembers where its bullets hit instead. A target that learns keeps away from there.
	hitsOnly bool

	memories []memory // oldest first
}

type memory struct {
	point kdtree.Point
	ending
}

func (g *recall) cone(s *bot.Shot, room wave.Cone) wave.Cone {
	if g.hitsOnly {
		return s.Cone(wave.Classic) // as most surfers reckon
	}
	return room
}

func (g *recall) Learn(w *bot.Wave) {
	if g.hitsOnly && w.Outcome != wave.Hit && w.Outcome != wave.Intercepted {
		return
	}
	room := w.Cone(wave.Walls)
	cone := g.cone(&w.Shot, room)
	m := memory{situation(&w.Shot, room), newEnding(w, cone)}
	if g.hitsOnly {
		const hitWidth = 1.7 * engine.HalfBot
		m.ending = ending{float32(cone.Factor(w.Lead(w.Heading))), hitWidth}
	}
	if len(g.memories) == g.depth {
		g.memories = slices.Delete(g.memories, 0, 1)
	}
	g.memories = append(g.memories, m)
}

func (g *recall) Aim(v *bot.View, s bot.Shot) float64 { return peakHeading(&s, new(g.forecast(v, &s))) }

func (g *recall) forecast(_ *bot.View, s *bot.Shot) odds.Curve {
	const blur = 0.6
	room := s.Cone(wave.Walls)
	point, cone, votes := situation(s, room), g.cone(s, room), odds.NewVotes(s)
	fade, freshness := 1-3/float64(g.depth), 1.0
	for i := len(g.memories) - 1; i >= 0; i-- {
		m := &g.memories[i]
		unlike := 1 + float64(g.focus*float64(point.Distance(&m.point)))
		m.vote(&votes, s, cone, freshness/(unlike*unlike))
		freshness *= fade
	}
	curve := votes.Curve()
	curve.Blur(blur)
	return curve
}
