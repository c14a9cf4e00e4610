package cli_test

import (
	"deflection/cmd/sim/cli"
	"deflection/engine/bot"
)

// spinner drives in circles.
type spinner struct{ speed float64 }

func (m spinner) Move(*bot.View) bot.Drive { return bot.Drive{Ahead: 100, Turn: 1, MaxSpeed: m.speed} }

// This is the main function of a sim that also knows --mover 'spinner(speed=3)'. Main exits, so the
// example is only compiled; docs/go.md has a whole module, which a test builds and runs.
func ExampleMain() {
	cli.Main(cli.WithMover(bot.Kind[bot.Mover]{
		Name: "spinner", Help: "Turns right as hard as it can.",
		Bind: func(p bot.Params) func() bot.Mover {
			return bot.Stateless[bot.Mover](spinner{p.Float("speed", 5, 0, 8, "Its speed cap.")})
		},
	}))
}
