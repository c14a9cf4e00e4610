package scenarios_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/guns"
	"deflection/internal/dueltest"
	"deflection/scenarios"
)

const sample = `description = "Déjà vu"
rounds = 2
seed = 7

[arena]
width = 1000

[[bot]]
gun = "linear_mean(window=4)"
power = 2
x = 100
heading = 90

[[bot]]
name = "runner"
mover = "weave"

[compare]
guns = [
  "linear",
  "circular",
]
`

func TestAScenarioIsReadWithItsDefaults(t *testing.T) {
	s, err := scenarios.Parse(scenarios.Builtin(), bot.File{Text: sample})
	require.NoError(t, err)
	first, second := s.Setup.Bots[0], s.Setup.Bots[1]
	assert.Equal(t, engine.Arena{Width: 1000, Height: 600, GunCooling: 0.1, InactivityTicks: 450}, s.Setup.Arena)
	assert.Equal(t, battle.Start{X: new(100.0), Heading: new(math.Pi / 2)}, first.Start)
	assert.Equal(t, []string{"shooter", "still", "runner", "none", "circular"}, []string{first.Name, first.Mover.Name, second.Name, second.Gun.Name, s.Guns[1].Name})
	assert.Equal(t, []bot.PowerPolicy{guns.FixedPower(2), guns.FixedPower(3)}, []bot.PowerPolicy{first.Power, second.Power})
}

func TestFilesAsPeopleSaveThemPlayAlike(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	want := dueltest.Play(t, dueltest.Parse(t, sample), 1)
	for name, text := range map[string]string{
		"byte-order mark": "\uFEFF" + sample,
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":          utf16,
		"capitals":        strings.ToUpper(sample),
		"decimals":        strings.NewReplacer("= 2\n", "= 2.0\n", "= 7", "= 7.0", "=4", "=4.0").Replace(sample),
	} {
		path := filepath.Join(t.TempDir(), "mon scénario.TOML")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		assert.Equal(t, want, dueltest.Play(t, setupOf(t, scenarios.Choice{Source: path}), 1), name)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"rounds = 2", "rouns = 2", `:2: unknown key "rouns"; did you mean rounds?`},
		{"rounds = 2", "rounds = 0", ":2: rounds must be a whole number from 1 to 100000, not 0"},
		{"rounds = 2", "rounds = 1e9", ":2: rounds must be"},
		{"rounds = 2", `rounds = "2"`, `:2: rounds must be a whole number from 1 to 100000, not the text "2"`},
		{"rounds = 2", "rounds = 2\nRounds = 3", "rounds is given twice"},
		{"rounds = 2", "rounds = 2\nrounds = 3", ":3: not valid TOML"},
		{"seed = 7", "seed = -1", ":3: seed must be"},
		{"width = 1000", "width = nan", ":6: width must be a number from 200 to 100000, not NaN"},
		{"width = 1000", "width = inf", ":6: width must be"},
		{"width = 1000", "gun_cooling = 0", ":6: gun_cooling must be a number from 0.01 to 10"},
		{"linear_mean(", "liner_mean(", `:9: unknown gun "liner_mean"; did you mean linear_mean?`},
		{"power = 2", "power = 3.5", ":10: power must be a number from 0.1 to 3"},
		{"power = 2", "power = 2,5", ":10: not valid TOML"},
		{"x = 100", "x = 990", ":11: x must be a number from 18 to 982"},
		{`mover = "weave"`, "mover = weave", ":16: not valid TOML"},
		{`mover = "weave"`, "mover = 3", ":16: mover must be text in quotes"},
		{`mover = "weave"`, "mover = 'weave'\n[[bot]]", "needs exactly two [[bot]] tables, and this one has 3"},
		{"heading = 90\n\n[[bot]]", "y = 100\n\n[[bot]]\nx = 135\ny = 80", ":15: the two bots' starts overlap"},
		{`"circular"`, `"circular(2)"`, ":21: circular: takes no parameters"},
		{"[arena]\nwidth", "arena", ":5: want a table"},
	} {
		_, err := scenarios.Parse(scenarios.Builtin(), bot.File{Path: "s.toml", Text: strings.Replace(sample, c.from, c.to, 1)})
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.toml")
	require.NoError(t, os.WriteFile(path, []byte(sample+strings.Repeat("\n", 2<<20)), 0o600))
	_, err := scenarios.Choice{Source: path}.Scenario(scenarios.Builtin())
	assert.ErrorContains(t, err, "limit of 1 MiB")
}

func TestShippedScenariosLoadAndSayWhatTheyAre(t *testing.T) {
	for _, file := range scenarios.Shipped() {
		s, err := scenarios.Parse(scenarios.Builtin(), file)
		require.NoError(t, err)
		assert.NotEmpty(t, s.Description, file.Path)
	}
}

func FuzzScenario(f *testing.F) {
	f.Add(sample)
	f.Add("bot = [{x = 18, y = 18}, {X = 18.0, mover = 'ram'}]\narena.width = 200\n[compare]\nmovers = 'still'")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(strings.ToLower(text), "star") || strings.Contains(strings.ToLower(text), "script") {
			return // it would read files
		}
		s, err := scenarios.Parse(scenarios.Builtin(), bot.File{Path: "s.toml", Text: text})
		if err != nil {
			require.True(t, strings.HasPrefix(err.Error(), "s.toml"))
			return
		}
		b, err := battle.New(&s.Setup, 1)
		for tick := 0; tick < 100 && err == nil; tick++ {
			_, err = b.Step()
		}
		require.NoError(t, err)
	})
}
