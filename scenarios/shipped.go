package scenarios

import (
	"embed"
	"strings"

	"deflection/engine/bot"
	"deflection/internal/spec"
)

// The scenarios that commands use when they are given none.
const (
	DefaultWatch = "hunt"
	DefaultBatch = "challenge"
)

//go:embed *.toml
var shipped embed.FS

// Shipped returns the scenarios built into the program. Each has its name for a path.
func Shipped() (files []bot.File) {
	entries, _ := shipped.ReadDir(".") // embedded files are always there
	for _, entry := range entries {
		text, _ := shipped.ReadFile(entry.Name())
		files = append(files, bot.File{Path: strings.TrimSuffix(entry.Name(), ".toml"), Text: string(text)})
	}
	return files
}

// shippedFile returns the shipped scenario of a name, or the error for a mistyped one.
func shippedFile(name string) (bot.File, error) {
	var names []string
	for _, file := range Shipped() {
		if spec.Fold(file.Path) == spec.Fold(name) {
			return file, nil
		}
		names = append(names, file.Path)
	}
	return bot.File{}, spec.Unknown("scenario", name, names)
}
