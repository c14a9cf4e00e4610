package script

import (
	"fmt"

	"deflection/engine/bot"
	"deflection/engine/geom"
)

// sketch keeps what a script has drawn, shown and printed lately, for whoever may paint this tick. It
// is filled whether or not anyone does, so a picture does not depend on which ticks were painted.
//
// Each hook has a sheet, which lasts until that hook is called on a later tick, or the round ends.
// Printed lines last one tick.
type sketch struct {
	sheets  [len(hooks)]sheet
	current *sheet
	log     sheet
}

type moment struct{ round, tick int }

type sheet struct {
	at      moment
	marks   []mark
	dropped int
}

// The most that is kept of one hook's drawing, and of one tick's lines.
const maxMarks, maxLines = 10_000, 100

// mark is one call of the canvas.
type mark struct {
	paint            func(m *mark, c bot.Canvas)
	at, to           geom.Vec
	radius, from, by float64
	ink              bot.Ink
	name             string
	text             text
}

// open makes a hook's sheet the one that is drawn on.
func (s *sketch) open(h hook, now moment) {
	s.current = &s.sheets[h]
	s.current.startAt(now)
	s.log.startAt(now)
}

// startAt empties a sheet that is from an earlier moment.
func (s *sheet) startAt(now moment) {
	if s.at != now {
		clear(s.marks)
		*s = sheet{at: now, marks: s.marks[:0]}
	}
}

func (s *sheet) add(m mark, limit int) {
	if len(s.marks) < limit {
		s.marks = append(s.marks, m)
	} else {
		s.dropped++
	}
}

func (s *sketch) paint(now moment, c bot.Canvas) {
	for i := range s.sheets {
		if sheet := &s.sheets[i]; sheet.at.round == now.round {
			sheet.paint(c)
			if sheet.dropped > 0 {
				c.Show("not drawn", fmt.Sprintf("%d shapes past the first %d", sheet.dropped, maxMarks))
			}
		}
	}
	if s.log.at == now {
		s.log.paint(c)
		if s.log.dropped > 0 {
			c.Print(fmt.Sprintf("… and %d more lines", s.log.dropped))
		}
	}
}

func (s *sheet) paint(c bot.Canvas) {
	for i := range s.marks {
		s.marks[i].paint(&s.marks[i], c)
	}
}
