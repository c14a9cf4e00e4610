package control

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"deflection/engine/battle"
)

// pollEvery is also how long a file must be left alone before it is read, since an editor saves in several steps.
const pollEvery = 60 * time.Millisecond

// watcher notices when files are saved. It looks them up by name each time, so it does not matter what
// has become of them or their folders in between.
type watcher struct {
	folder  string // the working directory; empty while the watcher is off
	files   map[string]stamp
	polled  time.Time
	changed bool // at the last poll
}

// stamp changes when a file is saved. That of a missing file is zero.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// Watch makes the session replay whenever its scenario or one of its strategies is saved.
func (s *Session) Watch() {
	s.files.folder, _ = os.Getwd()
	s.files.follow(s.Stage.Files)
}

// follow watches these files in place of the earlier ones.
func (w *watcher) follow(paths []string) {
	earlier := w.files
	w.files = map[string]stamp{}
	for _, path := range paths {
		known, followed := earlier[path] // so that a save during a slow reload is not lost
		if !followed {
			known = stampOf(path)
		}
		w.files[path] = known
	}
}

// blamedFiles returns the file that an error is in, if it names one. A script may have loaded it from a new folder.
func blamedFiles(err error) []string {
	located, ok := errors.AsType[battle.Located](err)
	if !ok {
		return nil
	}
	file, _ := located.Location()
	return []string{file}
}

// withNeighbours adds the files' folders and the sources in them. After a failure, one of those may be the cause.
func withNeighbours(paths []string) []string {
	all := slices.Clone(paths)
	for _, path := range paths {
		folder := filepath.Dir(path)
		all = append(all, folder)
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if slices.Contains([]string{".star", ".toml", ".java"}, filepath.Ext(entry.Name())) {
				all = append(all, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return all
}

// saved reports, once, that a file has changed and then been left alone.
func (w *watcher) saved() bool {
	if w.folder == "" || time.Since(w.polled) < pollEvery {
		return false
	}
	_ = os.Chdir(w.folder) // it too may have been removed and made again
	before := w.changed
	w.polled, w.changed = time.Now(), false
	for path, known := range w.files {
		w.files[path] = stampOf(path)
		w.changed = w.changed || w.files[path] != known
	}
	return before && !w.changed
}
