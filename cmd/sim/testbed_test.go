package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"deflection/internal/dueltest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withRobots writes two versions of one robot, old/me/Lead.java and new/me/Lead.java, and a test bed. It
// returns their folder. The new one leads its target in full.
func withRobots(t *testing.T) string {
	t.Helper()
	dueltest.NeedRobots(t)
	dir := t.TempDir()
	for _, version := range []string{"old", "new"} {
		require.NoError(t, os.CopyFS(filepath.Join(dir, version), os.DirFS("testdata/robots")))
	}
	edit(t, filepath.Join(dir, "new/me/Lead.java"), "LEAD = 0.25", "LEAD = 1")
	bed := "Samples\nPERCENT_SCORE\n3 rounds\nRunners {\nsample.Crazy\nsample.Walls\n}\nSitters {\nsample.Fire\n}\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "bed.rrc"), []byte(bed), 0o666))
	return dir
}

func edit(t *testing.T, path, from, to string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(text), from)
	require.NoError(t, os.WriteFile(path, bytes.Replace(text, []byte(from), []byte(to), 1), 0o666))
}

func simIn(dir string, args ...string) (stdout, stderr string, err error) {
	var out, log strings.Builder
	command := exec.Command("sim", args...)
	command.Dir = dir
	command.Stdout, command.Stderr = &out, &log
	err = command.Run()
	return out.String(), log.String(), err
}

func TestTheBetterVersionWinsOnATestBed(t *testing.T) {
	dir := withRobots(t)
	args := []string{"batch", "bed.rrc", "--bot", "old/me/Lead.java", "--bot", "new/me/Lead.java", "--battles", "12", "--out", "bed.jsonl"}
	out, log, err := simIn(dir, args...)
	require.NoError(t, err, log)
	assert.Regexp(t, `(?m)^Runners\n  sample.Crazy (.*\n)+  mean .* better\n(.*\n)*Sitters\n(.*\n)+overall .* better$`, out)
	assert.Regexp(t, `me.Lead\* in old.me.Lead.java +\d\.\d+ +\d`, log)

	merged, _, err := simIn(dir, "merge", "bed.jsonl", "--format", "json")
	require.NoError(t, err)
	var results struct {
		Metric  string
		Results []struct{ Bot, Against string }
		Groups  []struct{ Name string }
	}
	require.NoError(t, json.Unmarshal([]byte(merged), &results))
	assert.Equal(t, `score_share {robot("new/me/Lead.java") robot("sample.Fire")} [{Runners} {Sitters}]`, fmt.Sprint(results.Metric, " ", results.Results[5], results.Groups))

	edit(t, filepath.Join(dir, "new/me/Lead.java"), "LEAD = 1", "LEAD = 0.9")
	_, log, err = simIn(dir, args...)
	require.Error(t, err)
	assert.Regexp(t, `new.me.Lead.java has changed`, log)
}

func TestARobotThatThrowsNeverPassesForAWeakOne(t *testing.T) {
	dir := withRobots(t)
	const thrower = `robot("old/me/Lead.java", THROWS_IN_ROUND=2)`
	out, log, err := simIn(dir, "batch", "--gun", "linear", "--against", thrower, "--battles", "2", "--rounds", "3", "--out", "a.jsonl", "--report", "a.html")
	require.NoError(t, err, log)
	assert.Regexp(t, `(?s)linear +\*\d.*threw an exception in 2 of 6 rounds.*IllegalStateException: jammed\n +at me.Lead.run`, out)
	merged, _, _ := simIn(dir, "merge", "a.jsonl")
	assert.Equal(t, out, merged)
	page, _ := os.ReadFile(filepath.Join(dir, "a.html"))
	assert.Contains(t, string(page), "jammed")

	out, log, err = simIn(dir, "tune", "--bot", thrower, "--against", "tank", "--param", "lead", "--trials", "2", "--battles", "1", "--rounds", "2")
	require.NoError(t, err, log)
	assert.Regexp(t, `(?s)^Searched LEAD in 2 trials.*share %.*jammed`, out)
}

// The first bot is slow, so the battles of the others end before their turn.
func TestAKilledBatchOfRobotsLosesNoFinishedBattle(t *testing.T) {
	dir := withRobots(t)
	args := []string{
		"batch", "--bot", `robot("new/me/Lead.java", WAIT_MILLISECONDS=each(50, 0))`, "--bot", "old/me/Lead.java", "--against", "tank",
		"--battles", "1", "--rounds", "1", "--workers", "2", "--out", "kept.jsonl",
	}
	command := exec.CommandContext(t.Context(), "sim", args...)
	command.Dir = dir
	require.NoError(t, command.Start())
	require.Eventually(t, func() bool {
		text, _ := os.ReadFile(filepath.Join(dir, "kept.jsonl"))
		return bytes.Count(text, []byte(`{"early":`)) == 2
	}, time.Minute, 10*time.Millisecond)
	jvms := childrenOf(command.Process.Pid)
	require.NoError(t, command.Process.Kill())
	require.Error(t, command.Wait())
	if runtime.GOOS == "linux" {
		require.NotEmpty(t, jvms)
	}
	for _, pid := range jvms {
		require.Eventually(t, func() bool {
			line, _ := os.ReadFile("/proc/" + pid + "/cmdline") // empty once it has ended
			return len(line) == 0
		}, time.Minute, 10*time.Millisecond)
	}

	_, log, err := simIn(dir, args...)
	require.NoError(t, err, log)
	assert.Regexp(t, `kept.jsonl has 2 battles already.\n1 battle in `, log)
}

// childrenOf returns the ids of a process's children, on Linux.
func childrenOf(pid int) (ids []string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		ids = append(ids, strings.Fields(string(text))...)
	}
	return ids
}
