package experiment

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"sync"

	"deflection/internal/input"

	"github.com/gofrs/flock"
)

// Journal is a results file that one process alone adds battles to.
type Journal struct {
	*stored
	lock    *flock.Flock
	want    Header
	writing sync.Mutex
	counted int                     // samples that the summary has: by Resume, or through keep
	next    func() (*Sample, error) // reads the stored sample that is to be counted next
}

// OpenJournal opens or creates the file for an experiment's results. It writes nothing yet.
func OpenJournal(path string, want Header) (*Journal, error) {
	f, err := openRegular(path, os.O_RDWR|os.O_CREATE)
	if err != nil {
		return nil, err
	}
	lock, err := lockBeside(path)
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	j := &Journal{stored: &stored{file: f}, lock: lock, want: want}
	if err := j.read(); err != nil {
		return nil, errors.Join(err, j.Close())
	}
	return j, nil
}

// lockBeside locks a hidden file beside the given one. On Windows and on SMB shares, a lock on the file
// itself would bar our own writes.
func lockBeside(path string) (*flock.Flock, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Split(target)
	lock := flock.New(filepath.Join(dir, "."+name+".lock"), flock.SetFlag(os.O_RDWR|os.O_CREATE), flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", path, err)
	}
	// The last holder removes the file as it ends, and a lock on a removed file keeps nobody out.
	held, _ := lock.Stat()
	named, _ := os.Stat(lock.Path())
	if !locked || !os.SameFile(held, named) {
		return nil, errors.Join(input.Errorf("%s is in use by another sim batch", path), lock.Close())
	}
	return lock, nil
}

// read reads the file, and refuses it if it is of another experiment or shard.
func (j *Journal) read() error {
	s, err := readStored(j.file)
	if err != nil {
		return err
	}
	j.stored, j.next = s, s.reader()
	if s.header.Format == 0 {
		return nil
	}
	if err := s.header.differs(&j.want); err != nil {
		return j.refuse(err)
	}
	if s.header.Shard != j.want.Shard {
		return j.refuse(fmt.Errorf("it is shard %v, not %v", s.header.Shard, j.want.Shard))
	}
	return nil
}

func (j *Journal) refuse(why error) error {
	return input.Errorf("%s holds another experiment, and is left as it is: %w; choose another --out, or delete the file", j.file.Name(), why)
}

// Resume adds the stored battles to a summary of none, as far as its plan asks for them.
func (j *Journal) Resume(summary *Summary) error {
	for ; !summary.Complete(); j.counted++ {
		sample, err := j.next()
		if sample == nil {
			return err
		}
		summary.Add(sample)
	}
	return nil
}

// Begin checks that this program plays the stored battles in the same way. Then it drops a last line that
// was cut short, and notes what this run is asked for.
func (j *Journal) Begin(ctx context.Context, d *Duels, request Request, workers int) error {
	if err := j.checkMetric(request.Metric); err != nil {
		return err
	}
	err := j.verify(ctx, d, workers)
	if err == nil && j.want.Shard.Count > 1 {
		request.Fingerprint, err = d.fingerprint(ctx, workers)
	}
	if err != nil {
		return err
	}
	if j.samples > 0 && j.request.Fingerprint != "" && j.request.Fingerprint != request.Fingerprint {
		return j.refuse(errors.New("it was played by a program whose strategies differ"))
	}
	var text bytes.Buffer
	if j.end.unended {
		text.WriteByte('\n')
	}
	if j.header.Format == 0 {
		text.Write(encodeLine(j.want))
	}
	if !reflect.DeepEqual(request, j.request) {
		text.Write(encodeLine(requestLine{request}))
	}
	if err := j.file.Truncate(j.end.size); err != nil {
		return err
	}
	return j.write(text.Bytes())
}

// keep adds the next sample, unless the file has it already. Once it returns, no end of the process loses it.
func (j *Journal) keep(s *Sample) error {
	j.writing.Lock()
	defer j.writing.Unlock()
	if j.counted < j.samples {
		j.counted++
		return j.checkReplay(s)
	}
	if err := j.write(encodeLine(s)); err != nil {
		return err
	}
	j.samples++
	j.counted++
	delete(j.early, s.Job)
	return nil
}

// checkReplay refuses a battle that was played again for its shots, and is not the stored one.
func (j *Journal) checkReplay(s *Sample) error {
	kept, err := j.next()
	if err != nil || s.playedAs(kept) {
		return err
	}
	return input.Errorf("battle %d of %s went otherwise than the stored one, as a robot's may, so its shots are not those of the file; leave out --shots, or choose another --out",
		s.Battle, j.want.Label(s.Pair))
}

// keepEarly stores a battle that has ended while earlier ones still play, because a robot's may take minutes.
// Workers call it as they finish.
func (j *Journal) keepEarly(s *Sample) error {
	j.writing.Lock()
	defer j.writing.Unlock()
	if j.counted < j.samples || s.Job == j.want.job(j.samples) {
		return nil
	}
	j.early[s.Job] = s
	return j.write(encodeLine(earlyLine{s}))
}

// endedEarly returns the sample of a job that keepEarly stored, or nil.
func (j *Journal) endedEarly(job Job) *Sample {
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.early[job]
}

// Len returns the number of battles in the file.
func (j *Journal) Len() int { return j.samples + len(j.early) }

func (j *Journal) write(text []byte) error {
	n, err := j.file.WriteAt(text, j.end.size)
	j.end.size += int64(n)
	return err
}

// Close flushes the file to the disk, and frees it for other processes.
func (j *Journal) Close() error {
	err := errors.Join(j.file.Sync(), j.file.Close())
	_ = os.Remove(j.lock.Path()) // Windows keeps an open file, and there it does no harm
	return errors.Join(err, j.lock.Close())
}
