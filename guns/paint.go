package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/scan"
)

// paintPast draws the last ticks of a target, as the stretch that a gun reads.
func paintPast(c bot.Canvas, target scan.History, ticks int) {
	ink := bot.Ink{Layer: bot.Past}
	for n := range target.Span(ticks) {
		c.Line(target.Ago(n+1).Pos, target.Ago(n).Pos, ink)
	}
	if ticks > 1 {
		c.Dot(target.Ago(ticks).Pos, ink)
	}
}

// paintPath draws a predicted path, and at its end the box in which the gun expects to hit.
func paintPath(c bot.Canvas, path []engine.Body) {
	ink := bot.Ink{Layer: bot.Prediction}
	for i, body := range path[1:] {
		c.Line(path[i].Pos, body.Pos, ink)
	}
	c.Box(path[len(path)-1].Pos, ink)
}
