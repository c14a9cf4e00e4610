package guns

import (
	"fmt"
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/guns/internal/mimic"
	"deflection/internal/odds"
)

// Ace is the strongest built-in gun. Each of its members estimates the chance of a hit at every guess
// factor, and it fires at the peak of the blend of them that has fitted this target best.
var Ace = bot.Kind[bot.Gun]{
	Name: "ace", Help: "Our strongest gun: it blends a learnt model of the target with knn, pattern and guns against surfers.",
	Bind: func(p bot.Params) func() bot.Gun {
		paths := p.Int("paths", 100, 1, 10_000, "Paths that it plays forward for a shot. More hit a little more often, and take longer.")
		extra := p.Gun("extra", "pattern", "One more member; any gun will do.")
		return func() bot.Gun { return newAce(paths, extra) }
	},
}

type ace struct {
	knn     *knn
	mimic   *mimic.Mimic
	members []bot.Gun
	names   []string // of the blend, and then of each member
	blend   *odds.Blend
	board   scoreboard // by name
	latest  estimates
	notes   shotNotes[estimates]

	underFire bool // the enemy has fired in this battle
}

// estimates is the members' odds and aims for one shot.
type estimates struct {
	shot    bot.Shot
	curves  []odds.Curve
	blended odds.Curve
	aims    []float64 // by name
}

func newAce(paths int, extra bot.Recipe[bot.Gun]) *ace {
	g := &ace{knn: newKNN(defaultNeighbours, defaultMemory, wave.Walls), mimic: mimic.New(paths), names: []string{"blend"}}
	var weights []float64
	for _, m := range []struct {
		name   string
		gun    bot.Gun
		weight float64 // until it has learnt a better one
	}{
		{"mimic", mimicGun{g.mimic}, 0.45},
		{"knn", g.knn, 0.3},
		{extra.Name, extra.New(), 0.04},
		{"circular", extrapolator{circularMean, 1}, 0.08},
		{"last waves", &recent{depth: 60, focus: 1.0}, 0.03},
		{"real waves", &recent{depth: 300, focus: 4.0}, 0.03},
		{"last hits", &recent{depth: 30, focus: 1.5, hitsOnly: true}, -0.02},
		{"anywhere", anywhere{}, 0.05},
	} {
		g.names = append(g.names, m.name)
		g.members = append(g.members, m.gun)
		weights = append(weights, m.weight)
	}
	g.blend, g.board = odds.NewBlend(weights), newScoreboard(len(g.names))
	g.latest = estimates{curves: make([]odds.Curve, len(g.members)), aims: make([]float64, len(g.names))}
	return g
}

// mimicGun lets the model serve as a member.
type mimicGun struct{ *mimic.Mimic }

func (g mimicGun) Aim(v *bot.View, s bot.Shot) float64 {
	return peakHeading(&s, new(g.forecast(v, &s)))
}

func (g mimicGun) forecast(v *bot.View, s *bot.Shot) odds.Curve { return g.Forecast(v.Self, s) }

func (g *ace) Members() []bot.Gun { return g.members }

func (g *ace) StartRound(*bot.View) {
	g.notes.clear()
	g.latest.blended = odds.Curve{}
}

func (g *ace) Aim(v *bot.View, s bot.Shot) float64 {
	if !v.Ready {
		return g.knn.Aim(v, s)
	}
	f := &g.latest
	f.shot = s
	for i, member := range g.members {
		f.aims[1+i] = ask(member, v, &f.shot, &f.curves[i])
		if !isFinite(f.aims[1+i]) {
			return f.aims[1+i] // for the battle to refuse
		}
	}
	f.blended = g.blend.Of(f.curves)
	f.aims[0] = g.refine(&s, peakHeading(&s, &f.blended))
	g.underFire = g.underFire || len(v.Incoming) > 0
	if g.underFire {
		f.aims[0] = scatter(v, &s, coveringHeading(v, &f.shot, &f.blended, f.aims[0]))
	}
	note := g.notes.of(s.ID)
	note.curves, note.aims = append(note.curves[:0], f.curves...), append(note.aims[:0], f.aims...)
	return f.aims[0]
}

// ask returns a member's aim, and writes its curve. A gun that only aims is taken to be sure of its aim.
func ask(member bot.Gun, v *bot.View, s *bot.Shot, curve *odds.Curve) float64 {
	if f, ok := member.(forecaster); ok {
		*curve = f.forecast(v, s)
		return peakHeading(s, curve)
	}
	heading, votes := member.Aim(v, *s), odds.NewVotes(s)
	if isFinite(heading) {
		votes.Add(s.Lead(geom.Compass(heading)), 1.3*engine.HalfBot/(s.Distance+1), 1)
		*curve = votes.Curve()
		curve.Blur(blur)
	}
	return heading
}

// refine helps at a range where a bin is wider than the target: of the exact aims that agree with the
// blend's, it takes the one that has been hitting best.
func (g *ace) refine(s *bot.Shot, heading float64) float64 {
	bin := s.Cone(wave.Classic).Lead(odds.BinWidth)
	if bin*s.Distance < engine.HalfBot {
		return heading
	}
	best, rating := heading, 0.0
	for i, member := range g.members {
		_, binned := member.(forecaster)
		aim := g.latest.aims[1+i]
		if !binned && math.Abs(geom.Wrap(aim-heading)) < 2*bin && g.board.ratings[1+i] >= rating {
			best, rating = aim, g.board.ratings[1+i]
		}
	}
	return best
}

func (g *ace) Learn(w *bot.Wave) {
	if note := g.notes.take(w.ID); note != nil {
		g.blend.Learn(w, note.curves)
		g.board.score(w, note.aims)
	}
}

func (g *ace) Ranking(ranks []bot.Rank) []bot.Rank {
	for i, name := range g.names {
		ranks = append(ranks, bot.Rank{Name: name, Score: g.board.ratings[i], Aim: g.latest.aims[i], InUse: i == 0})
	}
	return ranks
}

// Paint draws some paths that the model thinks the target may take, and the odds of the latest shot.
func (g *ace) Paint(v *bot.View, c bot.Canvas) {
	g.mimic.Paint(v, c)
	paintOdds(c, &g.latest.shot, &g.latest.blended)
	c.Show("chance to hit", fmt.Sprintf("%.0f%%", 100*min(slices.Max(g.latest.blended[:]), 1)))
	for i, weight := range g.blend.Weights {
		c.Show(g.names[1+i]+" weight", fmt.Sprintf("%.2f", weight))
	}
}
