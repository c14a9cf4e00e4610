package control

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/internal/spec"
	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

func TestAChangeReplaysToTheSameMoment(t *testing.T) {
	s := openPaused(t, scenarios.Choice{Source: "duel", Seed: new(uint64(9))}, at(3, 80))
	for _, change := range []func(){
		func() { s.SetGun("linear_mean(7)") },
		func() { s.ResizeWindow(1); s.ResizeWindow(1) }, // the second before the first has arrived
		func() { s.ToggleGhost("head_on") },
		func() { s.ToggleGhost("circular") },
		func() { s.ToggleGhost("head_on") },
		func() { s.SetMover("walls") },
	} {
		change()
		s.Settle()
		require.NoError(t, s.Problem)
	}
	s.Layers, s.Breaks[timeline.Hit] = field.Layers{field.Cone: true}, true
	s.Pin(s.Round.Shots[0])
	assert.Equal(t, "sim watch duel --gun 'linear_mean(9)' --gun circular --mover walls --seed 9 "+
		"--layers cone --break hit --shot 1 --paused --round 3 --tick 80", s.Command())
	assert.Equal(t, openPaused(t, s.Choice, at(3, 80)).Frame, s.Frame)

	s.ToggleAutoWindow()
	s.Settle()
	assert.Equal(t, "linear_mean(auto)", s.Gun())
	s.ToggleAutoWindow()
	s.Settle()
	assert.Equal(t, "linear_mean(9)", s.Gun())
	s.SetSource("hunt")
	s.Settle()
	assert.Equal(t, scenarios.Choice{Source: "hunt", Seed: new(uint64(9))}, s.Choice)
	assert.Equal(t, at(3, 80), s.Frame.Moment)
}

func TestABadChangeLeavesTheMatchUp(t *testing.T) {
	s := openPaused(t, duel, at(2, 80))
	before := s.Frame
	s.SetGun("linaer")
	s.Settle()
	require.ErrorContains(t, s.Failure(), "linear")
	assert.Same(t, before, s.Frame)
	assert.Equal(t, duel, s.Choice)
}

// script returns a gun that shows a word, with a third line of the caller's.
func script(word, line string) string {
	return "def aim(view, shot):\n    show('version', '" + word + "')\n    " + line + "\n    return shot.bearing\n"
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

// scripted opens a scenario in a folder of its own, whose gun is a script beside it.
func scripted(t *testing.T) (s *Session, scenario, gun string) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "Zoë's guns")
	require.NoError(t, os.Mkdir(folder, 0o777))
	scenario, gun = filepath.Join(folder, "mine.toml"), filepath.Join(folder, "gun.star")
	write(t, scenario, "[[bot]]\ngun = 'gun.star'\n[[bot]]\nmover = 'orbit'\n")
	write(t, gun, script("first", "print(view.tick)"))
	s = openPaused(t, scenarios.Choice{Source: scenario}, at(2, 60))
	s.Watch()
	return s, scenario, gun
}

func await(t *testing.T, s *Session, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waiting for %s; the problem is %v", what, s.Problem)
		s.Advance(0)
	}
}

func version(s *Session) string { return s.Frame.Sides[0].Sketch.Values[0].Text }

func TestSavedFilesAreReloaded(t *testing.T) {
	s, scenario, gun := scripted(t)
	write(t, gun, script("written", "pass"))
	await(t, s, "a plain save", func() bool { return version(s) == "written" })

	for _, word := range []string{"renamed", "renamed again"} {
		write(t, gun+".new", script(word, "pass"))
		require.NoError(t, os.Rename(gun, gun+"~"))
		require.NoError(t, os.Rename(gun+".new", gun))
		await(t, s, "a save by renaming", func() bool { return version(s) == word })
	}

	other := filepath.Join(filepath.Dir(gun), "other.star")
	write(t, scenario, "[[bot]]\ngun = 'other.star'\n[[bot]]\nmover = 'orbit'\n")
	await(t, s, "the missing script", func() bool { return s.Problem != nil })
	write(t, other, script("other", "pass"))
	await(t, s, "the new script", func() bool { return version(s) == "other" })
	require.NoError(t, s.Failure())
	assert.Equal(t, at(2, 60), s.Frame.Moment)
}

func TestLoadedFilesAreReloaded(t *testing.T) {
	s, _, gun := scripted(t)
	loaded := filepath.Join(filepath.Dir(gun), "lib", "aim.star")
	require.NoError(t, os.Mkdir(filepath.Dir(loaded), 0o700))
	write(t, loaded, script("broken", "x = = 1"))
	write(t, gun, `load("lib/aim.star", "aim")`)
	await(t, s, "the broken file", func() bool { return s.Problem != nil })
	for _, word := range []string{"mended", "saved again"} {
		write(t, loaded, script(word, "pass"))
		await(t, s, word, func() bool { return version(s) == word })
	}
}

func TestReloadingOutlastsTheLossOfAFileOrItsFolders(t *testing.T) {
	for name, lose := range map[string]func(gun string) error{
		"file removed":   os.Remove,
		"folder removed": func(gun string) error { return os.RemoveAll(filepath.Dir(gun)) },
		"folder renamed": func(gun string) error { return os.Rename(filepath.Dir(gun), filepath.Dir(gun)+".old") },
		"parent removed": func(gun string) error { return os.RemoveAll(filepath.Dir(filepath.Dir(gun))) },
	} {
		for _, inside := range []bool{false, runtime.GOOS != "windows"} { // Windows keeps a working directory
			t.Run(name, func(t *testing.T) {
				gun := filepath.Join(t.TempDir(), "bots", "guns", "gun.star")
				save := func(word string) {
					require.NoError(t, os.MkdirAll(filepath.Dir(gun), 0o777))
					write(t, gun, script(word, "pass"))
				}
				save("first")
				choice := scenarios.Choice{Source: "duel", Guns: []string{gun}}
				if inside {
					t.Chdir(filepath.Dir(gun))
					choice.Guns = []string{"gun.star"}
				}
				s := openPaused(t, choice, at(1, 60))
				s.Watch()
				require.NoError(t, lose(gun))
				if !inside {
					await(t, s, "the loss", func() bool { return s.Problem != nil })
				}
				for _, word := range []string{"made again", "saved"} {
					save(word)
					await(t, s, word, func() bool { return version(s) == word })
				}
				assert.NoError(t, s.Failure())
			})
		}
	}
}

func TestAnErrorNamesItsLineAndLeavesTheLastGoodVersion(t *testing.T) {
	for _, line := range []string{"x = = 1", "1 / 0", "if view.round == 2 and view.tick > 100: fail('late')"} {
		s, _, gun := scripted(t)
		write(t, gun, script("broken", line))
		await(t, s, line, func() bool { return s.Problem != nil })
		require.ErrorContains(t, s.Failure(), "gun.star:3")
		s.Seek(at(9, 60))
		s.Settle()
		assert.Equal(t, "first", version(s), "even where it must be played again")

		write(t, gun, script("mended", "pass"))
		await(t, s, "the mended script", func() bool { return version(s) == "mended" })
		assert.NoError(t, s.Failure())
	}
}

func TestAFaultInALaterRoundStopsPlayThere(t *testing.T) {
	s, _, gun := scripted(t)
	write(t, gun, script("frail", "if view.round == 4: fail('late')"))
	await(t, s, "the reload", func() bool { return version(s) == "frail" })
	playOn(s)
	assert.Equal(t, 4, s.Frame.Round)
	assert.ErrorContains(t, s.Failure(), "gun.star:3")
}

func TestAGhostJoinsAGunWhosePathIsRelativeToItsScenario(t *testing.T) {
	s, _, _ := scripted(t)
	s.ToggleGhost("linear")
	s.Settle()
	require.NoError(t, s.Problem)
	assert.Equal(t, []string{"linear"}, s.Ghosts())
	assert.Equal(t, "first", version(s))
}

func TestTheWindowOfAScriptOutlastsABrokenSave(t *testing.T) {
	s, _, gun := scripted(t)
	sized := "WINDOW = param('window', 7, 1, 50)\n"
	write(t, gun, sized+script("sized", "pass"))
	await(t, s, "the window", func() bool { return s.Window() != nil })
	s.ResizeWindow(1)
	s.Settle()
	require.NoError(t, s.Problem)
	write(t, gun, sized+script("broken", "if True"))
	await(t, s, "the error", func() bool { return s.Problem != nil })
	assert.Equal(t, 8.0, s.Window().Value.Number)
}

func TestTheLogRewinds(t *testing.T) {
	s, _, _ := scripted(t)
	later := s.Frame.Log
	s.Seek(at(2, 29))
	require.NotEmpty(t, s.Frame.Log)
	assert.Equal(t, timeline.Line{Tick: 29, Text: "29"}, s.Frame.Log[len(s.Frame.Log)-1])
	assert.Greater(t, len(later), len(s.Frame.Log))
}

func names(offers []spec.Description) (all []string) {
	for _, d := range offers {
		all = append(all, d.Name)
	}
	return all
}

func TestTheMenusOfferWhatIsInTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"my gun (2).star": script("mine", "pass"), "dodger.star": "def move(view):\n    pass\n", "library.star": "x = 1\n",
		"Mine.java": "import robocode.*;\npublic class Mine extends AdvancedRobot {}", "Helper.java": "class Helper {}", "some.Bot_1.0.jar": "",
		"trial.toml": "[[bot]]\n[[bot]]\n", "Cargo.toml": "[package]\n", "a.battle": "", "b.rrc": "",
	} {
		write(t, name, text)
	}
	s := openPaused(t, scenarios.Choice{Source: "hunt"}, at(1, 60))
	assert.Equal(t, []string{"Mine.java", "my gun (2).star", "some.Bot_1.0.jar", "head_on"}, names(s.Guns())[:4])
	assert.Equal(t, []string{"Mine.java", "dodger.star", "some.Bot_1.0.jar", "still"}, names(s.Movers())[:4])
	assert.Equal(t, []string{"a.battle", "b.rrc", "trial.toml", "challenge"}, names(s.Sources())[:4])
	assert.NotContains(t, names(s.Sources()), "")

	s.ToggleGhost(s.GhostOffers()[0].Name)
	s.Settle()
	require.NoError(t, s.Problem)
	assert.Equal(t, []string{`script("my gun (2).star")`, "head_on"}, names(s.GhostOffers())[:2])
}

func TestAComparisonOpensWithItsOtherGunsAndItsQuestion(t *testing.T) {
	s := openPaused(t, scenarios.Choice{Source: "claim-01-means", Compare: true}, at(1, 60))
	assert.Equal(t, []string{"linear", "circular", "circular_mean"}, s.Ghosts())
	assert.Contains(t, s.Stage.Question, "Do mean guns beat")
	assert.Equal(t, "sim watch claim-01-means --paused --round 1 --tick 60", s.Command())

	s.Selected = 3
	s.ToggleGhost("linear")
	s.SetMover("oscillate")
	s.Settle()
	assert.Equal(t, "circular_mean", s.Ghosts()[s.Selected-1])
	assert.NotEmpty(t, s.Stage.Question)
	s.SetMover("surfer")
	s.Settle()
	assert.Empty(t, s.Stage.Question, "it does not ask about a surfer")

	s.SetSource("hunt")
	s.Settle()
	assert.Equal(t, []string{"circular"}, s.Ghosts())
	assert.Equal(t, 1, s.Selected)
}

func TestAWholeBotStaysWholeAsGhostsComeAndItIsChanged(t *testing.T) {
	s := openPaused(t, scenarios.Choice{Source: "hunt", Bots: []string{"tank(gun=linear_mean)"}, Movers: []string{"walls"}}, at(1, 60))
	assert.True(t, s.Whole(0))
	assert.False(t, s.Whole(1))
	assert.Nil(t, s.Window())
	for _, change := range []func(){
		func() { s.ToggleGhost("circular") },
		func() { s.SetBot(0, "tank(gun=head_on)") },
		func() { s.SetBot(1, "tank(mover=orbit)") },
	} {
		change()
		s.Settle()
		require.NoError(t, s.Problem)
	}
	assert.Equal(t, scenarios.Choice{
		Source: "hunt", Bots: []string{"tank(gun=head_on)"}, Against: []string{"tank(mover=orbit)"}, Guns: []string{"circular"},
	}, s.Choice)
}
