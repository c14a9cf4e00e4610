package screen

import (
	"fmt"
	"math"
	"slices"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// profile draws where the target has been when real waves passed, over the inspected shot on the same scale.
func (s *Screen) profile(r *shape.Rect, height float64, owner int, shot *timeline.Shot) {
	stats := s.Frame.Sides[owner].Stats
	s.pen.Text(s.heading(r, "Guess factors"), fmt.Sprintf("waves so far: %d", stats.Waves), s.theme.Caption.Right())
	r.CutTop(2)
	plot := r.CutTop(math.Round(height))
	strip := r.CutTop(20)
	labels := r.CutTop(14)
	s.add(plot, hotspot{tip: "How often each guess factor would have hit, over the real waves of this battle so far. A tall peak is easy to hit."})
	s.add(strip, hotspot{tip: "The shot above: its hit interval in green, and where each gun aimed."})
	bin := plot.W / timeline.Bins
	x := func(factor float64) float64 {
		return geom.Clamp(plot.Centre().X+factor*(plot.W-bin)/2, plot.X, plot.Right())
	}
	s.pen.Fill(shape.Rect{X: x(0), Y: plot.Y, W: 1, H: plot.H + strip.H}, s.theme.Rule)
	peak := max(slices.Max(stats.Profile[:]), 2)
	for i, weight := range stats.Profile {
		bar := max(plot.H*weight/peak, 1)
		s.pen.Fill(shape.Rect{X: plot.X + float64(i)*bin + 0.5, Y: plot.Bottom() - bar, W: bin - 1, H: bar}, s.theme.BotColour(1-owner).Mix(s.theme.Panel, 0.4))
	}
	s.pen.Text(labels, "−1 back", s.theme.Caption)
	s.pen.Text(labels, "0 head-on", s.theme.Caption.Centred())
	s.pen.Text(labels, "ahead +1", s.theme.Caption.Right())
	s.pen.Rounded(strip.Inset(0, 3), 3, 0, s.theme.Backdrop)
	if shot == nil {
		return
	}
	factors := shot.Classic.Factors(shot.Interval)
	if shot.Reached {
		s.pen.Rounded(shape.Rect{X: x(factors.Low), Y: strip.Y + 3, W: max(x(factors.High)-x(factors.Low), 2), H: strip.H - 6}, 3, 0, s.theme.Green.Mix(s.theme.Panel, 0.35))
	}
	for i, aim := range slices.Backward(shot.Aims) {
		at := geom.Vec{X: x(shot.Factor(aim.Heading)), Y: strip.Centre().Y}
		s.pen.Dot(at, 5.5, s.theme.Backdrop)
		s.theme.AimSymbol(owner, i).Draw(&s.pen, at, 3.8)
	}
}
