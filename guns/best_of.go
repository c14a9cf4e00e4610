package guns

import (
	"math"
	"slices"

	"deflection/engine/bot"
)

// BestOf is a set of virtual guns.
var BestOf = bot.Kind[bot.Gun]{
	Name: "best_of", Help: "Virtual guns: every member aims every shot, and the one most likely to hit fires.",
	Bind: func(p bot.Params) func() bot.Gun {
		members := p.Guns("guns", "[head_on, linear, circular, linear_mean, circular_mean, pattern, guess_factor]", "The members; ties go to the first.")
		return func() bot.Gun { return newBestOf(members) }
	},
}

type bestOf struct {
	members []bot.Gun
	names   []string
	board   scoreboard
	latest  []float64 // each member's heading for the latest shot that was ready
	inUse   int       // for that shot
	notes   []note    // of the shots in the air, oldest first
}

// note is how the members aimed one shot.
type note struct {
	shot int
	aims []float64
}

func newBestOf(members []bot.Recipe[bot.Gun]) *bestOf {
	g := &bestOf{board: newScoreboard(len(members)), latest: make([]float64, len(members))}
	for _, member := range members {
		g.members, g.names = append(g.members, member.New()), append(g.names, member.Name)
	}
	return g
}

func (g *bestOf) Members() []bot.Gun { return g.members }

func (g *bestOf) StartRound(*bot.View) { g.notes = g.notes[:0] }

func (g *bestOf) Aim(v *bot.View, s bot.Shot) float64 {
	if !v.Ready {
		return g.members[g.board.leader].Aim(v, s)
	}
	g.inUse = g.board.leader
	for i, member := range g.members {
		if g.latest[i] = member.Aim(v, s); math.IsNaN(g.latest[i]) || math.IsInf(g.latest[i], 0) {
			return g.latest[i] // for the battle to refuse
		}
	}
	if n := len(g.notes); n == 0 || g.notes[n-1].shot != s.ID {
		g.notes = slices.Grow(g.notes, 1)[:n+1] // brings back a spent note's memory
	}
	last := &g.notes[len(g.notes)-1]
	last.shot, last.aims = s.ID, append(last.aims[:0], g.latest...)
	return g.latest[g.inUse]
}

func (g *bestOf) Learn(w *bot.Wave) {
	i := slices.IndexFunc(g.notes, func(n note) bool { return n.shot == w.ID })
	if i < 0 {
		return
	}
	spent := g.notes[i]
	g.board.score(w, spent.aims)
	g.notes = append(slices.Delete(g.notes, i, i+1), spent)[:len(g.notes)-1]
}

func (g *bestOf) Ranking(ranks []bot.Rank) []bot.Rank {
	for i, name := range g.names {
		ranks = append(ranks, bot.Rank{Name: name, Score: g.board.ratings[i], Aim: g.latest[i], InUse: i == g.inUse})
	}
	return ranks
}

func (g *bestOf) Paint(v *bot.View, c bot.Canvas) {
	c.Show("in use", g.names[g.board.leader])
	if painter, ok := g.members[g.board.leader].(bot.Painter); ok {
		painter.Paint(v, c)
	}
}
