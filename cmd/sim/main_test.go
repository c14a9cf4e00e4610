package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"deflection/internal/dueltest"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sim": main}) }

// TestCommands runs the scripts in testdata/script, which call sim as users do.
func TestCommands(t *testing.T) {
	testdata, err := filepath.Abs("testdata")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", testdata)
			env.Setenv("RECORDS", filepath.Join(testdata, "../../../internal/record/testdata"))
			env.Values["T"] = env.T()
			return nil
		},
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "needs-robots": needsRobots},
	})
}

// needsRobots is the script command that skips the rest without Java or Robocode. With them, the script gets
// the user's home, where Robocode and its compiled classes may be.
func needsRobots(ts *testscript.TestScript, _ bool, _ []string) {
	dueltest.NeedRobots(ts.Value("T").(testing.TB))
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "JAVA_HOME", "ROBOCODE_HOME"} {
		ts.Setenv(name, os.Getenv(name))
	}
}

// status is the script command `status CODE PROGRAM ARG...`: it runs a program that must exit with that code.
func status(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if exit := (*exec.ExitError)(nil); errors.As(ts.Exec(args[1], args[2:]...), &exit) {
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("want exit status %s, got %d", args[0], code)
	}
}
