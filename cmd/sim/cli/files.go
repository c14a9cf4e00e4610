package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"deflection/internal/experiment"
)

// expand replaces patterns such as part*.jsonl with the files that they match, as Windows' shells do not.
// The name of a file that exists is no pattern, and one that matches nothing stays, to be reported as missing.
func expand(patterns []string) (paths []string) {
	isHidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // a bad pattern matches nothing
		matches = slices.DeleteFunc(matches, func(path string) bool { return isHidden(path) && !isHidden(pattern) })
		if _, err := os.Stat(pattern); err == nil || len(matches) == 0 {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// writeFile replaces a file with what write writes, but only if all of that succeeds. A pipe or a device is
// written directly.
func writeFile(path string, write func(io.Writer) error) error {
	// Opening the file shows that we may write it, and which permissions a new one gets.
	_, missing := os.Stat(path)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	info, err := f.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return cmp.Or(write(f), f.Close())
	}
	target, linkErr := filepath.EvalSymlinks(path)
	if err := cmp.Or(err, linkErr, f.Close()); err != nil {
		return err
	}
	if missing != nil {
		_ = os.Remove(target) // at worst, an empty file stays until it is replaced
	}
	reader, writer := io.Pipe()
	stored := make(chan error)
	go func() {
		err := atomic.WriteFile(target, reader)
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", path, err)
		}
		reader.CloseWithError(err)
		stored <- err
	}()
	err = write(writer)
	writer.CloseWithError(err)
	if err := cmp.Or(err, <-stored); err != nil || missing == nil {
		return err
	}
	return os.Chmod(target, info.Mode())
}

// output is a file that a flag names. Its path is empty if the flag was not given.
type output struct{ flag, path string }

// sourceEndings are those of the files that commands read, which no output has.
var sourceEndings = []string{
	".toml", ".star", ".battle", ".rrc", // scenarios and scripts
	".java", ".jar", ".class", ".properties", // robots
	".xml", ".br", ".zip", ".gz", ".jsonl", // records and tapes
}

// checkOutputs refuses, before any work is done, a file that has no folder to go in, and one that would
// replace an input, another output, the battles of a results file, or a source that the user meant as the
// argument. The file of --out is never replaced, and is checked as it is opened.
func checkOutputs(inputs []string, outputs ...output) error {
	taken := slices.Compact(slices.Sorted(slices.Values(inputs)))
	for _, o := range outputs {
		if o.path == "" {
			continue
		}
		info, statErr := os.Stat(o.path)
		folder, err := os.Stat(filepath.Dir(o.path))
		switch {
		case o.path == "-":
			return fmt.Errorf("%s cannot go to standard output; name a file", o.flag)
		case err != nil || !folder.IsDir():
			return fmt.Errorf("%s: there is no folder %s", o.flag, filepath.Dir(o.path))
		case statErr == nil && info.IsDir():
			return fmt.Errorf("%s: %s is a folder; name a file", o.flag, o.path)
		case slices.ContainsFunc(taken, func(path string) bool { return samePlace(path, o.path) }):
			return fmt.Errorf("%s: this command uses %s for something else; name another file", o.flag, o.path)
		case statErr != nil || o.flag == "--out":
		case experiment.IsResultsFile(o.path):
			return fmt.Errorf("%s: %s holds the battles of an experiment; name another file", o.flag, o.path)
		case slices.Contains(sourceEndings, strings.ToLower(filepath.Ext(o.path))):
			return fmt.Errorf("%s takes the file to write, and would replace %s; name another file", o.flag, o.path)
		}
		taken = append(taken, o.path)
	}
	return nil
}

// samePlace reports whether two paths name one file, which need not exist yet.
func samePlace(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(first, second)
	}
	return errA != nil && errB != nil && filepath.Base(a) == filepath.Base(b) && samePlace(filepath.Dir(a), filepath.Dir(b))
}
