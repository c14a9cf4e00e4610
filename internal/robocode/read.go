// Package robocode reads Robocode's files.
package robocode

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"deflection/internal/record"
)

// format is what the first bytes of a file say that it is.
type format uint8

const (
	foreign format = iota
	blank
	zipped
	gzipped
	serialized // Java objects, as in Robocode's binary record
	markup
	jsonLines
	tankRoyale
)

var errBinary = errors.New("this is Robocode's binary record, and only XML can be read: in Robocode, " +
	"choose Battle > Open Record and then Battle > Export XML Record, or run the battle with -recordXML FILE")

// sniff returns a stream's format, and the stream again, in UTF-8 if it began with a byte-order mark.
func sniff(r io.Reader) (format, io.Reader, error) {
	text := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	head, err := text.Peek(text.Size())
	if errors.Is(err, io.EOF) {
		err = nil
	}
	head = bytes.TrimSpace(head)
	if len(head) == 0 {
		return blank, text, err
	}
	if head[0] == '{' && bytes.Contains(head, []byte(`EventForObserver"`)) {
		return tankRoyale, text, err
	}
	for _, magic := range []struct {
		prefix string
		format
	}{{"PK\x03\x04", zipped}, {"PK\x05\x06", zipped}, {"\x1f\x8b", gzipped}, {"\xac\xed", serialized}, {"<", markup}, {"{", jsonLines}} {
		if bytes.HasPrefix(head, []byte(magic.prefix)) {
			return magic.format, text, err
		}
	}
	return foreign, text, err
}

// Claims reports whether a file is meant as a tape or a record, sound or not: by how it starts or, failing
// that, by its name.
func Claims(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	format, _, _ := sniff(file)
	return format > blank || slices.Contains([]string{".xml", ".jsonl", ".br", ".zip", ".gz"}, strings.ToLower(filepath.Ext(path)))
}

// Read reads a tape or a Robocode record: plain, zipped or gzipped. Errors name the file and the cause.
func Read(path string) (*record.Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name the files in it", path)
	}
	r, err := decode(file, info.Size())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// source is a file. Only a zip is read out of order.
type source interface {
	io.Reader
	io.ReaderAt
}

func decode(file source, size int64) (*record.Recording, error) {
	if size > maxUnpackedSize {
		return nil, errTooLarge
	}
	format, text, err := unpack(file, size)
	if err != nil {
		return nil, explainPacking(err)
	}
	var r *record.Recording
	text = &limited{Reader: text}
	switch format {
	case markup:
		r, err = readRecord(text)
	case jsonLines:
		r, err = record.ReadTape(text)
	case tankRoyale:
		err = errors.New("this is not classic Robocode: Tank Royale's replays are not read, since its rules differ")
	case blank:
		err = errors.New("the file is empty")
	case serialized:
		err = errBinary
	case zipped, gzipped:
		err = errors.New("the file is packed twice; unpack it once")
	case foreign:
		err = errors.New("the file is neither a Robocode record, which is XML, nor a tape, which is JSON Lines")
	}
	if err == nil {
		// A packed file's checksum is at its end.
		_, err = io.Copy(io.Discard, io.LimitReader(text, maxTickSize))
	}
	return r, explainPacking(err)
}

// unpack takes off one layer of packing, if there is one.
func unpack(file source, size int64) (format, io.Reader, error) {
	format, text, err := sniff(file)
	switch {
	case err == nil && format == gzipped:
		text, err = gzip.NewReader(text)
	case err == nil && format == zipped:
		text, err = unzip(file, size)
	default:
		return format, text, err
	}
	if err != nil {
		return foreign, nil, err
	}
	return sniff(text)
}

// unzip opens the one file in a zip. Folders and hidden files, such as macOS adds, do not count.
func unzip(file io.ReaderAt, size int64) (io.Reader, error) {
	if size == 0 {
		return nil, errors.New("a zip cannot be read from a pipe; name the file")
	}
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, err
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(f.FileInfo().Name(), ".")
	})
	switch {
	case len(files) != 1:
		return nil, fmt.Errorf("a zip must hold one record or tape, and this one holds %d files", len(files))
	case files[0].UncompressedSize64 > maxUnpackedSize:
		return nil, errTooLarge
	}
	return files[0].Open()
}

// explainPacking says what the errors of zip and gzip mean for the user.
func explainPacking(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("the file is truncated: its packed data stops short")
	case errors.Is(err, zip.ErrFormat):
		return errors.New("the zip is truncated or damaged: its list of files cannot be read")
	case errors.Is(err, zip.ErrChecksum), errors.Is(err, gzip.ErrChecksum), errors.Is(err, gzip.ErrHeader), errors.As(err, new(flate.CorruptInputError)):
		return fmt.Errorf("the packed data is damaged: %w", err)
	}
	return err
}
