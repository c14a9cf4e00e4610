package control

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long a file must be left alone before it is read, since an editor saves in several steps.
const quiet = 60 * time.Millisecond

// watcher notices when files are saved. It watches their folders, because a file that an editor saves
// by renaming is a new file. A nil watcher notices nothing.
type watcher struct {
	*fsnotify.Watcher
	paths   []string
	all     bool      // any script or scenario in the folders counts
	touched time.Time // zero if nothing has been
}

// Watch makes the session replay whenever its scenario or one of its scripts is saved.
func (s *Session) Watch() {
	notify, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		s.Problem = fmt.Errorf("saved files will not be reloaded: %w", err)
		return
	}
	s.files = &watcher{Watcher: notify}
	s.files.follow(s.Stage.Files)
}

// follow watches these files in place of the earlier ones: each under its own name and, if it is a link, its target's.
func (w *watcher) follow(files []string) {
	if w == nil {
		return
	}
	w.paths, w.all = nil, false
	for _, file := range files {
		absolute, _ := filepath.Abs(file)
		folder, _ := filepath.EvalSymlinks(filepath.Dir(absolute))
		target, _ := filepath.EvalSymlinks(absolute)
		for _, path := range []string{filepath.Join(folder, filepath.Base(file)), target} {
			if w.Add(filepath.Dir(path)) == nil {
				w.paths = append(w.paths, path)
			}
		}
	}
}

// followAll widens the watch after a failure, whose cause may be a file that the last good match did not use.
func (w *watcher) followAll() {
	if w != nil {
		w.all = true
	}
}

// saved reports, once, that a file has changed and then been left alone.
func (w *watcher) saved() bool {
	for w != nil {
		select {
		case event := <-w.Events:
			kind := filepath.Ext(event.Name)
			if event.Op != fsnotify.Chmod && (slices.Contains(w.paths, event.Name) || w.all && (kind == ".star" || kind == ".toml")) {
				w.touched = time.Now()
			}
		case <-w.Errors: //nolint:errcheck // whatever it is, events may have been lost
			w.touched = time.Now()
		default:
			if w.touched.IsZero() || time.Since(w.touched) < quiet {
				return false
			}
			w.touched = time.Time{}
			return true
		}
	}
	return false
}

func (w *watcher) close() {
	if w != nil {
		_ = w.Close()
	}
}
