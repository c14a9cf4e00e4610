package mimic

import (
	"math"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/internal/odds"
)

// forecast is a shot's odds.
type forecast struct {
	id, tick  int
	direction float64
	curve     odds.Curve
}

// Forecast learns from what is new in a shot's history of the target, and returns the shot's odds. It
// is called for every shot, with the shooter's own history.
func (m *Mimic) Forecast(self scan.History, s *bot.Shot) odds.Curve {
	const (
		blur       = 0.25
		mostAge    = 2   // ticks for which odds may be used again
		usualRange = 450 // beyond it there are fewer paths, so that a forecast takes no longer
	)
	m.watch(self, s)
	// A shot is aimed again when the turret was not there in time. Unless the target has changed its
	// throttle since, the odds are much the same.
	age, steady := s.Tick-m.latest.tick, int(m.lastSeen().sinceChange)
	if m.latest.id == s.ID && m.latest.direction == s.Direction && age <= min(steady, mostAge) {
		return m.latest.curve
	}
	votes := odds.NewVotes(s)
	paths := int(math.Ceil(float64(m.paths) * min(usualRange/s.Distance, 1)))
	m.play(s, group{driver: m.lastSeen(), size: paths}, votes.AddTarget, nil)
	m.latest = forecast{s.ID, s.Tick, s.Direction, votes.Curve()}
	m.latest.curve.Blur(blur)
	return m.latest.curve
}

// Paint implements [bot.Painter] with a few of the paths that the target may take from here.
func (m *Mimic) Paint(v *bot.View, c bot.Canvas) {
	const paths = 10
	s, target := v.Shot(), group{driver: m.lastSeen(), size: paths}
	for tick := m.nextTick; tick <= v.Tick; tick++ {
		target.follow(v.Arena, v.Enemy.Until(tick))
	}
	ink := bot.Ink{Layer: bot.Prediction, Fade: 0.5}
	m.play(&s, target, func(pos, _ geom.Vec, _ float64) { c.Dot(pos, ink) }, func(from, to geom.Vec) { c.Line(from, to, ink) })
}
