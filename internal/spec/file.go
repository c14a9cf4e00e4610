package spec

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"deflection/engine/bot"
)

// maxFileSize is the limit on a scenario or a script, in bytes.
const maxFileSize = 1 << 20

// ReadFile reads a scenario or a script, in UTF-8 or as its byte-order mark says.
func ReadFile(path string) (bot.File, error) {
	f, err := os.Open(path)
	if err != nil {
		return bot.File{Path: path}, err
	}
	defer func() { _ = f.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxFileSize+1))
	if err == nil && len(text) > maxFileSize {
		err = fmt.Errorf("%s is larger than the limit of 1 MiB for a scenario or a script", path)
	}
	return bot.File{Path: path, Text: string(text)}, err
}

// resolve returns the file that a path in a spec names, where dir is the folder that the spec was written in.
func resolve(path, dir string) string {
	path = filepath.FromSlash(path)
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if _, err := os.Stat(path); err != nil { // it may have been written on Windows
		return filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	}
	return path
}

// relocated returns a spec that was written in dir, with the paths of its files from the working folder.
func (v Value) relocated(dir string, files []bot.File) Value {
	for _, slot := range v.Slots(func(v Value) bool { return v.Form == Text }) {
		path := resolve(slot.Value.Text, dir)
		if slices.ContainsFunc(files, func(f bot.File) bool { return f.Path == path }) {
			v = v.With(slot.Path, Value{Form: Text, Text: filepath.ToSlash(path)})
		}
	}
	return v
}
