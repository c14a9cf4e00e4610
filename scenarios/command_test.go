package scenarios

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommandQuotesWhatAShellWouldChange(t *testing.T) {
	choice := Choice{
		Source: "Zoë's duel.toml", Guns: []string{"linear_mean(window=5)", "head_on"}, Movers: []string{"-$(x).star"},
		Power: "auto", Seed: new(uint64(7)), Rounds: new(3),
	}
	assert.Equal(t,
		`sim watch 'Zoë'\''s duel.toml' --gun 'linear_mean(window=5)' --gun head_on '--mover=-$(x).star' --power auto --seed 7 --rounds 3 --battle 2`,
		choice.Command("watch", "--battle", "2"))
	assert.Equal(t, "sim batch ./-a.toml", Choice{Source: "-a.toml"}.Command("batch"))
}

func TestOnWindowsCommandsAreQuotedForItsShells(t *testing.T) {
	for word, want := range map[string]string{
		"head_on":                             "head_on",
		"waves,cone":                          `"waves,cone"`,
		`C:\My bots\Zoë's.toml`:               `"C:\My bots\Zoë's.toml"`,
		`best_of(linear, script("a b.star"))`: `"best_of(linear, script('a b.star'))"`,
		`script("$x.star")`:                   `'script(''$x.star'')'`,
	} {
		assert.Equal(t, want, quote(word, "windows"))
	}
}

func TestAStageNamesItsScriptsFromTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	const gun = "def aim(view, shot):\n    return shot.bearing\n"
	require.NoError(t, os.CopyFS(".", fstest.MapFS{
		"a.star":     {Data: []byte(gun)},
		"lab/a.star": {Data: []byte(gun)},
		"lab/s.toml": {Data: []byte("[[bot]]\ngun = 'a.star'\n[[bot]]\ngun = 'a.star'\n")},
	}))
	for want, guns := range map[string][]string{`script("lab/a.star")`: nil, `script("a.star")`: {"a.star"}} {
		stage, err := Choice{Source: "lab/s.toml", Guns: guns}.Stage(Builtin(), 1)
		require.NoError(t, err)
		assert.Equal(t, want, stage.Tanks[0].Gun.Spec.String())
	}
}
