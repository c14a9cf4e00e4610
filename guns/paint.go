package guns

import (
	"deflection/engine/bot"
	"deflection/engine/geom"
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

// trail draws a predicted path, point by point.
type trail struct {
	canvas bot.Canvas
	at     geom.Vec
}

func (t *trail) extend(to geom.Vec) {
	t.canvas.Line(t.at, to, bot.Ink{Layer: bot.Prediction})
	t.at = to
}

// end draws the box in which the gun expects to hit.
func (t *trail) end(at geom.Vec) {
	if at != t.at {
		t.extend(at)
	}
	t.canvas.Box(at, bot.Ink{Layer: bot.Prediction})
}
