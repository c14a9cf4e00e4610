package screen

import (
	"cmp"
	"fmt"
	"slices"

	"deflection/engine/wave"
	"deflection/internal/record"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// gunRow is a line of the table of guns.
type gunRow struct {
	aim        int // its place among a shot's aims
	ghost      int // its place among the ghosts, from 1, if it is one
	name, note string
	group      [2]string // the titles of its group and of that group's rate, if it is the first there
	rate, tip  string
	score      float64
	inUse      bool // or selected
}

// gunRows returns a side's own gun, its virtual guns from the best down, and its ghosts.
func (s *Screen) gunRows(owner int, shot *timeline.Shot) []gunRow {
	side, cast := s.Frame.Sides[owner], s.Stage.Cast[owner]
	stats := side.Stats
	rows := []gunRow{{
		name: cmp.Or(cast.Gun, record.Recorded), rate: percent(stats.Hits, stats.Shots),
		tip: fmt.Sprintf("The real gun: %d hits in %d shots so far", stats.Hits, stats.Shots),
	}}
	for i, rank := range side.Ranks {
		row := gunRow{
			aim: 1 + i, name: rank.Name, score: rank.Score, inUse: rank.InUse, rate: fmt.Sprintf("%.0f", 100*rank.Score),
			tip: "A virtual gun. Its rating, out of 100, says how well it has aimed lately. The best one fires",
		}
		if rank.InUse {
			row.note = "in use"
		}
		if s.Pinned() != nil && shot.AimedBy == rank.Name && !rank.InUse {
			row.note = "aimed it"
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows[1:], func(a, b gunRow) int { return cmp.Compare(b.score, a.score) })
	note := "ghost"
	if len(side.Ranks) > 0 { // the ghosts then have a title
		note = ""
	}
	for i, ghost := range cast.Ghosts {
		rows = append(rows, gunRow{
			note: note, inUse: s.Selected == 1+i,
			aim: 1 + len(side.Ranks) + i, ghost: 1 + i, name: ghost, rate: percent(stats.GhostHits[i], stats.Shots),
			tip: fmt.Sprintf("A ghost, which never fires. Click to draw or hide its history and prediction (Q).\nIt would have hit with %d of %d shots", stats.GhostHits[i], stats.Shots),
		})
	}
	if len(side.Ranks) > 0 {
		rows[1].group = [2]string{"virtual guns", "rating"}
	}
	if len(side.Ranks) > 0 && len(cast.Ghosts) > 0 {
		rows[1+len(side.Ranks)].group = [2]string{"ghosts", "hit rate"}
	}
	return rows
}

// guns ranks the guns, beside how far each was off on the inspected shot.
func (s *Screen) guns(r *shape.Rect, owner int, shot *timeline.Shot) {
	const rateWidth, errorWidth = 46, 64
	line := s.heading(r, "Guns")
	s.pen.Text(line.CutRight(rateWidth), "hit rate", s.theme.Caption.Right())
	s.pen.Text(line.CutRight(errorWidth), "this shot", s.theme.Caption.Right())
	rows := s.gunRows(owner, shot)
	for _, row := range rows {
		if row.group[0] != "" {
			titles := r.CutTop(19)
			s.pen.Text(titles, row.group[0], s.theme.Caption)
			s.pen.Text(titles, row.group[1], s.theme.Caption.Right())
		}
		line, style := r.CutTop(19), s.theme.Small
		if row.inUse {
			s.pen.Rounded(line.Inset(-6, 0), 4, 0, s.theme.Raised)
		}
		if row.inUse || row.aim == 0 {
			style.Colour = s.theme.Foreground
		}
		aimed := shot != nil && row.aim < len(shot.Aims)
		if aimed {
			heading := shot.Aims[row.aim].Heading
			row.tip += fmt.Sprintf(".\nThis shot: aimed %s, GF %s: %s.", degrees(shot.Lead(heading)), signed(shot.Factor(heading), 2), shot.Aims[row.aim].Verdict)
		}
		sp := hotspot{tip: row.name + "\n" + row.tip}
		if row.ghost > 0 {
			sp.press = func() { s.toggleSelected(row.ghost) }
		}
		if aimed && row.ghost > 0 {
			sp.tip += " " + shot.Aims[row.aim].Why.String()
		}
		s.add(line, sp)
		s.pen.Text(line.CutRight(rateWidth), row.rate, style.Right())
		cell := line.CutRight(errorWidth)
		if aimed && shot.Reached {
			s.aimError(cell, shot, shot.Aims[row.aim])
		}
		s.theme.AimSymbol(owner, row.aim).Draw(&s.pen, line.CutLeft(10).Centre(), 3.8)
		line.CutLeft(7)
		if row.note != "" {
			s.pen.Text(line.CutRight(s.pen.Width(row.note, s.theme.Caption)+6), row.note, s.theme.Caption.Right())
		}
		s.pen.Text(line, row.name, style)
	}
	if len(rows) == 1 {
		r.CutTop(6)
		s.paragraph(r, "Add ghosts (A) to see where other guns would have aimed the same shots.", s.theme.Caption, 2)
	}
}

func (s *Screen) toggleSelected(ghost int) {
	if s.Selected == ghost {
		ghost = 0
	}
	s.Selected = ghost
}

func (s *Screen) aimError(cell shape.Rect, shot *timeline.Shot, aim timeline.Aim) {
	symbol, text := s.theme.MarkSymbol(timeline.Missed), degrees(shot.Error(aim.Heading))
	if aim.Verdict == wave.Hit {
		symbol, text = s.theme.MarkSymbol(timeline.Hit), "hit"
		if aim.Heading == shot.Aims[0].Heading && shot.Outcome != wave.Hit { // the bullet was stopped on its way
			text = "would hit"
		}
	}
	symbol.Draw(&s.pen, cell.CutRight(7).Centre(), 3)
	cell.CutRight(5)
	s.pen.Text(cell, text, s.theme.Small.Right())
}
