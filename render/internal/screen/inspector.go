package screen

import (
	"fmt"

	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
	"deflection/render/internal/timeline"
)

// inspector keeps its height whatever it shows, so that nothing below it jumps during play.
func (s *Screen) inspector(column *shape.Rect, shot *timeline.Shot) {
	r := column.CutTop(218)
	if s.Pinned() == nil {
		s.pen.Text(s.heading(&r, "Latest shot"), "click any shot to pin it", s.theme.Caption.Right())
	} else {
		line := s.heading(&r, "Pinned shot")
		s.button(line.CutRight(54), "Unpin", "Follow the latest shot again (Esc)", func() { s.Pin(nil) })
	}
	if shot == nil {
		r.CutTop(6)
		s.paragraph(&r, "Once a shot has passed its target, this says why it hit or missed.", s.theme.Body.In(s.theme.Muted), 3)
		r.CutTop(8)
		s.paragraph(&r, "Click a bullet, a wave or a mark on the timeline to see that shot drawn in full, or press M for the next miss.", s.theme.Small.In(s.theme.Faint), 4)
		return
	}
	line := r.CutTop(30)
	if s.Pinned() == nil {
		s.add(line, hotspot{tip: "Pin this shot, and draw it in full", press: func() { s.pin(shot) }})
	}
	word, symbol := s.verdict(shot)
	symbol.Draw(&s.pen, line.CutLeft(12).Centre(), 5.5)
	line.CutLeft(8)
	s.word(&line, word, s.theme.Title.In(symbol.Colour), 10)
	s.text(line, fmt.Sprintf("shot %d of the round, by %s", shot.Number, s.Stage.Cast[shot.Owner].Name), s.theme.Small)
	sentence := r.CutTop(4*s.theme.Body.Leading() + 4)
	s.paragraph(&sentence, shot.Aims[0].Why.String(), s.theme.Body, 4)
	s.figures(&r, shot)
}

func (s *Screen) verdict(shot *timeline.Shot) (string, theme.Symbol) {
	switch {
	case shot.Outcome == wave.Hit:
		return "Hit", s.theme.MarkSymbol(timeline.Hit)
	case shot.Outcome == wave.Intercepted:
		return "Shot down", s.theme.MarkSymbol(timeline.Missed)
	case !shot.Reached:
		return "Too late", s.theme.MarkSymbol(timeline.RoundEnd)
	default:
		return "Miss", s.theme.MarkSymbol(timeline.Missed)
	}
}

func (s *Screen) figures(r *shape.Rect, shot *timeline.Shot) {
	const row = 18
	name := func(text, tip string) shape.Rect {
		line := r.CutTop(row)
		s.add(line, hotspot{tip: tip})
		s.pen.Text(line.CutLeft(64), text, s.theme.Small.In(s.theme.Faint))
		return line
	}
	both := func(line shape.Rect, angle, factor string, colour shape.Colour) {
		s.text(line.CutLeft(line.W/2), angle, s.theme.Small.In(colour))
		s.text(line, factor, s.theme.Small.Right())
	}
	const sign = " Plus is the way that the target was circling. GF is the guess factor: the angle as a share of the classic escape angle."
	heading := shot.Aims[0].Heading
	s.text(name("Fired", "The tick on which it left, its power, and the distance to the target"),
		fmt.Sprintf("tick %d, power %.3g, range %.0f", shot.Tick, shot.Power, shot.Distance), s.theme.Small)
	both(name("Aimed", "How far the aim led the target."+sign), degrees(shot.Lead(heading)), "GF "+signed(shot.Factor(heading), 2), s.theme.Foreground)
	if shot.Reached {
		factors := shot.Classic.Factors(shot.Interval)
		both(name("Would hit", "The hit interval."+sign), degrees(shot.Interval.Low)+" to "+degrees(shot.Interval.High),
			signed(factors.Low, 2)+" to "+signed(factors.High, 2), s.theme.Green)
		both(name("Error", "How far the aim was outside the hit interval."+sign), degrees(shot.Error(heading)),
			"GF "+signed(shot.Factor(heading)-geom.Clamp(shot.Factor(heading), factors.Low, factors.High), 2), s.theme.Foreground)
	}
	if why := shot.Aims[0].Why; why.Predicted {
		line := name("From", "How much of the error came from the gun's estimate of speed and turn when it aimed, and how much from what the target did afterwards.")
		s.text(line.CutLeft(line.W*0.47), "estimate "+degrees(why.Estimate), s.theme.Small)
		s.text(line, "afterwards "+degrees(why.Afterwards), s.theme.Small.Right())
	}
}

// pin pauses on a shot that has been drawn, unless time has left its round since. With nil it unpins.
func (s *Screen) pin(shot *timeline.Shot) {
	if s.scene.Round == s.Round {
		s.Pin(shot)
		s.Playing = s.Playing && shot == nil
	}
}
