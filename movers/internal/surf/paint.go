package surf

import (
	"fmt"

	"deflection/engine/bot"
	"deflection/engine/wave"
)

// Paint draws the next wave's danger as bars on its front, and where each option would meet it.
func (m *Surfer) Paint(v *bot.View, c bot.Canvas) {
	if m.chosen < 0 || v.Self.Now().Energy == 0 {
		return
	}
	d := &m.dangers[0]
	d.paint(v.Tick, c)
	for i, name := range [...]string{"go on", "stop", "reverse"} {
		r, ink := &m.predictions[i], bot.Ink{Layer: bot.Dodge, Fade: 0.55}
		value := fmt.Sprintf("danger %.2f", r.danger)
		if i == m.chosen {
			ink, value = bot.Ink{Layer: bot.Dodge, Colour: bot.Green}, value+", chosen"
		}
		b := v.Self.Now().Body
		for range r.tick - v.Tick {
			from := b.Pos
			v.Arena.Move(&b, m.predictor.order(&b, d.shot.Origin, r.option))
			c.Line(from, b.Pos, ink)
		}
		c.Box(b.Pos, ink)
		c.Show(name, value)
	}
}

func (d *danger) paint(tick int, c bot.Canvas) {
	const bars, tallest = 40, 36
	var heights [bars]float64
	width, most := 2*d.reach/bars, 0.0
	middle := func(bar int) float64 { return float64((float64(bar)+0.5)*width) - d.reach }
	for bar := range heights {
		half := float64(width / 2)
		heights[bar] = d.between(wave.Interval{Low: middle(bar) - half, High: middle(bar) + half})
		most = max(most, heights[bar])
	}
	for bar, height := range heights {
		heading, share := d.shot.HeadingAt(middle(bar)), height/most
		foot := d.shot.Origin.Project(heading, d.shot.Radius(tick))
		c.Line(foot, foot.Project(heading, -2-float64(tallest*share)), bot.Ink{Layer: bot.Dodge, Colour: bot.Red, Fade: 0.7 * (1 - share)})
	}
}
