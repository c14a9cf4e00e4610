package cli

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"deflection/internal/input"
	"deflection/internal/spec"
	"deflection/scenarios"
)

//go:embed starters
var starters embed.FS

type newCommand struct {
	Kind string `arg:"" help:"gun, mover, robot or scenario."`
	Name string `arg:"" help:"The file to write. It gets its ending if it lacks it. A robot is named as its class: MyBot, or me.MyBot in the package me."`
}

func (newCommand) Help() string {
	return `The file is short, works as it is, and never replaces one that exists.

Examples:

  sim new gun my_gun
  sim new mover dodger
  sim new robot MyBot
  sim new scenario trial`
}

func (c *newCommand) Run(e *env) error {
	kind := spec.Fold(c.Kind)
	ending, known := map[string]string{"gun": ".star", "mover": ".star", "robot": ".java", "scenario": ".toml"}[kind]
	if !known {
		return input.Bad(spec.Unknown("kind of file", c.Kind, []string{"gun", "mover", "robot", "scenario"}))
	}
	path := c.Name
	if _, name := filepath.Split(path); strings.Trim(name, ". ") == "" {
		return input.Errorf("%q names no file; try sim new %s my_%[2]s", path, kind)
	} else if !strings.EqualFold(filepath.Ext(path), ending) {
		path += ending
	}
	text, err := starters.ReadFile("starters/" + kind + ending)
	if err != nil {
		return err
	}
	if kind == "robot" {
		if path, text, err = nameRobot(path, string(text)); err != nil {
			return input.Bad(err)
		}
	}
	if err := writeNew(path, text); err != nil {
		return err
	}
	choice := map[string]scenarios.Choice{
		"gun": {Guns: []string{path}}, "mover": {Movers: []string{path}}, "scenario": {Source: path},
		"robot": {Bots: []string{path}, Against: []string{"sample.Crazy"}},
	}[kind]
	_, err = fmt.Fprintf(e.stdout, "Wrote %s. Watch it, or measure it:\n\n  %s\n  %s\n", path, choice.Command("watch"), choice.Command("batch"))
	return err
}

// className matches a robot's, with or without a package. Robocode takes up to 32 letters, and a capital first rules out keywords.
var className = regexp.MustCompile(`^(?:([a-z]\w*(?:\.[a-z]\w*)*)\.)?([A-Z]\w{0,31})$`)

// nameRobot returns the starter under the class name that a path ends in, and its path in the folder of its package.
func nameRobot(path, starter string) (string, []byte, error) {
	dir, file := filepath.Split(path)
	name := strings.TrimSuffix(file, filepath.Ext(file))
	parts := className.FindStringSubmatch(name)
	if parts == nil || regexp.MustCompile(`\b`+parts[2]+`\b[.;(]`).MatchString(strings.ReplaceAll(starter, "MyBot", "")) {
		return "", nil, fmt.Errorf("%q cannot name a robot's class; choose one such as MyBot or me.MyBot", name)
	}
	text := strings.ReplaceAll(starter, "MyBot", parts[2])
	if parts[1] != "" {
		text = "package " + parts[1] + ";\n\n" + text
		dir = filepath.Join(dir, strings.ReplaceAll(parts[1], ".", "/"))
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return "", nil, err
		}
	}
	return filepath.Join(dir, parts[2]+".java"), []byte(text), nil
}

// writeNew writes all of a file that does not exist yet, or leaves nothing.
func writeNew(path string, text []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return input.Errorf("%s exists already, and is left as it is; choose another name", path)
	} else if err != nil {
		return input.Bad(err)
	}
	_, err = f.Write(text)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
