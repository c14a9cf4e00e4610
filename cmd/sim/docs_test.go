package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"deflection/internal/dueltest"

	"github.com/stretchr/testify/require"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```")
	fileName  = regexp.MustCompile(`^(?:#|//) (\w+\.\w+)\n`)
	prompt    = regexp.MustCompile(`(?m)^\$ `)
	spaces    = regexp.MustCompile(` +`)
)

// TestPagesWorkAsWritten follows a page as its reader does, in an empty folder beside the repository. A
// block that starts with a file's name in a comment is saved under that name. In a console block, each
// command runs in a shell, and must print what follows it; ... stands for anything.
func TestPagesWorkAsWritten(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands are written for sh, and there is none")
	}
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	for _, page := range []string{"tutorial.md", "scripts.md", "go.md", "robots.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			if page == "robots.md" {
				dueltest.NeedRobots(t)
			}
			text, err := os.ReadFile(filepath.Join(root, "docs", page))
			require.NoError(t, err)
			dir := filepath.Join(t.TempDir(), "mine")
			require.NoError(t, os.Mkdir(dir, 0o700))
			if err := os.Symlink(root, filepath.Join(dir, "..", "deflection")); err != nil {
				t.Skip("cannot link to the repository:", err)
			}
			commands := 0
			for _, block := range codeBlock.FindAllStringSubmatch(string(text), -1) {
				if name := fileName.FindStringSubmatch(block[2]); name != nil {
					require.NoError(t, os.WriteFile(filepath.Join(dir, name[1]), []byte(block[2]), 0o600))
				} else if block[1] == "console" {
					for _, step := range prompt.Split(block[2], -1)[1:] {
						line, want, _ := strings.Cut(step, "\n")
						runAsWritten(t, dir, line, want)
						commands++
					}
				}
			}
			require.Positive(t, commands)
		})
	}
}

func runAsWritten(t *testing.T, dir, line, want string) {
	t.Helper()
	if rest, window := strings.CutPrefix(line, "sim watch"); window { // the same moment, with no display
		if strings.HasPrefix(rest, " --") {
			rest = " hunt" + rest
		}
		line = "sim snapshot" + strings.Replace(rest, " --paused", "", 1) + " -o watched.png"
	}
	command := exec.Command("sh", "-c", line)
	command.Dir, command.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := command.CombinedOutput()
	require.Equal(t, strings.HasPrefix(want, "sim: "), err != nil, "%s: %v\n%s", line, err, out)

	pattern := regexp.QuoteMeta(spaces.ReplaceAllString(want, " "))
	pattern = regexp.MustCompile(`(?m)^\\\.\\\.\\\.\n`).ReplaceAllString(pattern, `(?s:.*)`)
	pattern = strings.ReplaceAll(pattern, `\.\.\.`, `.*`)
	require.Regexp(t, "(?m)^"+pattern, spaces.ReplaceAllString(string(out), " "), line)
}
