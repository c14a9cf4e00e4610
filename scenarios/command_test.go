package scenarios_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/scenarios"
)

func TestCommandQuotesWhatAShellWouldChange(t *testing.T) {
	choice := scenarios.Choice{
		Source: "Zoë's duel.toml", Guns: []string{"linear_mean(window=5)", "head_on"}, Movers: []string{"-$(x).star"},
		Power: "auto", Seed: new(uint64(7)), Rounds: new(3),
	}
	assert.Equal(t,
		`sim watch 'Zoë'\''s duel.toml' --gun 'linear_mean(window=5)' --gun head_on '--mover=-$(x).star' --power auto --seed 7 --rounds 3 --battle 2`,
		choice.Command("watch", "--battle", "2"))
	assert.Equal(t, "sim batch ./-a.toml", scenarios.Choice{Source: "-a.toml"}.Command("batch"))
}
