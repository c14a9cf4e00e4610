package cli

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"deflection/internal/spec"
	"deflection/scenarios"
)

//go:embed starters
var starters embed.FS

type newCommand struct {
	Kind string `arg:"" help:"gun, mover or scenario."`
	Name string `arg:"" help:"The file to write. It gets the ending .star or .toml if it lacks it."`
}

func (newCommand) Help() string {
	return `The file is short, works as it is, and never replaces one that exists.

Examples:

  sim new gun my_gun
  sim new mover dodger
  sim new scenario trial`
}

func (c *newCommand) Run(e *env) error {
	kind := spec.Fold(c.Kind)
	ending, known := map[string]string{"gun": ".star", "mover": ".star", "scenario": ".toml"}[kind]
	if !known {
		return badInput(spec.Unknown("kind of file", c.Kind, []string{"gun", "mover", "scenario"}))
	}
	path := c.Name
	if _, name := filepath.Split(path); strings.Trim(name, ". ") == "" {
		return badInput(fmt.Errorf("%q names no file; try sim new %s my_%[2]s", path, kind))
	} else if !strings.EqualFold(filepath.Ext(path), ending) {
		path += ending
	}
	text, err := starters.ReadFile("starters/" + kind + ending)
	if err != nil {
		return err
	}
	if err := writeNew(path, text); err != nil {
		return err
	}
	choice := map[string]scenarios.Choice{"gun": {Guns: []string{path}}, "mover": {Movers: []string{path}}, "scenario": {Source: path}}[kind]
	_, err = fmt.Fprintf(e.stdout, "Wrote %s. Watch it, or measure it:\n\n  %s\n  %s\n", path, choice.Command("watch"), choice.Command("batch"))
	return err
}

// writeNew writes all of a file that does not exist yet, or leaves nothing.
func writeNew(path string, text []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return badInput(fmt.Errorf("%s exists already, and is left as it is; choose another name", path))
	} else if err != nil {
		return badInput(err)
	}
	_, err = f.Write(text)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
