package script_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inFolder writes files in a new working folder.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
}

func TestALoadedFileRunsOnceInEachBattle(t *testing.T) {
	inFolder(t, map[string]string{
		"gun/s.star":       `load("lib/aim.star", "aim")` + "\n" + `load("log.star", "log")` + "\n" + `log.append("s")`,
		"gun/log.star":     "\ufeff" + `log = [param("first", 1)]`,
		"gun/lib/aim.star": `load("..\\log.star", "log")` + "\n" + `log.append("aim")` + "\ndef aim(view, shot): fail(log)",
	})
	require.ErrorContains(t, play(call("gun/s.star", "first=7"), "still", 1), `aim.star:3: fail: [7, "aim", "s"]`)
	assert.Len(t, mustDuel(t, "duel", "gun/s.star", "still", 1).Bots[0].Gun.Files, 3)
}

func TestLoadErrorsNameTheirFileAndLine(t *testing.T) {
	inFolder(t, map[string]string{
		"outside.star":    "x = 1",
		"gun/good.star":   "xy = 1\ndef x(): return 1 // 0",
		"gun/broken.star": "\n\ndef x()\n  pass",
		"gun/loop.star":   "\n\n" + `load("s.star", "x")`,
		"gun/hoard.star":  "hoard = []\ndef x(): hoard.append([0] * 100000)",
	})
	outside, err := filepath.Abs("outside.star")
	require.NoError(t, err)
	const refused = ": only a path from here to a file in the script's folder, or below it, can be loaded"
	cases := map[string]string{
		"../outside.star":         "s.star:2: cannot load ../outside.star" + refused,
		filepath.ToSlash(outside): refused,
		"missing.star":            "s.star:2: cannot load missing.star: there is no file",
		"s.star":                  "s.star:2: cannot load s.star: it loads this file in turn",
		"loop.star":               "loop.star:3: cannot load s.star: it loads this file in turn",
		"broken.star":             "broken.star:3: got newline, want ':'",
		"good.star":               "good.star:2: floored division by zero [in x, called from " + filepath.FromSlash("gun/s.star") + ":3]",
		"hoard.star":              "most of it in hoard",
	}
	if os.Symlink(outside, "gun/link.star") == nil && os.Symlink("..", "gun/up") == nil {
		cases["link.star"], cases["up/outside.star"] = refused, refused
		cases["up/gun/s.star"] = "it loads this file in turn"
	}
	for name, want := range cases {
		text := "\nload('" + name + "', 'x')\ndef aim(view, shot): x(); return 0"
		require.NoError(t, os.WriteFile("gun/s.star", []byte(text), 0o600))
		assert.ErrorContains(t, play("gun/s.star", "still", 5), want, name)
	}
}
