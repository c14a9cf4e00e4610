package guns

import (
	"math"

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
	latest  []float64            // each member's heading for the latest shot that was ready
	inUse   int                  // for that shot
	notes   shotNotes[[]float64] // how the members aimed each shot
}

func newBestOf(members []bot.Recipe[bot.Gun]) *bestOf {
	g := &bestOf{board: newScoreboard(len(members)), latest: make([]float64, len(members))}
	for _, member := range members {
		g.members, g.names = append(g.members, member.New()), append(g.names, member.Name)
	}
	return g
}

func (g *bestOf) Members() []bot.Gun { return g.members }

func (g *bestOf) StartRound(*bot.View) { g.notes.clear() }

func (g *bestOf) Aim(v *bot.View, s bot.Shot) float64 {
	if !v.Ready {
		return g.members[g.board.leader].Aim(v, s)
	}
	g.inUse = g.board.leader
	for i, member := range g.members {
		g.latest[i] = member.Aim(v, s)
		if !isFinite(g.latest[i]) {
			return g.latest[i] // for the battle to refuse
		}
	}
	aims := g.notes.of(s.ID)
	*aims = append((*aims)[:0], g.latest...)
	return g.latest[g.inUse]
}

func isFinite(heading float64) bool { return !math.IsNaN(heading) && !math.IsInf(heading, 0) }

func (g *bestOf) Learn(w *bot.Wave) {
	if aims := g.notes.take(w.ID); aims != nil {
		g.board.score(w, *aims)
	}
}

func (g *bestOf) Ranking(ranks []bot.Rank) []bot.Rank {
	for i, name := range g.names {
		ranks = append(ranks, bot.Rank{Name: name, Score: g.board.ratings[i], Aim: g.latest[i], InUse: i == g.inUse})
	}
	return ranks
}

func (g *bestOf) Paint(v *bot.View, c bot.Canvas) {
	c.Show("best rated", g.names[g.board.leader])
	if painter, ok := g.members[g.board.leader].(bot.Painter); ok {
		painter.Paint(v, c)
	}
}
