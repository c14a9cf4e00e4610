package spec

import (
	"fmt"
	"io"
	"os"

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
