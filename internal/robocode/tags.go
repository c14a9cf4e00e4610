package robocode

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"
)

// tags is a stream of XML tags. A record keeps all its data in attributes, so text is skipped.
type tags struct {
	name    []byte // of the latest tag, valid until the next
	closing bool   // it is an end tag
	read    int64  // bytes so far, give or take a chunk
	err     error  // the first fault in a value

	chunks   *bufio.Scanner
	searched int // bytes of the next chunk in which no further tag starts
	input    *parse.Input
	lexer    *xml.Lexer
}

func newTags(text io.Reader) *tags {
	t := &tags{chunks: bufio.NewScanner(text), input: parse.NewInputBytes(nil)}
	t.lexer = xml.NewLexer(t.input)
	t.chunks.Buffer(make([]byte, 64<<10), maxTickSize)
	t.chunks.Split(t.wholeTags)
	return t
}

// wholeTags splits the stream just before a tag, because the lexer needs its input in memory.
func (t *tags) wholeTags(data []byte, atEOF bool) (advance int, chunk []byte, err error) {
	end := t.searched + bytes.LastIndexByte(data[t.searched:], '<')
	if atEOF {
		end = len(data)
	}
	if end < max(t.searched, 1) {
		t.searched = len(data)
		return 0, nil, nil
	}
	t.searched = 0
	return end, data[:end], nil
}

// next moves to the next tag, or returns false at the end of the stream.
func (t *tags) next() bool {
	for {
		kind, text := t.lexer.Next()
		switch kind {
		case xml.StartTagToken, xml.EndTagToken:
			if kind == xml.EndTagToken && !bytes.HasSuffix(text, []byte(">")) {
				continue // it is cut short
			}
			t.name, t.closing = t.lexer.Text(), kind == xml.EndTagToken
			return true
		case xml.ErrorToken:
			if !errors.Is(t.lexer.Err(), io.EOF) {
				t.fail(errors.New("the XML is damaged: it holds a zero byte"))
				return false
			}
			t.input.Restore()
			if !t.chunks.Scan() {
				return false
			}
			chunk := t.chunks.Bytes()
			blankPrinted(chunk)
			t.read += int64(len(chunk))
			t.input = parse.NewInputBytes(chunk)
			t.lexer = xml.NewLexer(t.input)
		default:
		}
	}
}

// printed finds the attributes that hold a robot's own text: its console output and its debug properties.
var printed = regexp.MustCompile(` (out|key|value)="[^"]*`)

// blankPrinted turns the zero bytes that a robot printed into spaces, since Robocode writes them as they
// are. Any other zero byte is damage.
func blankPrinted(chunk []byte) {
	if bytes.IndexByte(chunk, 0) < 0 {
		return
	}
	for _, text := range printed.FindAll(chunk, -1) {
		copy(text, bytes.ReplaceAll(text, []byte{0}, []byte{' '}))
	}
}

// exhausted reports whether the latest tag was the last, as it is when a fault comes from truncation.
func (t *tags) exhausted() bool { return !t.next() && errors.Is(t.lexer.Err(), io.EOF) }

// attributes yields the names and values of the latest tag, once. Values are still escaped.
func (t *tags) attributes(yield func(name, value []byte) bool) {
	for {
		if kind, _ := t.lexer.Next(); kind != xml.AttributeToken {
			return
		}
		quoted := t.lexer.AttrVal()
		if len(quoted) >= 2 && !yield(t.lexer.Text(), quoted[1:len(quoted)-1]) {
			return
		}
	}
}

func (t *tags) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// number returns an attribute's value, which must be a number of sane size.
func (t *tags) number(value []byte) float64 {
	x, err := strconv.ParseFloat(string(value), 64)
	if err != nil || !(math.Abs(x) <= math.MaxInt64) {
		t.fail(fmt.Errorf("%s in <%s> must be a number, not %.40q", t.lexer.Text(), t.name, value))
		return 0
	}
	return x
}

// whole is number for a count or an index.
func (t *tags) whole(value []byte) int { return int(max(min(t.number(value), math.MaxInt32), -1)) }
