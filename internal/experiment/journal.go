package experiment

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"

	"github.com/gofrs/flock"
)

// Journal is a results file that one process alone adds battles to.
type Journal struct {
	*stored
	lock    *flock.Flock
	want    Header
	counted int // samples that the summary has: by Resume, or through Keep
}

// OpenJournal opens or creates the file for an experiment's results. It writes nothing yet.
func OpenJournal(path string, want Header) (_ *Journal, err error) {
	f, err := openRegular(path, os.O_RDWR|os.O_CREATE)
	if err != nil {
		return nil, err
	}
	lockPath := path
	if runtime.GOOS == "windows" { // where a lock on the file itself would bar our own writes
		lockPath += ".lock"
	}
	j := &Journal{lock: flock.New(lockPath, flock.SetFlag(os.O_RDWR|os.O_CREATE)), want: want}
	defer func() {
		if err != nil {
			err = errors.Join(err, f.Close(), j.lock.Close())
		}
	}()
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", path, err)
	} else if !locked {
		return nil, refuse("%s is in use by another sim batch", path)
	}
	if j.stored, err = survey(f); err != nil || j.header.Format == 0 {
		return j, err
	}
	if err := j.header.differs(&want); err != nil {
		return nil, j.refuse(err)
	} else if j.header.Shard != want.Shard {
		return nil, j.refuse(fmt.Errorf("it is shard %v, not %v", j.header.Shard, want.Shard))
	}
	return j, nil
}

func (j *Journal) refuse(why error) error {
	return refuse("%s holds another experiment, and is left as it is: %w; choose another --out, or delete the file", j.file.Name(), why)
}

// Verify plays one stored battle of each gun and each mover again, and refuses the file if any ends
// otherwise. No digest can see a strategy in Go that was changed and rebuilt.
func (j *Journal) Verify(ctx context.Context, x *Experiment, workers int) error {
	var probes []*Sample
	next := j.reader()
	for pair := range min(j.samples, j.want.Pairs()) {
		sample, err := next()
		if err != nil {
			return err
		}
		if gun, mover := j.want.Split(pair); gun%len(x.Movers) == mover || mover%len(x.Guns) == gun {
			probes = append(probes, sample)
		}
	}
	replay := func(ctx context.Context, kept *Sample, emit func(error)) {
		Runner{}.play(ctx, x, kept.Job, func(o outcome) {
			if gun, mover := j.want.Split(kept.Pair); o.err == nil && o.sample.Totals != kept.Totals {
				o.err = j.refuse(fmt.Errorf("%s against %s plays differently now", j.want.Guns[gun], j.want.Movers[mover]))
			}
			emit(o.err)
		})
	}
	for err := range inOrder(ctx, workers, slices.Values(probes), replay) {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// Resume adds the stored battles to a summary of none, as far as its plan asks for them.
func (j *Journal) Resume(summary *Summary) error {
	for next := j.reader(); !summary.Complete(); j.counted++ {
		sample, err := next()
		if sample == nil {
			return err
		}
		summary.Add(sample)
	}
	return nil
}

// Begin drops a last line that was cut short, and notes what this run is asked for.
func (j *Journal) Begin(request Request) error {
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

// Keep adds the next sample, unless the file has it already. Once it returns, no end of the process loses it.
func (j *Journal) Keep(s *Sample) error {
	if j.counted == j.samples {
		if err := j.write(encodeLine(s)); err != nil {
			return err
		}
		j.samples++
	}
	j.counted++
	return nil
}

// Len returns the number of samples in the file.
func (j *Journal) Len() int { return j.samples }

func (j *Journal) write(text []byte) error {
	n, err := j.file.WriteAt(text, j.end.size)
	j.end.size += int64(n)
	return err
}

// Close flushes the file to the disk, and frees it for other processes.
func (j *Journal) Close() error { return errors.Join(j.file.Sync(), j.file.Close(), j.lock.Close()) }
