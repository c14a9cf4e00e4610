package experiment

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine/bot"
	"deflection/internal/input"
)

func requestOf(x *Duels, battles int) Request {
	return Request{Plan: planOf(battles), GunSpecs: labels(x.Shooters), MoverSpecs: labels(x.Targets)}
}

// keep runs an experiment through a results file, and returns how many battles it had to play.
func keep(t *testing.T, path string, x *Duels, battles int, shard Shard) (r *Results, played int, err error) {
	t.Helper()
	j, err := OpenJournal(path, x.Header("test", shard))
	if err != nil {
		return nil, 0, err
	}
	defer func() { assert.NoError(t, j.Close()) }()
	summary := NewSummary(x.Grid(), planOf(battles), shard)
	require.NoError(t, j.Resume(summary))
	if err := j.Begin(t.Context(), x, requestOf(x, battles), 2); err != nil {
		return nil, 0, err
	}
	err = Runner{Workers: 2, Journal: j, Each: func(*Sample) { played++ }}.Run(t.Context(), x, summary)
	return summary.Results(Request{}), played, err
}

func kept(t *testing.T, x *Duels, battles int, shard Shard) (path string, text []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "results.jsonl")
	_, _, err := keep(t, path, x, battles, shard)
	require.NoError(t, err)
	return path, read(t, path)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return text
}

func write(t *testing.T, path string, text []byte) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, text, 0o666))
}

// A kill, or a full disk, leaves some first part of the file.
func TestAFileCutAtAnyByteResumesToTheSameBytes(t *testing.T) {
	x := small()
	x.Setup.Rounds = 1
	x.Shooters, x.Targets = x.Shooters[:1], x.Targets[:1]
	want := run(t, Runner{Workers: 1}, x, planOf(2))
	path, whole := kept(t, x, 2, Shard{})
	for size := range len(whole) + 1 {
		write(t, path, whole[:size])
		got, played, err := keep(t, path, x, 2, Shard{})
		require.NoError(t, err, size)
		require.Equal(t, want, got, size)
		require.Equal(t, string(whole), string(read(t, path)), size)
		finished := max(bytes.Count(whole[:min(size+1, len(whole))], []byte("\n"))-2, 0)
		require.Equal(t, 2-finished, played, size)
	}
}

func TestTheNumberOfBattlesMayChange(t *testing.T) {
	path, _ := kept(t, small(), 3, Shard{})
	for _, step := range []struct{ battles, played int }{{5, 8}, {2, 0}, {6, 4}} {
		got, played, err := keep(t, path, small(), step.battles, Shard{})
		require.NoError(t, err)
		assert.Equal(t, step.played, played)
		assert.Equal(t, run(t, Runner{Workers: 1}, small(), planOf(step.battles)), got)
	}
}

func TestAnEditorsLineEndsAndByteOrderMarkDoNoHarm(t *testing.T) {
	path, text := kept(t, small(), 2, Shard{})
	write(t, path, append([]byte(byteOrderMark), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...))
	for _, want := range []int{4, 0} {
		_, played, err := keep(t, path, small(), 3, Shard{})
		require.NoError(t, err)
		assert.Equal(t, want, played)
	}
}

func TestAnotherExperimentIsRefusedAndLeftAlone(t *testing.T) {
	scripted := func(text string) *Duels {
		x := small()
		x.Shooters[1].Gun.Files = []bot.File{{Path: "my.star", Text: text}}
		return x
	}
	path, text := kept(t, scripted("a\n"), 2, Shard{})
	for want, change := range map[string]func(x *Duels){
		"its seed is 1, not 2":           func(x *Duels) { x.Setup.Seed = 2 },
		"2 rounds, not 3":                func(x *Duels) { x.Setup.Rounds = 3 },
		`gun 1 is "noisy0", not "noisy2`: func(x *Duels) { x.Shooters[0] = noisy(2) },
		"list of movers has 2, not 1":    func(x *Duels) { x.Targets = x.Targets[:1] },
		"its field":                      func(x *Duels) { x.Setup.Arena.Width++ },
		"its starts":                     func(x *Duels) { x.Targets[0].Start.X = new(100.0) },
		"my.star has changed":            func(x *Duels) { *x = *scripted("b\n") },
		"plays differently now":          func(x *Duels) { x.Shooters[1].Gun.New = noisy(2).Gun.New },
	} {
		x := scripted("a\n")
		change(x)
		_, _, err := keep(t, path, x, 2, Shard{})
		require.ErrorAs(t, err, new(input.Error))
		require.ErrorContains(t, err, want)
	}
	_, _, err := keep(t, path, scripted("a\n"), 2, Shard{1, 2})
	require.ErrorContains(t, err, "it is shard 1/1, not 1/2")
	_, _, err = keep(t, path, scripted("a\r\n"), 2, Shard{})
	require.NoError(t, err)
	assert.Equal(t, text, read(t, path))
}

func TestAForeignOrDamagedFileIsRefusedAndLeftAlone(t *testing.T) {
	path, text := kept(t, small(), 2, Shard{})
	for want, damaged := range map[string][]byte{
		"is not a results file": []byte("my notes"),
		"of format 2":           bytes.Replace(text, []byte(":1,"), []byte(":2,"), 1),
		":3: this line is dama": bytes.Replace(text, []byte(`"hits":`), []byte(`"hits":1`), 1),
		":11: this line is dam": bytes.Repeat(text, 2),
	} {
		write(t, path, damaged)
		_, _, err := keep(t, path, small(), 2, Shard{})
		require.ErrorContains(t, err, want)
		assert.Equal(t, damaged, read(t, path))
	}
}

func TestOnlyOneProcessAddsToAFile(t *testing.T) {
	path, _ := kept(t, small(), 1, Shard{})
	first, err := OpenJournal(path, small().Header("test", Shard{}))
	require.NoError(t, err)
	_, _, err = keep(t, path, small(), 2, Shard{})
	require.ErrorContains(t, err, "in use")
	require.NoError(t, first.Close())
	_, _, err = keep(t, path, small(), 2, Shard{})
	require.NoError(t, err)
}

func TestShardsMergeIntoTheWhole(t *testing.T) {
	for _, count := range []int{1, 3, 7} {
		var paths []string
		for index := count; index > 0; index-- {
			path, _ := kept(t, small(), 5, Shard{index, count})
			paths = append(paths, path)
		}
		archive, err := OpenArchive(paths)
		require.NoError(t, err)
		summary, err := archive.Summary(archive.Request.Plan)
		archive.Close()
		require.NoError(t, err)
		assert.Equal(t, run(t, Runner{Workers: 1}, small(), planOf(5)), summary.Results(Request{}))
	}
}

func TestMergingNamesEveryProblem(t *testing.T) {
	first, _ := kept(t, small(), 8, Shard{1, 4})
	second, text := kept(t, small(), 8, Shard{2, 4})
	write(t, second, text[:len(text)-5])
	_, err := OpenArchive([]string{first, second, first})
	require.ErrorAs(t, err, new(input.Error))
	assert.Regexp(t, "shard 2/4 is unfinished.* 7 of its 8 .*shard 1/4 is given twice.*shards 3/4, 4/4 are missing", err)

	longer, _ := kept(t, small(), 9, Shard{2, 4})
	_, err = OpenArchive([]string{first, longer})
	assert.ErrorContains(t, err, "again with --battles 9")
}

func TestAnArchiveShowsAllThatIsStored(t *testing.T) {
	for want, shards := range map[int][]Shard{6: {{}}, 5: {{1, 3}, {2, 3}, {3, 3}}} {
		var paths []string
		for _, shard := range shards {
			path, _ := kept(t, small(), 6-shard.Index/3*3, shard) // the third stops after battle 3
			_, _, err := keep(t, path, small(), 2, shard)
			require.NoError(t, err)
			paths = append(paths, path)
		}
		archive, err := OpenArchive(paths)
		require.NoError(t, err)
		summary, err := archive.Summary(archive.Request.Plan)
		archive.Close()
		require.NoError(t, err)
		assert.Equal(t, run(t, Runner{Workers: 1}, small(), planOf(want)), summary.Results(Request{}))
	}
}

func TestProgramsThatAimAHairApartDoNotMix(t *testing.T) {
	program := func(offset float64) *Duels {
		x := small()
		x.Shooters[1] = gun("head_on", func(_ *bot.View, s bot.Shot) float64 { return s.Bearing + offset })
		return x
	}
	first, _ := kept(t, program(0), 4, Shard{1, 2})
	second, _ := kept(t, program(1e-12), 4, Shard{2, 2})
	_, err := OpenArchive([]string{first, second})
	require.ErrorContains(t, err, "two programs whose strategies differ")
	_, _, err = keep(t, first, program(1e-12), 6, Shard{1, 2})
	require.ErrorContains(t, err, "head_on against circler2 plays differently now")
}
