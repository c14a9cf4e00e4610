package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
)

func TestAShooterGoesByIndexOrName(t *testing.T) {
	for names, texts := range map[[2]string][]string{
		{"sample.Walls", "kc.mega.BeepBoop* 1.21"}:   {"", "1", "BeepBoop*", "kc.mega.beepboop", "kc.mega.BeepBoop* 1.21", "BeepBoop 1.21"},
		{"sample.SpinBot (1)", "sample.SpinBot (2)"}: {"SpinBot (2)", "spinbot(2)", "sample.SpinBot (2)"},
		{"my.Bot 1.0* (1)", "my.Bot 1.0* (2)"}:       {"Bot (2)", "Bot 1.0* (2)"},
		{"my.Bot 1.0", "my.Bot 1.1"}:                 {"Bot 1.1"},
		{"my.Bot 1.0", "my.Bot*"}:                    {"my.Bot", "my.Bot*"},
		{"my.SuperWalls", "sample.Walls"}:            {"walls"},
	} {
		r := New(engine.DefaultArena(), names[:])
		r.Add(Round{Events: []Event{{5, engine.Event{Kind: engine.Fired, Bot: 1}}}})
		for _, text := range texts {
			got, err := r.Shooter(text)
			require.NoError(t, err, text)
			assert.Equal(t, 1, got, text)
		}
	}
}

func TestAShooterThatIsUnknownOrAmbiguousIsRefused(t *testing.T) {
	r := New(engine.DefaultArena(), []string{"own.Twin* (1)", "own.Twin* (2)"})
	for text, want := range map[string]string{"2": `0 is "own.Twin* (1)"`, "Twin (3)": "no bot", "*": "no bot", "twin": "more than one"} {
		_, err := r.Shooter(text)
		assert.ErrorContains(t, err, want, text)
	}
}
