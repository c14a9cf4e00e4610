package host

import (
	"errors"
	"io"
	"os"
	"sync"

	"deflection/engine/battle"
)

// Recorder is the [battle.Host] of one battle that is played again and again, as in the window. A robot may
// not repeat itself, so it runs only once. Its replies are kept in a temporary file, and each playing takes
// them from there for as far as they go. Its robots paint. The zero value is ready, and must be closed.
type Recorder struct {
	mutex   sync.Mutex
	jvm     *leased
	file    *os.File
	replies int
	err     error // that the replies end in
}

// Open implements [battle.Host].
func (r *Recorder) Open(setup *battle.Setup, key battle.Key, seats []battle.Seat) ([]battle.RobotController, error) {
	if err := r.start(seats); err != nil {
		return nil, err
	}
	return open(&session{link: &playing{Recorder: r}, setup: setup, key: key, painting: true}, seats)
}

func (r *Recorder) start(seats []battle.Seat) (err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.file != nil || r.err != nil {
		return nil
	}
	if r.jvm, err = lease(seats); err != nil {
		return err
	}
	if r.file, err = os.CreateTemp("", "deflection-"); err != nil {
		r.jvm.release(false)
		return err
	}
	_ = os.Remove(r.file.Name()) // so that a crash leaves nothing; Windows allows it only in Close
	return nil
}

// Close ends the JVM, if the battle has not, and deletes the file.
func (r *Recorder) Close() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.replies, r.err = 0, os.ErrClosed
	if r.file != nil {
		r.jvm.release(false)
		_ = errors.Join(r.file.Close(), os.Remove(r.file.Name())) // nothing depends on either
	}
}

// playing is the [link] of one playing of a recorder's battle.
type playing struct {
	*Recorder
	frames frames
	taken  int
	offset int64 // of the next reply in the file
}

func (p *playing) exchange(message []byte) ([]byte, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.taken >= p.replies && p.err == nil {
		p.err = p.record(message)
	}
	if p.taken >= p.replies {
		return nil, p.err
	}
	reply, err := p.frames.read(io.NewSectionReader(p.file, p.offset, maxMessage))
	p.taken++
	p.offset += 4 + int64(len(reply))
	return reply, err
}

func (p *playing) record(message []byte) error {
	reply, err := p.jvm.exchange(message)
	if err == nil {
		err = p.frames.write(p.file, reply)
	}
	if err == nil {
		p.replies++
	}
	return err
}

// release keeps a JVM whose battle is unfinished, for the next playing to go on with.
func (p *playing) release(clean bool) {
	if clean {
		p.jvm.release(true)
	}
}
