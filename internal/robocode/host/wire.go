package host

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
)

var order = binary.BigEndian

// writer builds a message, in the forms that Java's ByteBuffer reads.
type writer []byte

func (w *writer) bytes(values ...byte) { *w = append(*w, values...) }

func (w *writer) booleans(values ...bool) {
	for _, v := range values {
		var b byte
		if v {
			b = 1
		}
		w.bytes(b)
	}
}

func (w *writer) ints(values ...int) {
	for _, v := range values {
		*w = order.AppendUint32(*w, uint32(v))
	}
}

func (w *writer) longs(values ...uint64) {
	for _, v := range values {
		*w = order.AppendUint64(*w, v)
	}
}

func (w *writer) floats(values ...float64) {
	for _, v := range values {
		w.longs(math.Float64bits(v))
	}
}

func (w *writer) texts(values ...string) {
	for _, v := range values {
		w.ints(len(v))
		*w = append(*w, v...)
	}
}

// reader takes a message apart.
type reader struct{ rest []byte }

func (r *reader) take(bytes int) []byte {
	taken := r.rest[:bytes]
	r.rest = r.rest[bytes:]
	return taken
}

func (r *reader) byte() byte     { return r.take(1)[0] }
func (r *reader) boolean() bool  { return r.byte() != 0 }
func (r *reader) int() int       { return int(int32(order.Uint32(r.take(4)))) }
func (r *reader) float() float64 { return math.Float64frombits(order.Uint64(r.take(8))) }
func (r *reader) text() string   { return string(r.take(r.int())) }

// frames carries messages, each after its length.
type frames struct{ buffer []byte }

func (f *frames) write(to io.Writer, message []byte) error {
	f.buffer = append(order.AppendUint32(f.buffer[:0], uint32(len(message))), message...)
	_, err := to.Write(f.buffer)
	return err
}

// read returns the next message, which is valid until the next call.
func (f *frames) read(from io.Reader) ([]byte, error) {
	f.buffer = slices.Grow(f.buffer[:0], 4)[:4]
	if _, err := io.ReadFull(from, f.buffer); err != nil {
		return nil, err
	}
	length := int(order.Uint32(f.buffer))
	if length > maxMessage {
		return nil, fmt.Errorf("it sent something other than a message, which starts with %q", f.buffer)
	}
	f.buffer = slices.Grow(f.buffer[:0], length)[:length]
	_, err := io.ReadFull(from, f.buffer)
	return f.buffer, err
}

const maxMessage = 128 << 20
