package robots

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// readJar reads a robot as Robocode packages it.
func (r *Robot) readJar(file string) error {
	content, err := r.read(file)
	if err != nil {
		return err
	}
	if err := r.unpack(content); errors.Is(err, errTooLarge) {
		return err
	} else if err != nil {
		return fmt.Errorf("it is not a whole jar (%w); download or package it again", err)
	}
	var classes []string
	for name, content := range r.Files {
		if path.Ext(name) == ".team" {
			return errTeam
		}
		if path.Ext(name) == ".properties" && property(content, "robot.classname") != "" {
			classes = append(classes, strings.ReplaceAll(strings.TrimSuffix(name, ".properties"), "/", "."))
		}
	}
	slices.Sort(classes)
	named := slices.IndexFunc(classes, func(class string) bool { return strings.HasPrefix(filepath.Base(file), class+"_") })
	switch {
	case len(classes) == 0:
		return errors.New("it has no .properties file with a robot.classname; package the robot with Robocode, or name its .java file")
	case len(classes) > 1 && named < 0:
		return fmt.Errorf("it has several robots (%s); name the jar after one, as in %s_1.0.jar", strings.Join(classes, ", "), classes[0])
	}
	r.Class = classes[max(named, 0)]
	r.name(true)
	return r.gather(func(name string) ([]byte, error) {
		if content, ok := r.Files[name]; ok {
			return content, nil
		}
		return nil, fs.ErrNotExist
	})
}

func (r *Robot) unpack(content []byte) error {
	jar, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return err
	}
	room := uint64(maxSize)
	for _, entry := range jar.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/")
		if entry.FileInfo().IsDir() || !filepath.IsLocal(name) || path.Ext(name) == ".java" {
			continue
		}
		if entry.UncompressedSize64 > room {
			return errTooLarge
		}
		room -= entry.UncompressedSize64
		f, err := entry.Open()
		if err != nil {
			return err
		}
		r.Files[name], err = io.ReadAll(f)
		if err := errors.Join(err, f.Close()); err != nil {
			return err
		}
	}
	return nil
}
