package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deflection/internal/stats"
)

// The most that a set of charts shows. The style sheet has a colour for each curve.
const (
	maxCurves = 8
	maxPanels = 24
)

// charts is a set of panels with the same curves.
type charts struct {
	Title, Note string
	Panels      []chart
}

// chart is one panel, in the coordinates of its drawing.
type chart struct {
	Title, Note, XTitle      string
	Width, Height            float64
	Left, Right, Top, Bottom float64
	X, Y                     []tick
	Paths                    []path
}

type path struct {
	Name, Class string
	Line, Band  string // lists of points
	Peak        *struct{ X, Y float64 }
}

// curve is a figure and its interval along an axis.
type curve struct {
	name, class string
	points      []point
	peak        *point
}

type point struct {
	x float64
	y stats.Estimate
}

func colour(i int) string { return fmt.Sprint("s", i) }

// lineChart returns a panel of curves, with an axis of figures from 0. If there are labels, they stand
// for x = 0, 1, 2 and so on.
func lineChart(title, xTitle string, labels []string, curves []curve) chart {
	c := chart{Title: title, XTitle: xTitle, Width: 360, Height: 226, Left: 36, Right: 352, Top: 10, Bottom: 192}
	xs, ys := bounds{math.Inf(1), math.Inf(-1)}, bounds{}
	whole := true // every x is a whole number
	for _, curve := range curves {
		for _, p := range curve.points {
			xs = bounds{min(xs.low, p.x), max(xs.high, p.x)}
			ys.include(p.y)
			whole = whole && p.x == math.Trunc(p.x)
		}
	}
	if labels != nil || xs.low > xs.high { // or nothing was measured
		xs = bounds{0, float64(max(len(labels)-1, 0))}
	}
	x, y := newScale(xs.low, xs.high, c.Left, c.Right), newScale(ys.low, ys.high, c.Bottom, c.Top).widened()
	if whole {
		x.step = max(x.step, 1)
	}
	c.Y = y.ticks()
	c.draw(x, y, curves)
	if labels != nil {
		c.X = nil
	}
	for i, label := range labels {
		c.X = append(c.X, tick{x.at(float64(i)), label})
	}
	return c
}

func (c *chart) draw(x, y scale, curves []curve) {
	c.X = x.ticks()
	for _, curve := range curves {
		var line, above, below []string
		for _, p := range curve.points {
			place := func(value float64) string { return fmt.Sprint(x.at(p.x), ",", y.at(value)) }
			line = append(line, place(p.y.Mean))
			above = append(above, place(p.y.High))
			below = append(below, place(p.y.Low))
		}
		slices.Reverse(below)
		drawn := path{Name: curve.name, Class: curve.class, Line: strings.Join(line, " "), Band: strings.Join(append(above, below...), " ")}
		if p := curve.peak; p != nil {
			drawn.Peak = &struct{ X, Y float64 }{x.at(p.x), y.at(p.y.Mean)}
		}
		c.Paths = append(c.Paths, drawn)
	}
}

// shortened notes that only some of a number of things are drawn.
func shortened(shown, all int, which string) string {
	if shown >= all {
		return ""
	}
	return fmt.Sprintf("Only %d of the %d %s are drawn. ", shown, all, which)
}
