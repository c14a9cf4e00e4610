package surf

import (
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/engine/bot"
)

// Paint draws the danger and the shadows on each wave that it plans for, and its path through them.
func (m *Surfer) Paint(v *bot.View, c bot.Canvas) {
	p := &m.planner
	if len(p.plans) == 0 || v.Self.Now().Energy == 0 {
		return
	}
	b, tick := v.Self.Now().Body, v.Tick
	for i, t := range p.threats {
		s, fade := &p.plans[0].stages[i], float64(0.25*float64(i))
		t.paint(v.Tick, fade, c)
		ink := bot.Ink{Layer: bot.Dodge, Colour: bot.Green, Fade: fade}
		for ; tick < s.end; tick++ {
			from := b.Pos
			v.Arena.Move(&b, p.order(&b, tick, t.Origin, s.leg))
			c.Line(from, b.Pos, ink)
		}
		c.Box(b.Pos, ink)
		c.Show(fmt.Sprintf("risk on wave %d", i+1), fmt.Sprintf("%.1f%%", 100*t.danger(s.leads)/engine.HitSwing(t.Power)))
	}
}

// paint draws the danger as bars behind the wave's front, and the shadows as arcs ahead of it.
func (t *threat) paint(tick int, fade float64, c bot.Canvas) {
	const binsToBar, tallest = 4, 36
	radius := t.Radius(tick)
	if radius < tallest {
		return
	}
	var heights [bins / binsToBar]float64
	for bar := range heights {
		heights[bar] = t.below[(bar+1)*binsToBar] - t.below[bar*binsToBar]
	}
	most := slices.Max(heights[:])
	for bar, height := range heights {
		heading, share := t.HeadingAt(t.scale.lead(bar*binsToBar+binsToBar/2)), height/most
		foot := t.Origin.Project(heading, radius)
		c.Line(foot, foot.Project(heading, -2-float64(tallest*share)), bot.Ink{Layer: bot.Dodge, Colour: bot.Red, Fade: max(fade, 0.7*(1-share))})
	}
	for _, s := range t.shadows {
		one, other := t.HeadingAt(s.leads.Low), t.HeadingAt(s.leads.High)
		for _, ahead := range [...]float64{2, 3, 4} {
			c.Arc(t.Origin, radius+ahead, min(one, other), max(one, other), bot.Ink{Layer: bot.Dodge, Colour: bot.White, Fade: 1 - s.chance})
		}
	}
}
