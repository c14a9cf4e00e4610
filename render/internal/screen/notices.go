package screen

import (
	"fmt"
	"strconv"
	"time"

	"deflection/render/internal/shape"
)

// status cuts the command that reopens the screen off the bottom of r.
func (s *Screen) status(whole *shape.Rect) {
	const label, button, mostLines = laneNames, 58, 3
	command := s.Command()
	style := s.theme.Code
	width := whole.W - 2*pad - label - button - 10
	// The height allows for the longest ending, so that the layout stands still during play.
	lines := len(s.pen.Wrap(s.CommandRoom(), style, width, mostLines))
	r := whole.CutBottom(float64(lines)*style.Leading() + 13)
	s.pen.Fill(r.CutTop(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Backdrop)
	r = r.Inset(pad, 6)
	s.pen.Text(r.CutLeft(label), "Reopen", s.theme.Caption)
	s.button(shape.Around(r.CutRight(button).Centre(), button, 20), "Copy", "Copy the command that reopens this moment (C)", s.copyCommand)
	r.W = width
	if s.notice != "" {
		command, style = s.notice, s.theme.Small.In(s.theme.Green)
	}
	s.paragraph(&r, command, style, lines)
}

func (s *Screen) copyCommand() { s.notice = s.Copy(s.Command()) }

// log lists what the strategies have printed in this round, up to the present tick.
func (s *Screen) log(r shape.Rect) {
	s.pen.Fill(r.CutTop(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Panel)
	r = r.Inset(pad, 7)
	s.pen.Text(shape.Rect{X: r.X, Y: r.Y, W: 30, H: 16}, "LOG", s.theme.Heading)
	lines := s.Frame.Log
	state := &s.scrolls.log
	rows := int(r.H / s.theme.Code.Leading())
	state.most = float64(max(len(lines)-rows, 0))
	state.offset = min(state.offset, state.most)
	s.add(r, hotspot{wheel: func(notches float64) { state.offset = max(state.offset+notches, 0) }})
	lines = lines[:len(lines)-int(state.offset)]
	r.CutLeft(30)
	for _, line := range lines[max(len(lines)-rows, 0):] {
		row, style := r.CutTop(s.theme.Code.Leading()), s.theme.Code
		if line.Tick == s.Frame.Tick {
			style.Colour = s.theme.Foreground
		}
		s.pen.Text(row.CutLeft(48), strconv.Itoa(line.Tick), style.In(s.theme.BotColour(line.Bot)).Right())
		row.CutLeft(10)
		s.text(row, line.Text, style)
	}
}

// banners draws over the top of the field what is wrong, what is being waited for, or why time stands still.
func (s *Screen) banners(r shape.Rect) {
	r = r.Inset(24, 22)
	if err := s.Failure(); err != nil {
		s.failure(&r, err)
	}
	const patience = 120 * time.Millisecond // a shorter wait would only flicker
	ended := s.Frame.Tick == s.Round.Last && s.Round.Fault == nil
	switch {
	case s.Busy() && s.waited >= patience:
		s.progress(r)
	case s.Busy() || s.Playing || s.placing != nil:
	case s.NoneFound > 0:
		s.banner(r, "There are no more of those after this moment.")
	case s.NoneFound < 0:
		s.banner(r, "There are none of those before this moment.")
	case ended && s.Round.Final && s.Pinned() == nil:
		s.battleResult(r)
	case ended:
		s.banner(r, s.roundResult())
	case s.Stop != nil && s.Stop.Shot == nil:
		s.banner(r, s.describe(s.Stop))
	}
}

func (s *Screen) failure(r *shape.Rect, err error) {
	title := "The battle stops at this error. Fix the file and save it to go on."
	if s.Problem != nil {
		title = "That did not work, so this is still the last good version."
	}
	style := s.theme.Code.In(s.theme.Foreground)
	lines := s.pen.Wrap(err.Error(), style, r.W-2*pad, 8)
	card := r.CutTop(float64(len(lines))*style.Leading() + 46)
	r.CutTop(8)
	s.card(card, s.theme.Red)
	card = card.Inset(pad, 10)
	line := card.CutTop(22)
	if s.Problem != nil {
		s.button(line.CutRight(52), "Close", "Esc", func() { s.Problem = nil })
	}
	s.text(line, title, s.theme.Strong.In(s.theme.Red))
	card.CutTop(3)
	s.pen.Lines(&card, lines, style)
}

func (s *Screen) progress(r shape.Rect) {
	reached, share := s.Progress()
	card := shape.Around(r.CutTop(52).Centre(), 430, 52)
	s.card(card, s.theme.Rule)
	card = card.Inset(pad, 10)
	line := card.CutTop(20)
	s.word(&line, fmt.Sprint("Playing up to round ", s.Goal().Round), s.theme.Strong, 8)
	s.pen.Text(line, fmt.Sprintf("now at %d, tick %d. Esc cancels.", reached.Round, reached.Tick), s.theme.Small.Right())
	bar := card.CutBottom(4)
	s.pen.Rounded(bar, 2, 0, s.theme.Rule)
	s.pen.Rounded(bar.CutLeft(bar.W*share), 2, 0, s.theme.Blue)
}

func (s *Screen) banner(r shape.Rect, text string) {
	card := shape.Around(r.CutTop(30).Centre(), min(s.pen.Width(text, s.theme.Strong)+30, r.W), 30)
	s.card(card, s.theme.Rule)
	s.text(card.Inset(pad, 0), text, s.theme.Strong.Centred())
}
