package robocode

import (
	"errors"
	"fmt"
	"io"
)

// The limits on a file. A duel of 35 rounds has about 40,000 ticks, and 100 MB of XML in the long form.
const (
	maxUnpackedSize = 4 << 30
	maxRecordTicks  = 5_000_000
	maxTickSize     = 16 << 20 // of one tick's XML, with the robots' console output and drawings
)

var (
	errTooLarge      = errors.New("the file unpacks to more than the limit of 4 GiB")
	errTickTooLarge  = errors.New("the XML runs for more than the limit of 16 MiB without a new tick")
	errRecordTooLong = fmt.Errorf("the record has more than the limit of %d ticks", maxRecordTicks)
)

// limited fails past maxUnpackedSize, where an [io.LimitedReader] would pass for the end of the file.
type limited struct {
	io.Reader
	read int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	l.read += int64(n)
	if l.read > maxUnpackedSize {
		return n, errTooLarge
	}
	return n, err
}
