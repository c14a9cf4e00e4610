package robots_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"deflection/internal/dueltest"
	"deflection/internal/robocode/classfile"
	"deflection/internal/robocode/jvm"
	"deflection/internal/robocode/robots"
)

// inTree makes a folder with a robot's package tree the working one, and returns that robot.
func inTree(t *testing.T) *robots.Robot {
	t.Helper()
	dueltest.NeedRobots(t)
	t.Chdir(t.TempDir())
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("package lib;\r\npublic class Maths { public static int N = 2; }")
	require.NoError(t, err)
	require.NoError(t, jvm.Files{
		"src/me/Bot.java": []byte("\ufeff// by Str\xf6m, package old;\npackage me;\nimport lib.*;\npublic class Bot extends Base { int n = Maths.N; }"),
		"src/me/Base.java": []byte(`package me;
abstract class Base extends robocode.TeamRobot {
  static int FIRST;
  static { switch (FIRST) { case 1: case 2: case 3: FIRST++; } switch (FIRST) { case 1: case 1000: FIRST++; } }
  static double LAST = -2.5, CHOSEN = FIRST > 0 ? 1 : 2;
}`),
		"src/me/Unfinished.java": []byte("package me;\nclass Unfinished {\n  int x\n}"),
		"src/me/Bot.properties":  []byte("robot.classname=me.Bot\nrobot.version=1.0\n"),
		"src/lib/Maths.java":     []byte(utf16),
	}.Write("."))
	robot, err := robots.Read("src/me/Bot.java")
	require.NoError(t, err)
	return robot
}

func writeJar(t *testing.T, path string, files map[string][]byte) []byte {
	t.Helper()
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	for name, content := range files {
		f, err := w.Create(name)
		require.NoError(t, err)
		_, err = f.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	require.NoError(t, jvm.Files{path: jar.Bytes()}.Write("."))
	return jar.Bytes()
}

func TestASourceIsCompiledWithWhatItUsesOfItsTree(t *testing.T) {
	robot := inTree(t)
	assert.Equal(t, "me.Bot 1.0*", robot.Name)
	assert.Equal(t, []string{"lib/Maths.class", "me/Base.class", "me/Bot.class", "me/Bot.properties"}, slices.Sorted(maps.Keys(robot.Files)))
	assert.Len(t, robot.Inputs, 4)
	values := map[string]string{}
	for _, field := range robot.Fields() {
		values[field.FullName()] = fmt.Sprint(field.Value)
	}
	assert.Equal(t, map[string]string{"Bot.n": "0", "Base.FIRST": "NaN", "Base.LAST": "-2.5", "Base.CHOSEN": "NaN", "Maths.N": "2"}, values)

	_, err := robots.Read("src/me/Unfinished.java")
	require.ErrorContains(t, err, filepath.FromSlash("src/me/Unfinished.java:3: error: ';' expected"))
	entries, err := os.ReadDir("src/me")
	require.NoError(t, err)
	assert.Len(t, entries, 4, "nothing is written beside the sources")
}

func TestARobotIsFoundByItsName(t *testing.T) {
	robot := inTree(t)
	require.NoError(t, jvm.Files(robot.Files).Write("classes"))
	writeJar(t, "jars/me.Bot_1.0.jar", robot.Files)
	for _, c := range []struct{ name, folder, want string }{
		{"me.Bot", "classes", "me.Bot 1.0*"}, {"me.Bot 1.0*", "src", "me.Bot 1.0*"}, {"me.Bot 1.0", "jars", "me.Bot 1.0"}, {"me.Bot", "jars", "me.Bot 1.0"},
	} {
		path, err := robots.Find(c.name, []string{c.folder})
		require.NoError(t, err)
		found, err := robots.Read(path)
		require.NoError(t, err)
		assert.Equal(t, c.want, found.Name)
		assert.Equal(t, robot.Files, found.Files)
	}
	_, err := robots.Find("me.Bot 2.0", []string{"jars", "classes"})
	require.ErrorAs(t, err, new(robots.Missing))
	writeJar(t, "jars/me.Bot_2.0.jar", robot.Files)
	_, err = robots.Find("me.Bot", []string{"jars"})
	assert.ErrorContains(t, err, "several versions of me.Bot")
}

func TestASourceSavedAfterItsClassIsWhatPlays(t *testing.T) {
	require.NoError(t, jvm.Files(inTree(t).Files).Write("src"))
	read := func() string {
		path, err := robots.Find("me.Bot", []string{"src"})
		require.NoError(t, err)
		robot, err := robots.ReadLatest(path)
		require.NoError(t, err)
		return filepath.Base(robot.Inputs[0].Path)
	}
	assert.Equal(t, "Bot.class", read())
	require.NoError(t, os.Chtimes("src/lib/Maths.java", time.Time{}, time.Now().Add(time.Minute)))
	assert.Equal(t, "Bot.java", read())
}

func TestWhatCannotPlayIsRefusedWithTheReason(t *testing.T) {
	robot := inTree(t)
	whole := writeJar(t, "whole.jar", robot.Files)
	require.NoError(t, os.WriteFile("cut.jar", whole[:len(whole)/2], 0o600))
	writeJar(t, "team.jar", map[string][]byte{"me/Us.team": nil})
	writeJar(t, "library.jar", map[string][]byte{"lib/Maths.class": robot.Files["lib/Maths.class"]})
	writeJar(t, "bare.jar", map[string][]byte{"me/Bot.properties": robot.Files["me/Bot.properties"]})
	sentry, err := robots.Find("samplesentry.BorderGuard", nil)
	require.NoError(t, err)
	for path, want := range map[string]string{
		"cut.jar": "cut.jar: it is not a whole jar", "team.jar": "it is a team", "library.jar": "no .properties file", "bare.jar": "it has no class me.Bot",
		"src/lib/Maths.java": "lib.Maths is not a robot", "src/me/Base.java": "me.Base is not a robot", sentry: "is a sentry", "none.java": "none.java",
	} {
		_, err := robots.Read(path)
		assert.ErrorContains(t, err, want)
	}
}

func TestAClassThatIsCutShortIsRefused(t *testing.T) {
	class := inTree(t).Files["me/Base.class"]
	const trailer = 10 // the class's own attributes, which are not read
	for length := range len(class) - trailer {
		_, err := classfile.Parse(class[:length])
		require.ErrorIs(t, err, classfile.ErrDamaged, length)
	}
}
