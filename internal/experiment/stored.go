package experiment

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"deflection/internal/input"
)

// stored is what a results file holds. It keeps no samples in memory.
type stored struct {
	file    *os.File
	header  Header // zero if the file ends before its header does
	request Request
	samples int
	early   map[Job]*Sample // whose turn has not come
	end     *lines          // after the last intact line
}

// readStored reads a whole file once, and checks each line's checksum.
func readStored(f *os.File) (*stored, error) {
	s := &stored{file: f, early: map[Job]*Sample{}, end: newLines(f)}
	text, version := firstBytes(f), 0
	if n := min(len(text), len(magic)); string(text[:n]) != magic[:n] {
		return nil, input.Errorf("%s is not a results file, such as sim batch --out writes", f.Name())
	}
	if _, err := fmt.Sscanf(string(text), magic+"%d", &version); err == nil && version != format {
		return nil, input.Errorf("%s is a results file of format %d, and this program reads format %d", f.Name(), version, format)
	}
	for {
		line, err := s.end.next()
		if line == nil {
			return s, err
		}
		if !s.take(line) {
			return nil, s.end.damaged()
		}
	}
}

// take reads the next line, and reports whether it makes sense.
func (s *stored) take(line []byte) bool {
	switch {
	case s.header.Format == 0:
		return json.Unmarshal(line, &s.header) == nil && s.header.Check() == nil && s.header.Shard.isValid()
	case bytes.HasPrefix(line, []byte(requestPrefix)):
		var l requestLine
		err := json.Unmarshal(line, &l)
		s.request = l.Request
		if s.request.Power != "" && s.request.Setting == "" { // 0.1.0 kept a description that --power made untrue
			s.request.Description = ""
		}
		return err == nil && s.request.fits(&s.header.Grid)
	case bytes.HasPrefix(line, []byte(earlyPrefix)):
		var l earlyLine
		if json.Unmarshal(line, &l) != nil || l.Early == nil || !l.Early.fits(&s.header.Grid) {
			return false
		}
		s.early[l.Early.Job] = l.Early
		return true
	default:
		delete(s.early, s.header.job(s.samples))
		s.samples++
		return s.request.Battles > 0 && !bytes.HasPrefix(line, []byte(magic))
	}
}

// checkMetric refuses one that the stored battles cannot give.
func (s *stored) checkMetric(m Metric) error {
	if s.header.Format == 0 || s.header.TestBed || slices.Contains(Metrics[:], m) {
		return nil
	}
	return input.Errorf("%s is from version 0.1.0, which did not store what %s needs; play it again with another --out", s.file.Name(), m)
}

// reader returns a function that gives the samples one by one, and nil after the last.
func (s *stored) reader() func() (*Sample, error) {
	l, position := newLines(s.file), 0
	return func() (*Sample, error) {
		for position < s.samples {
			line, err := l.next()
			if err != nil {
				return nil, err
			}
			if bytes.HasPrefix(line, []byte(magic)) || bytes.HasPrefix(line, []byte(requestPrefix)) || bytes.HasPrefix(line, []byte(earlyPrefix)) {
				continue
			}
			sample := new(Sample)
			if json.Unmarshal(line, sample) != nil || sample.Job != s.header.job(position) || !sample.fits(&s.header.Grid) {
				return nil, l.damaged()
			}
			position++
			return sample, nil
		}
		return nil, nil
	}
}
