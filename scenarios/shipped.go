package scenarios

import (
	"embed"
	"io/fs"
	"strings"

	"deflection/engine/bot"
	"deflection/scenarios/spec"
)

// The scenarios that commands use when they are given none.
const (
	DefaultWatch = "hunt"
	DefaultBatch = "challenge"
)

//go:embed *.toml
var shipped embed.FS

// Shipped returns the names of the scenarios built into the program.
func Shipped() []string {
	names, _ := fs.Glob(shipped, "*.toml") // fails only on a malformed pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".toml")
	}
	return names
}

func shippedFile(name string) (bot.File, bool) {
	for _, known := range Shipped() {
		if spec.Fold(known) == spec.Fold(name) {
			text, err := shipped.ReadFile(known + ".toml")
			return bot.File{Path: known, Text: string(text)}, err == nil
		}
	}
	return bot.File{}, false
}
