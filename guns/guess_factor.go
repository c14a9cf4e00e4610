package guns

import (
	"slices"

	"deflection/engine/bot"
	"deflection/engine/wave"
)

// GuessFactor fires at the guess factor that has hit most often in situations like this one.
var GuessFactor = bot.Kind[bot.Gun]{
	Name: "guess_factor", Help: "Fires at the guess factor most often hit, in the segment that the target is in.",
	Bind: func(p bot.Params) func() bot.Gun {
		escape := bot.EscapeParam(p, wave.Classic, "The escape angle that guess factors are measured in.")
		names := []string{"lateral", "acceleration", "wall", "distance", "reverse_wall"}
		chosen := p.Words("segments", names, names, "What to keep separate statistics by, the most telling first.")
		walls := p.Floats("walls", []float64{0.3, 0.65}, 0, wave.MaxWallDistance, "Where to cut the two wall distances.")
		bins := p.Int("bins", 47, 3, 255, "How many guess factors it tells apart.")

		all := []wave.Segment{wave.ByLateralSpeed, wave.ByAcceleration, wave.ByWall(1, walls), wave.ByDistance, wave.ByWall(-1, walls)}
		var segments []wave.Segment
		for _, i := range chosen {
			segments = append(segments, all[i])
		}
		return func() bot.Gun {
			return &guessFactor{escape, segments, cell{hits: make(wave.Profile, bins)}, make(wave.Profile, bins)}
		}
	},
}

// guessFactor keeps its statistics in a tree that splits by one segment at each level. A cell with few
// waves is averaged with its parent, so that fine segments do not slow the learning down.
type guessFactor struct {
	escape   wave.Escape
	segments []wave.Segment
	root     cell
	chances  wave.Profile // scratch for Aim
}

type cell struct {
	hits     wave.Profile
	waves    float64
	children []cell
}

// parentWeight is how many waves a cell needs to count as much as its parent. Waves a tick apart are
// much alike, so it takes many.
const parentWeight = 200

func (g *guessFactor) Learn(w *bot.Wave) { g.Study(w) }

func (g *guessFactor) Study(w *bot.Wave) {
	factors := w.Cone(g.escape).Factors(w.Interval())
	c := &g.root
	c.add(factors, len(g.chances))
	for _, segment := range g.segments {
		if c.children == nil {
			c.children = make([]cell, len(segment.Cuts)+1)
		}
		c = &c.children[segment.Slice(&w.Shot)]
		c.add(factors, len(g.chances))
	}
}

func (c *cell) add(factors wave.Interval, bins int) {
	if c.hits == nil {
		c.hits = make(wave.Profile, bins)
	}
	c.hits.Add(factors)
	c.waves++
}

func (g *guessFactor) Aim(_ *bot.View, s bot.Shot) float64 {
	g.estimate(&s, g.chances)
	return s.HeadingAt(s.Cone(g.escape).Lead(g.chances.Peak()))
}

// estimate writes the chance of a hit at each guess factor.
func (g *guessFactor) estimate(s *bot.Shot, chances wave.Profile) {
	clear(chances)
	c := &g.root
	for depth := 0; ; depth++ {
		share := 1 / (c.waves + parentWeight)
		for bin, hits := range c.hits {
			chances[bin] = (hits + float64(parentWeight*chances[bin])) * share
		}
		if c.children == nil {
			return
		}
		c = &c.children[g.segments[depth].Slice(s)]
	}
}

// Paint draws the chances as bars on the target's orbit.
func (g *guessFactor) Paint(v *bot.View, c bot.Canvas) {
	const tallest = 60
	s, chances := v.Shot(), make(wave.Profile, len(g.chances))
	g.estimate(&s, chances)
	cone, best := s.Cone(g.escape), slices.Max(chances)
	for bin, chance := range chances {
		if chance > 0 {
			heading := s.HeadingAt(cone.Lead(chances.Factor(bin)))
			foot := s.Origin.Project(heading, s.Distance)
			c.Line(foot, foot.Project(heading, tallest*chance/best), bot.Ink{Layer: bot.Prediction, Fade: 0.7 * (1 - chance/best)})
		}
	}
}
