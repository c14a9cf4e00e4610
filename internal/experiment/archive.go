package experiment

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"deflection/internal/input"
)

// Archive is the results files of one experiment: a single one, or one for each shard.
type Archive struct {
	// Request is that of the first shard's latest run.
	Request Request

	files   []*os.File
	shards  []*stored // by index
	battles int       // the most that a shard's latest run asked for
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
		all = append(all, s)
		if err := s.differs(all[0]); err != nil {
			return nil, input.Errorf("%s is not a part of the same experiment as %s: %w", path, paths[0], err)
		}
		a.battles = max(a.battles, s.request.Battles)
	}
	if err := a.arrange(all); err != nil {
		return nil, err
	}
	a.Request = a.shards[0].request
	return a, nil
}

func (a *Archive) open(path string) (*stored, error) {
	f, err := openRegular(path, os.O_RDONLY)
	if err != nil {
		return nil, input.Bad(err)
	}
	a.files = append(a.files, f)
	s, err := readStored(f)
	if err == nil && s.request.Battles == 0 {
		err = input.Errorf("%s is empty or cut short, and holds no battles", path)
	}
	return s, err
}

func (s *stored) differs(first *stored) error {
	if err := s.header.differs(&first.header); err != nil {
		return err
	}
	mine, theirs := s.request.Fingerprint, first.request.Fingerprint
	switch {
	case s.header.Shard.Count != first.header.Shard.Count:
		return fmt.Errorf("it is shard %v, and the other is %v", s.header.Shard, first.header.Shard)
	case mine == theirs:
		return nil
	case mine == "" || theirs == "":
		return errors.New("only one of them is from version 0.1.0; run that one's command again with the newer program, which checks its battles")
	default:
		return errors.New("they were played by two programs whose strategies differ; play all shards with one build")
	}
}

// arrange puts shards in order, or names all that are missing, given twice or unfinished.
func (a *Archive) arrange(all []*stored) error {
	count := max(all[0].header.Shard.Count, 1)
	a.shards = make([]*stored, count)
	var problems, missing []string
	for _, s := range all {
		shard := s.header.Shard
		index := max(shard.Index, 1) - 1
		if earlier := a.shards[index]; earlier != nil {
			problems = append(problems, fmt.Sprintf("shard %v is given twice, as %s and %s", shard, earlier.file.Name(), s.file.Name()))
			continue
		}
		a.shards[index] = s
		if want := s.header.Samples(shard.Battles(a.battles)); count > 1 && s.samples < want {
			problems = append(problems, fmt.Sprintf("shard %v is unfinished: %s has %d of its %d battles, so run its command again with --battles %d",
				shard, s.file.Name(), s.samples, want, a.battles))
		}
	}
	for i, s := range a.shards {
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
		return input.Errorf("%s", strings.Join(problems, "; "))
	}
	return nil
}

// Summary counts all the stored battles, also those beyond what the latest run asked for, in the order of
// a batch that had no shards.
func (a *Archive) Summary(plan Plan) (*Summary, error) {
	grid := a.shards[0].header.Grid
	summary := NewSummary(grid, plan, Shard{})
	readers := make([]func() (*Sample, error), len(a.shards))
	longest := 0
	for i, s := range a.shards {
		if err := s.checkMetric(plan.Metric); err != nil {
			return nil, err
		}
		if s.samples > grid.Samples(s.header.Shard.Battles(a.battles)) {
			s.samples -= s.samples % grid.Pairs() // a further battle counts once every pair has played it
		}
		readers[i], longest = s.reader(), max(longest, s.samples)
	}
	for counted := 0; counted < longest; counted += grid.Pairs() {
		for _, next := range readers {
			for range grid.Pairs() {
				sample, err := next()
				if err != nil {
					return nil, err
				}
				if sample != nil {
					summary.Add(sample)
				}
			}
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
