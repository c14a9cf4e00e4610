package guns

import (
	"strconv"

	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/scan"
	"deflection/engine/wave"
)

// maxWindow is the limit on a mean's window, in ticks.
const maxWindow = 10_000

// LinearMean extrapolates the target's mean step in a line.
var LinearMean = bot.Kind[bot.Gun]{
	Name: "linear_mean", Help: "Extrapolates the line from an earlier position to the latest.",
	Bind: meanGun(linearMean),
}

// linearMean reads positions only. The scanned heading and velocity are ignored.
func linearMean(target scan.History, window int) wave.Motion {
	ticks := float64(max(target.Span(window), 1))
	moved := target.Now().Pos.Sub(target.Ago(window).Pos)
	return wave.Motion{Step: geom.Vec{X: moved.X / ticks, Y: moved.Y / ticks}}
}

// CircularMean extrapolates the target's mean turn and velocity.
var CircularMean = bot.Kind[bot.Gun]{
	Name: "circular_mean", Help: "Extrapolates the mean rate of turn and the mean velocity.",
	Bind: meanGun(circularMean),
}

// circularMean averages the changes of heading, not the headings, and starts from the present heading.
func circularMean(target scan.History, window int) wave.Motion {
	turn, velocity := target.Mean(window)
	return wave.Steady(target.Now().Heading, velocity, turn)
}

func meanGun(m model) func(bot.Params) func() bot.Gun {
	return func(p bot.Params) func() bot.Gun {
		window, auto := p.IntOrAuto("window", 10, 1, maxWindow, "Ticks to average; auto uses whichever is hitting best lately.")
		if !auto {
			return bot.Stateless[bot.Gun](extrapolator{m, window})
		}
		var members []bot.Recipe[bot.Gun]
		for _, window := range autoWindows {
			members = append(members, bot.Recipe[bot.Gun]{
				Name: "window=" + strconv.Itoa(window), New: bot.Stateless[bot.Gun](extrapolator{m, window}),
			})
		}
		return func() bot.Gun { return newBestOf(members) }
	}
}

// autoWindows is the spread that window=auto runs side by side.
var autoWindows = []int{1, 2, 4, 7, 10, 14, 20, 26, 32, 40, 50, 64, 80, 100}
