package bot_test

import (
	"fmt"

	"deflection/engine/bot"
	"deflection/scenarios"
)

// echo fires at the lead that would have hit last time.
type echo struct{ share, lead float64 }

func (g *echo) Aim(_ *bot.View, s bot.Shot) float64 { return s.HeadingAt(g.share * g.lead) }

// Learn makes it a [bot.Learner].
func (g *echo) Learn(w *bot.Wave) { g.lead = w.Interval().Middle() }

// A kind declares its parameters by reading them, and makes one gun for each battle.
func ExampleKind() {
	catalogue := scenarios.Builtin()
	catalogue.Guns = append(catalogue.Guns, bot.Kind[bot.Gun]{
		Name: "echo", Help: "Fires at the lead that would have hit last time.",
		Bind: func(p bot.Params) func() bot.Gun {
			share := p.Float("share", 1, 0, 2, "How much of that lead to take.")
			return func() bot.Gun { return &echo{share: share} }
		},
	})
	_, err := scenarios.Choice{Source: "hunt", Guns: []string{"echo(share=3)"}}.Scenario(catalogue)
	fmt.Println(err)
	// Output: --gun: echo: share must be a number from 0 to 2, not 3
}
