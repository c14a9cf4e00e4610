package host

import (
	"errors"
	"os"
	"path/filepath"
	"sync"

	"deflection/engine/battle"
	"deflection/internal/robocode/jvm"
)

// pool has every JVM that runs. One that is idle is warm, and takes the next battle.
var pool = struct {
	sync.Mutex
	idle map[*process]bool
}{idle: map[*process]bool{}}

// StopAll ends every JVM, and deletes its scratch folder. Call it before the program exits.
func StopAll() {
	pool.Lock()
	defer pool.Unlock()
	for p := range pool.idle {
		p.stop()
	}
	clear(pool.idle)
}

func takeIdle() *process {
	pool.Lock()
	defer pool.Unlock()
	for p, idle := range pool.idle {
		if idle {
			pool.idle[p] = false
			return p
		}
	}
	return nil
}

// leased is the [link] to a JVM of the pool.
type leased struct {
	*process
	once sync.Once
}

// lease returns a JVM with a fresh copy of each robot's classes and data.
func lease(seats []battle.Seat) (_ *leased, err error) {
	l := &leased{process: takeIdle()}
	if l.process == nil {
		if l.process, err = startProcess(); err != nil {
			return nil, err
		}
		pool.Lock()
		pool.idle[l.process] = false
		pool.Unlock()
	}
	for number, seat := range seats {
		dir := filepath.Join(l.command.Dir, folder(number))
		if err := errors.Join(os.RemoveAll(dir), jvm.Files(seat.Robot.Files).Write(dir)); err != nil {
			l.release(false)
			return nil, err
		}
	}
	return l, nil
}

func (l *leased) release(clean bool) {
	l.once.Do(func() {
		pool.Lock()
		defer pool.Unlock()
		pool.idle[l.process] = true
		if !clean {
			l.stop()
			delete(pool.idle, l.process)
		}
	})
}
