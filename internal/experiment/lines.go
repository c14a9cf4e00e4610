package experiment

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"

	"deflection/internal/input"
)

// A results file is JSON Lines: a [Header], then requests and samples. It only ever grows, samples stand in
// their shard's order, and the last request counts. Each line ends in a checksum, so that a line that a
// crash cut short, or that was damaged since, is never taken for a result.

const (
	magic         = `{"deflection_results":`
	requestPrefix = `{"request":`
	earlyPrefix   = `{"early":`
	byteOrderMark = "\ufeff"
	maxLine       = 256 << 20
)

type requestLine struct {
	Request Request `json:"request"`
}

// earlyLine keeps a battle of robots that ended before its turn. It is stored again when its turn comes.
type earlyLine struct {
	Early *Sample `json:"early"`
}

func checksum(body []byte) []byte {
	return fmt.Appendf(nil, `,"check":"%08x"}`, crc32.ChecksumIEEE(body))
}

// encodeLine takes a struct of plain fields, which always has a JSON form.
func encodeLine(value any) []byte {
	text, _ := json.Marshal(value)
	body := text[:len(text)-1]
	return append(append(body, checksum(body)...), '\n')
}

func isIntact(line []byte) bool {
	body := len(line) - len(`,"check":"01234567"}`)
	return body > 0 && bytes.Equal(line[body:], checksum(line[:body]))
}

// lines reads the intact lines of a results file, from its start.
type lines struct {
	path    string
	scanner *bufio.Scanner
	number  int   // of the latest line
	size    int64 // up to the end of the latest intact line
	unended bool  // that line lacks its newline
}

func newLines(f *os.File) *lines {
	l := &lines{path: f.Name(), scanner: bufio.NewScanner(io.NewSectionReader(f, 0, math.MaxInt64))}
	l.scanner.Buffer(nil, maxLine)
	l.scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		length, _, err := bufio.ScanLines(data, atEOF)
		if length == 0 {
			return 0, nil, err
		}
		return length, data[:length], err
	})
	return l
}

// next returns nil at the end, which may be a line that was cut short.
func (l *lines) next() ([]byte, error) {
	for l.scanner.Scan() {
		raw := l.scanner.Bytes()
		line := bytes.TrimSpace(bytes.TrimPrefix(raw, []byte(byteOrderMark)))
		ended := raw[len(raw)-1] == '\n'
		l.number++
		if len(line) > 0 && !isIntact(line) {
			if ended {
				return nil, l.damaged()
			}
			break
		}
		l.size += int64(len(raw))
		l.unended = !ended
		if len(line) > 0 {
			return line, nil
		}
	}
	if err := l.scanner.Err(); err != nil {
		return nil, input.Errorf("%s: %w", l.path, err)
	}
	return nil, nil
}

func (l *lines) damaged() error {
	return input.Errorf("%s:%d: this line is damaged; delete it and all after it, and sim batch will play those battles again", l.path, l.number)
}

// firstBytes returns the start of a file's text, enough to tell what it is.
func firstBytes(f *os.File) []byte {
	text := make([]byte, 64)
	n, _ := f.ReadAt(text, 0) // a failure shows when the lines are read
	return bytes.TrimPrefix(text[:n], []byte(byteOrderMark))
}

// IsResultsFile reports whether a path names a results file.
func IsResultsFile(path string) bool {
	f, err := openRegular(path, os.O_RDONLY)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	return bytes.HasPrefix(firstBytes(f), []byte(magic))
}

// openRegular refuses devices and pipes, which cannot be read twice and may never end.
func openRegular(path string, flag int) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, input.Errorf("%s is not a regular file", path)
	}
	return os.OpenFile(path, flag, 0o666)
}
