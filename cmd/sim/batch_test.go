package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func simOutput(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("sim", args...).Output()
	require.NoError(t, err)
	return string(out)
}

// signalWhenGrown starts a batch that has no end in sight, and signals it once its results file has grown.
func signalWhenGrown(t *testing.T, signal os.Signal, path string, args ...string) (stdout string) {
	t.Helper()
	size := func() int64 {
		if info, err := os.Stat(path); err == nil {
			return info.Size()
		}
		return 0
	}
	var out bytes.Buffer
	before, command := size(), exec.CommandContext(t.Context(), "sim", append(args, "--out", path, "--battles", "1000000")...)
	command.Stdout = &out
	require.NoError(t, command.Start())
	require.Eventually(t, func() bool { return size() > before+4000 }, time.Minute, time.Millisecond)
	require.NoError(t, command.Process.Signal(signal))
	require.Error(t, command.Wait())
	return out.String()
}

func TestAKilledOrInterruptedBatchResumesToTheSameBytes(t *testing.T) {
	args := []string{"batch", "--gun", "linear", "--gun", "linear_mean", "--mover", "weave", "--rounds", "3"}
	path := filepath.Join(t.TempDir(), "results.jsonl")
	for range 3 {
		signalWhenGrown(t, os.Kill, path, args...)
	}
	if runtime.GOOS != "windows" {
		known := signalWhenGrown(t, os.Interrupt, path, args...)
		assert.Contains(t, known, "unfinished")
		assert.Equal(t, simOutput(t, "merge", path), known)
	}
	args = append(args, "--battles", "100", "--format", "json")
	assert.Equal(t, simOutput(t, args...), simOutput(t, append(args, "--out", path)...))
}

// withoutIntervals returns the cells of a CSV, but for those that a better method may change.
func withoutIntervals(t *testing.T, text string) (cells []string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	for _, row := range rows {
		for i, title := range rows[0] {
			if !strings.HasSuffix(title, "_low") && !strings.HasSuffix(title, "_high") {
				cells = append(cells, row[i])
			}
		}
	}
	return cells
}

// People keep results for years. These files must never be made anew.
func TestResultsOfFormat1StillOpen(t *testing.T) {
	shards := []string{"testdata/format1/1.jsonl", "testdata/format1/2.jsonl"}
	want, err := os.ReadFile("testdata/format1/merged.csv")
	require.NoError(t, err)
	got := simOutput(t, append([]string{"merge", "--format", "csv"}, shards...)...)
	assert.Equal(t, withoutIntervals(t, string(want)), withoutIntervals(t, got))
	page := filepath.Join(t.TempDir(), "page.html")
	simOutput(t, append([]string{"report", "-o", page}, shards...)...)
	assert.FileExists(t, page)
}

func TestTuningOnARecordConfirmsOnOtherRounds(t *testing.T) {
	out := simOutput(t, "tune", "../../internal/record/testdata/records/walls.xml.zip", "--gun", "each(head_on, linear)")
	assert.Contains(t, out, "confirmation, on the even rounds of 1 record")
	assert.Regexp(t, "is confirmed:\nlinear\n$", out)
}
