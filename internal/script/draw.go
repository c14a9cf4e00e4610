package script

import (
	"go.starlark.net/starlark"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/internal/script/sandbox"
)

const inkParams = ", colour?, fade?, layer?)"

var (
	colourNames = bot.ColourNames()
	layerNames  = []string{bot.Sketch: "sketch", bot.Past: "past", bot.Prediction: "prediction", bot.Dodge: "dodge"}
)

var drawModule = module("draw", starlark.StringDict{},
	function("line(start, end"+inkParams, func(c call) starlark.Value {
		return c.draw(mark{paint: paintLine, at: c.point(0), to: c.point(1), ink: c.ink()})
	}),
	function("path(points"+inkParams, drawPath),
	function("arc(centre, radius, start, end"+inkParams, func(c call) starlark.Value {
		return c.draw(mark{paint: paintArc, at: c.point(0), radius: c.number(1), from: c.number(2), by: c.number(3) - c.number(2), ink: c.ink()})
	}),
	function("circle(centre, radius"+inkParams, func(c call) starlark.Value {
		return c.draw(mark{paint: paintArc, at: c.point(0), radius: c.number(1), by: geom.Tau, ink: c.ink()})
	}),
	function("dot(point"+inkParams, func(c call) starlark.Value { return c.draw(mark{paint: paintDot, at: c.point(0), ink: c.ink()}) }),
	function("box(centre"+inkParams, func(c call) starlark.Value { return c.draw(mark{paint: paintBox, at: c.point(0), ink: c.ink()}) }),
	function("label(point, text"+inkParams, func(c call) starlark.Value {
		return c.draw(mark{paint: paintLabel, at: c.point(0), text: c.capture(c.args[1:2], ""), ink: c.ink()})
	}),
)

var showValue = function("show(name, value)", func(c call) starlark.Value {
	return c.draw(mark{paint: paintValue, name: c.text(0), text: c.capture(c.args[1:2], "")})
})

var printLine = function("print(...)", func(c call) starlark.Value {
	separator := " "
	if err := starlark.UnpackArgs("print", nil, c.named, "sep?", &separator); err != nil {
		sandbox.Fail(c.thread, "%v", err)
	}
	c.instance().sketch.log.add(mark{paint: paintPrint, text: c.capture(c.args, separator)}, maxLines)
	return starlark.None
})

func paintLine(m *mark, c bot.Canvas)  { c.Line(m.at, m.to, m.ink) }
func paintArc(m *mark, c bot.Canvas)   { c.Arc(m.at, m.radius, m.from, m.from+m.by, m.ink) }
func paintDot(m *mark, c bot.Canvas)   { c.Dot(m.at, m.ink) }
func paintBox(m *mark, c bot.Canvas)   { c.Box(m.at, m.ink) }
func paintLabel(m *mark, c bot.Canvas) { c.Label(m.at, m.text.format(brief), m.ink) }
func paintValue(m *mark, c bot.Canvas) { c.Show(sandbox.Shorten(m.name), m.text.format(brief)) }
func paintPrint(m *mark, c bot.Canvas) { c.Print(m.text.format(exact)) }

func (c *call) draw(m mark) starlark.Value {
	c.instance().sketch.current.add(m, maxMarks)
	return starlark.None
}

// ink reads the last three parameters.
func (c *call) ink() bot.Ink {
	i := len(c.fn.params) - 3
	return bot.Ink{
		Colour: bot.Colour(c.word(i, colourNames)),
		Fade:   geom.Clamp(c.numberOr(i+1, 0), 0, 1),
		Layer:  bot.Layer(c.word(i+2, layerNames)),
	}
}

func drawPath(c call) starlark.Value {
	line := mark{paint: paintLine, ink: c.ink()}
	for i, item := range c.items(0) {
		point, ok := asPoint(item)
		if !ok {
			c.fail("item %d must be a point, not %s", i, describe(item))
		}
		line.at, line.to = line.to, point
		if i > 0 {
			c.draw(line)
		}
	}
	return starlark.None
}
