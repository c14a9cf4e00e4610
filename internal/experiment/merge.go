package experiment

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// Archive is the results files of one experiment: a single one, or one for each shard.
type Archive struct {
	// Request is that of the first shard's latest run.
	Request Request

	files  []*os.File
	shards []*stored // by index
}

// OpenArchive opens results files, in any order. It refuses them unless they are all the shards of one
// experiment, each once and finished. The file of a batch that had no shards may be unfinished.
func OpenArchive(paths []string) (_ *Archive, err error) {
	a := new(Archive)
	defer func() {
		if err != nil {
			a.Close()
		}
	}()
	var all []*stored
	for _, path := range paths {
		s, err := a.open(path)
		if err != nil {
			return nil, err
		}
		if all = append(all, s); len(all) > 1 {
			if err := s.differs(all[0]); err != nil {
				return nil, refuse("%s is not a part of the same experiment as %s: %w", path, paths[0], err)
			}
		}
	}
	if a.shards, err = arrange(all); err != nil {
		return nil, err
	}
	a.Request = a.shards[0].request
	return a, nil
}

func (a *Archive) open(path string) (*stored, error) {
	f, err := openRegular(path, os.O_RDONLY)
	if err != nil {
		return nil, Refusal{err}
	}
	a.files = append(a.files, f)
	s, err := survey(f)
	if err == nil && s.request.Battles == 0 {
		err = refuse("%s is empty or cut short, and holds no battles", path)
	}
	return s, err
}

func (s *stored) differs(first *stored) error {
	switch err := s.header.differs(&first.header); {
	case err != nil:
		return err
	case s.header.Shard.Count != first.header.Shard.Count:
		return fmt.Errorf("it is shard %v, and the other is %v", s.header.Shard, first.header.Shard)
	case s.request.Battles != first.request.Battles:
		return fmt.Errorf("it was run with --battles %d, not %d", s.request.Battles, first.request.Battles)
	default:
		return nil
	}
}

// arrange puts shards in order, or names all that are missing, given twice or unfinished.
func arrange(all []*stored) ([]*stored, error) {
	count := max(all[0].header.Shard.Count, 1)
	shards := make([]*stored, count)
	var problems, missing []string
	for _, s := range all {
		shard := s.header.Shard
		slot := &shards[max(shard.Index, 1)-1]
		if want := shard.Battles(s.request.Battles) * s.header.Pairs(); *slot != nil {
			problems = append(problems, fmt.Sprintf("shard %v is given twice, as %s and %s", shard, (*slot).file.Name(), s.file.Name()))
		} else if *slot = s; count > 1 && s.samples < want {
			problems = append(problems, fmt.Sprintf("shard %v is unfinished: %s has %d of its %d battles, so run its command again", shard, s.file.Name(), s.samples, want))
		}
	}
	for i, s := range shards {
		if s == nil {
			missing = append(missing, Shard{i + 1, count}.String())
		}
	}
	if len(missing) == 1 {
		problems = append(problems, "shard "+missing[0]+" is missing")
	} else if len(missing) > 1 {
		problems = append(problems, "shards "+strings.Join(missing, ", ")+" are missing")
	}
	if len(problems) > 0 {
		return nil, Refusal{errors.New(strings.Join(problems, "; "))}
	}
	return shards, nil
}

// Summary folds the stored battles in the order of a batch that had no shards.
func (a *Archive) Summary(plan Plan) (*Summary, error) {
	summary := NewSummary(a.shards[0].header.Grid, plan, Shard{})
	readers := make([]func() (*Sample, error), len(a.shards))
	for i, s := range a.shards {
		readers[i] = s.reader()
	}
	for job := range summary.missing() {
		sample, err := readers[(job.Battle-1)%len(readers)]()
		if sample == nil {
			return summary, err
		}
		if summary.Add(sample); summary.Complete() {
			break
		}
	}
	return summary, nil
}

// Close closes the files.
func (a *Archive) Close() {
	for _, f := range a.files {
		_ = f.Close() // they were only read
	}
}
