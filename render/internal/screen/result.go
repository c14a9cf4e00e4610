package screen

import (
	"cmp"
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
	"deflection/render/internal/timeline"
)

// roundResult says how the round on screen ended.
func (s *Screen) roundResult() string {
	alive := func(b engine.Bot) bool { return b.Alive }
	first := slices.IndexFunc(s.Frame.Bots, alive)
	if first < 0 || slices.ContainsFunc(s.Frame.Bots[first+1:], alive) {
		return fmt.Sprintf("Round %d is over", s.Frame.Round)
	}
	return fmt.Sprintf("%s wins round %d", s.Stage.Cast[first].Name, s.Frame.Round)
}

// winner names the bot with the highest score, which is how Robocode ranks a battle.
func (s *Screen) winner() string {
	totals := s.Round.Totals
	best := slices.MaxFunc(totals, func(a, b timeline.Total) int { return cmp.Compare(a.Score, b.Score) })
	top := func(t timeline.Total) bool { return t.Score == best.Score }
	first := slices.IndexFunc(totals, top)
	if slices.ContainsFunc(totals[first+1:], top) {
		return "The battle is a draw"
	}
	return s.Stage.Cast[first].Name + " wins the battle"
}

// resultRow is a line of the battle's result: a name and two figures. One with no symbol holds titles.
type resultRow struct {
	symbol *theme.Symbol
	cells  [3]string
}

func (s *Screen) resultRows() []resultRow {
	rows := []resultRow{{cells: [3]string{"bot", "rounds won", "score"}}}
	for i, total := range s.Round.Totals {
		cells := [3]string{s.Stage.Cast[i].Name, fmt.Sprintf("%d of %d", total.Wins, s.Frame.Round), fmt.Sprintf("%.0f", total.Score)}
		rows = append(rows, resultRow{new(s.theme.AimSymbol(i, 0)), cells})
	}
	guns := []resultRow{{cells: [3]string{"gun", "hits", "hit rate"}}}
	for i, side := range s.Frame.Sides {
		for _, gun := range s.hitRates(i) {
			cells := [3]string{gun.name, fmt.Sprintf("%d of %d", gun.hits, side.Stats.Shots), percent(gun.hits, side.Stats.Shots)}
			if side.Stats.Shots > 0 {
				guns = append(guns, resultRow{&gun.symbol, cells})
			}
		}
	}
	if len(guns) == 1 {
		return rows
	}
	return append(rows, guns...)
}

type hitRate struct {
	symbol theme.Symbol
	name   string
	hits   int
}

// hitRates returns a side's real gun, and its ghosts.
func (s *Screen) hitRates(owner int) []hitRate {
	side, cast := s.Frame.Sides[owner], s.Stage.Cast[owner]
	rates := []hitRate{{s.theme.AimSymbol(owner, 0), cmp.Or(cast.Gun, cast.Name), side.Stats.Hits}}
	for i, ghost := range cast.Ghosts {
		rates = append(rates, hitRate{s.theme.AimSymbol(owner, 1+len(side.Ranks)+i), ghost + " (ghost)", side.Stats.GhostHits[i]})
	}
	return rates
}

// battleResult draws the card at the end of the last round. Its rows scroll if the field is too low for them.
func (s *Screen) battleResult(area shape.Rect) {
	const rowHeight, titleHeight = 21, 50
	rows := s.resultRows()
	r := shape.Around(area.Centre(), min(460, area.W), min(titleHeight+rowHeight*float64(len(rows))+18, area.H))
	s.card(r, s.theme.Rule)
	s.text(r.CutTop(titleHeight).Inset(pad, 0), s.winner(), s.theme.Title.Centred())
	s.scrolled(&s.scrolls.result, r.Inset(6, 0), func(column *shape.Rect) {
		for _, row := range rows {
			line, style := column.CutTop(rowHeight), s.theme.Caption
			if row.symbol != nil {
				style = s.theme.Body
				row.symbol.Draw(&s.pen, line.CutLeft(10).Centre(), 3.8)
				line.CutLeft(7)
			}
			s.text(line.CutRight(64), row.cells[2], style.Right())
			s.text(line.CutRight(110), row.cells[1], style.Right())
			s.text(line, row.cells[0], style)
		}
	})
}
