package guns

import (
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
	"deflection/internal/kdtree"
	"deflection/internal/odds"
)

// recent is a member of ace that remembers only the latest real waves. A target that dodges behaves
// differently when a bullet is coming, and changes its movement when it is hit.
type recent struct {
	depth int     // waves that it keeps
	focus float64 // how much more a similar situation counts
	// With hitsOnly it remembers where its bullets hit instead. A target that learns keeps away from there.
	hitsOnly bool

	waves []pastWave // oldest first
}

type pastWave struct {
	point kdtree.Point
	pastInterval
}

func (g *recent) cone(s *bot.Shot, room wave.Cone) wave.Cone {
	if g.hitsOnly {
		return s.Cone(wave.Classic) // as most surfers reckon
	}
	return room
}

func (g *recent) Learn(w *bot.Wave) {
	if g.hitsOnly && w.Outcome != wave.Hit && w.Outcome != wave.Intercepted {
		return
	}
	room := w.Cone(wave.Walls)
	cone := g.cone(&w.Shot, room)
	m := pastWave{situation(&w.Shot, room), newPastInterval(w, cone)}
	if g.hitsOnly {
		const hitWidth = 1.7 * engine.HalfBot
		m.pastInterval = pastInterval{float32(cone.Factor(w.Lead(w.Heading))), hitWidth}
	}
	if len(g.waves) == g.depth {
		g.waves = slices.Delete(g.waves, 0, 1)
	}
	g.waves = append(g.waves, m)
}

func (g *recent) Aim(v *bot.View, s bot.Shot) float64 { return peakHeading(&s, new(g.forecast(v, &s))) }

func (g *recent) forecast(_ *bot.View, s *bot.Shot) odds.Curve {
	room := s.Cone(wave.Walls)
	point, cone := situation(s, room), g.cone(s, room)
	votes := odds.NewVotes(s)
	fade, freshness := 1-3/float64(g.depth), 1.0
	for i := len(g.waves) - 1; i >= 0; i-- {
		m := &g.waves[i]
		unlike := 1 + float64(g.focus*float64(point.Distance(&m.point)))
		m.vote(&votes, s, cone, freshness/(unlike*unlike))
		freshness *= fade
	}
	curve := votes.Curve()
	curve.Blur(blur)
	return curve
}
