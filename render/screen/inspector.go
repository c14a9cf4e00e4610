package screen

import (
	"fmt"

	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/render"
	"deflection/render/replay"
	"deflection/render/shape"
)

// rightPanel is about one shot, and the side that fired it. In a melee it lists the bots.
func (s *Screen) rightPanel(r shape.Rect) {
	s.pen.Fill(r.CutLeft(1), render.Rule)
	s.pen.Fill(r, render.Panel)
	s.scrolled(&s.scrolls.right, r, func(column *shape.Rect) {
		column.CutTop(8)
		if s.Frame.Sides == nil {
			s.bots(column, true)
			return
		}
		shot, owner := s.Inspected(), s.Studied
		if shot != nil {
			owner = shot.Owner
		}
		s.inspector(column, shot)
		s.divide(column, 8)
		s.profile(column, owner, shot)
		s.divide(column, 8)
		s.guns(column, owner, shot)
		s.values(column, shot)
		column.CutTop(8)
	})
}

// inspector keeps its height whatever it shows, so that nothing below it jumps during play.
func (s *Screen) inspector(column *shape.Rect, shot *replay.Shot) {
	r := column.CutTop(184)
	if s.Pinned() == nil {
		s.pen.Text(s.heading(&r, "Latest shot"), "click any shot to pin it", render.Caption.Right())
	} else {
		line := s.heading(&r, "Pinned shot")
		s.button(line.CutRight(54), "Unpin", "Follow the latest shot again (Esc)", func() { s.Pin(nil) })
	}
	if shot == nil {
		r.CutTop(6)
		s.paragraph(&r, "Once a shot has passed its target, this says why it hit or missed.", render.Body.In(render.Muted), 3)
		r.CutTop(8)
		s.paragraph(&r, "Click a bullet, a wave or a mark on the timeline to see that shot drawn in full, or press M for the next miss.", render.Small.In(render.Faint), 4)
		return
	}
	line := r.CutTop(30)
	if s.Pinned() == nil {
		s.add(line, spot{tip: "Pin this shot, and draw it in full", press: func() { s.Pin(shot); s.Playing = false }})
	}
	word, symbol := verdict(shot)
	symbol.Draw(&s.pen, line.CutLeft(12).Centre(), 5.5)
	line.CutLeft(8)
	s.word(&line, word, render.Title.In(symbol.Colour), 10)
	s.text(line, fmt.Sprintf("shot %d by %s", shot.Number, s.Stage.Cast[shot.Owner].Name), render.Small)
	sentence := r.CutTop(3*render.Body.Leading() + 4)
	s.paragraph(&sentence, shot.Explain(), render.Body, 3)
	s.figures(&r, shot)
}

func verdict(shot *replay.Shot) (string, render.Symbol) {
	switch {
	case shot.Outcome == wave.Hit:
		return "Hit", render.MarkSymbol(replay.Hit)
	case shot.Outcome == wave.Intercepted:
		return "Shot down", render.MarkSymbol(replay.Missed)
	case !shot.Reached:
		return "Too late", render.MarkSymbol(replay.RoundEnd)
	default:
		return "Miss", render.MarkSymbol(replay.Missed)
	}
}

func (s *Screen) figures(r *shape.Rect, shot *replay.Shot) {
	const row = 18
	name := func(text, tip string) shape.Rect {
		line := r.CutTop(row)
		s.add(line, spot{tip: tip})
		s.pen.Text(line.CutLeft(64), text, render.Small.In(render.Faint))
		return line
	}
	both := func(line shape.Rect, angle, factor string, colour shape.Colour) {
		s.text(line.CutLeft(line.W/2), angle, render.Small.In(colour))
		s.text(line, factor, render.Small.Right())
	}
	const sign = " Plus is the way that the target was circling. GF is the guess factor: the angle as a share of the classic escape angle."
	heading := shot.Aims[0].Heading
	s.text(name("Fired", "The tick on which it left, its power, and the distance to the target"),
		fmt.Sprintf("tick %d, power %.3g, range %.0f", shot.Tick, shot.Power, shot.Distance), render.Small)
	both(name("Aimed", "How far the aim led the target."+sign), degrees(shot.Lead(heading)), "GF "+signed(shot.Factor(heading), 2), render.Bright)
	if !shot.Reached {
		return
	}
	factors := shot.Classic.Factors(shot.Interval)
	both(name("Would hit", "The hit interval."+sign), degrees(shot.Interval.Low)+" to "+degrees(shot.Interval.High),
		signed(factors.Low, 2)+" to "+signed(factors.High, 2), render.Green)
	line := name("Error", "From the middle of the hit interval to the aim."+sign)
	angle := degrees(shot.Error(heading))
	if shot.Outcome == wave.Wall {
		angle += ", hit a wall"
	}
	both(line, angle, "GF "+signed(shot.Classic.Factor(shot.Error(heading)), 2), render.Bright)
}

// profile draws where the target has been when real waves passed, over the inspected shot on the same scale.
func (s *Screen) profile(r *shape.Rect, owner int, shot *replay.Shot) {
	stats := s.Frame.Sides[owner].Stats
	s.pen.Text(s.heading(r, "Guess factors"), fmt.Sprintf("where %d waves met the target", stats.Waves), render.Caption.Right())
	r.CutTop(2)
	plot, strip, labels := r.CutTop(44), r.CutTop(20), r.CutTop(14)
	s.add(plot, spot{tip: "How often each guess factor would have hit, over the real waves of this battle so far. A tall peak is easy to hit."})
	s.add(strip, spot{tip: "The shot above: its hit interval in green, and where each gun aimed."})
	bin := plot.W / replay.Bins
	x := func(factor float64) float64 {
		return geom.Clamp(plot.Centre().X+factor*(plot.W-bin)/2, plot.X, plot.Right())
	}
	s.pen.Fill(shape.Rect{X: x(0), Y: plot.Y, W: 1, H: plot.H + strip.H}, render.Rule)
	peak := 2.0
	for _, weight := range stats.Profile {
		peak = max(peak, weight)
	}
	for i, weight := range stats.Profile {
		height := max(plot.H*weight/peak, 1)
		s.pen.Fill(shape.Rect{X: plot.X + float64(i)*bin + 0.5, Y: plot.Bottom() - height, W: bin - 1, H: height}, render.BotColour(1-owner).Mix(render.Panel, 0.4))
	}
	s.pen.Text(labels, "−1 back", render.Caption)
	s.pen.Text(labels, "0 head-on", render.Caption.Centred())
	s.pen.Text(labels, "ahead +1", render.Caption.Right())
	s.pen.Rounded(strip.Inset(0, 3), 3, 0, render.Backdrop)
	if shot == nil {
		return
	}
	if factors := shot.Classic.Factors(shot.Interval); shot.Reached {
		s.pen.Rounded(shape.Rect{X: x(factors.Low), Y: strip.Y + 3, W: max(x(factors.High)-x(factors.Low), 2), H: strip.H - 6}, 3, 0, render.Green.Mix(render.Panel, 0.35))
	}
	for i := len(shot.Aims) - 1; i >= 0; i-- {
		at := geom.Vec{X: x(shot.Factor(shot.Aims[i].Heading)), Y: strip.Centre().Y}
		s.pen.Dot(at, 5.5, render.Backdrop)
		render.AimSymbol(owner, i).Draw(&s.pen, at, 3.8)
	}
}

// values lists what the strategies show: as a pinned shot was aimed, and now.
func (s *Screen) values(r *shape.Rect, shot *replay.Shot) {
	list := func(title string, owner int, values []replay.Value) {
		if len(values) == 0 {
			return
		}
		s.divide(r, 8)
		s.text(s.heading(r, title), s.Stage.Cast[owner].Name, render.Caption.In(render.BotColour(owner)).Right())
		for _, v := range values {
			line := r.CutTop(18)
			s.text(line.CutLeft(min(s.pen.Width(v.Name, render.Small)+10, line.W/2)), v.Name, render.Small)
			s.text(line, v.Text, render.Small.In(render.Bright).Right())
		}
	}
	if s.Pinned() != nil {
		list("Values at the aim", shot.Owner, shot.Sketch.Values)
	}
	for i, side := range s.Frame.Sides {
		list("Values now", i, side.Sketch.Values)
	}
}
