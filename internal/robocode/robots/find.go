package robots

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deflection/engine/bot"
	"deflection/internal/robocode/jvm"
)

// Missing is the error for names that no folder has.
type Missing struct{ Names, Folders []string }

func (m Missing) Error() string {
	folders := strings.Join(m.Folders, " or ")
	if len(m.Names) == 1 {
		return fmt.Sprintf("there is no robot %s in %s (--robots adds a folder)", m.Names[0], folders)
	}
	return fmt.Sprintf("%d robots are not in %s (--robots adds a folder):\n  %s", len(m.Names), folders, strings.Join(m.Names, "\n  "))
}

// Names returns those of the robots in some folders and in Robocode's own.
func Names(folders []string) (names []string, _ error) {
	install, err := jvm.Find()
	if err != nil {
		return nil, err
	}
	for _, folder := range slices.Concat(folders, install.Robots) {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || path != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir() {
				return fs.SkipDir
			}
			if stem, ok := strings.CutSuffix(path, ".properties"); ok {
				names = append(names, strings.ReplaceAll(stem, "/", "."))
			} else if stem, ok := strings.CutSuffix(path, ".jar"); ok && path == entry.Name() {
				names = append(names, jarName(stem))
			}
			return nil
		})
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// jarName returns the name of the robot in a jar such as me.Bot_1.0.jar, given without its ending.
func jarName(stem string) string {
	if i := strings.LastIndex(stem, "_"); i >= 0 {
		return stem[:i] + " " + stem[i+1:]
	}
	return stem
}

// Find returns the path of a robot by its name in Robocode. It looks in some folders, and then in
// Robocode's own. The version may be left out where there is only one.
func Find(name string, folders []string) (path string, err error) {
	install, err := jvm.Find()
	if err != nil {
		return "", err
	}
	folders = slices.Concat(folders, install.Robots)
	class, version, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(name, "*", "")), " ")
	version = strings.TrimSpace(version)
	for _, folder := range folders {
		paths := unpackaged(folder, class, version)
		if len(paths) == 0 && !strings.Contains(name, "*") {
			paths = packaged(folder, class, version)
		}
		if len(paths) > 1 {
			return "", fmt.Errorf("%s has several versions of %s; name one, as in %q", folder, class, jarName(strings.TrimSuffix(filepath.Base(paths[0]), ".jar")))
		} else if len(paths) == 1 {
			return paths[0], nil
		}
	}
	return "", Missing{[]string{name}, folders}
}

// ReadLatest reads a robot that [Find] found. It takes the source beside a class if any of the robot's
// sources was saved after it was compiled.
func ReadLatest(path string) (*Robot, error) {
	r, err := Read(path)
	source := sourceOf(path)
	if err != nil || source == "" || !slices.ContainsFunc(r.Inputs, isStale) {
		return r, err
	}
	return Read(source)
}

// sourceOf returns the path of the source beside a class file, or nothing.
func sourceOf(path string) string {
	stem, isClass := strings.CutSuffix(path, ".class")
	if _, err := os.Stat(stem + ".java"); !isClass || err != nil {
		return ""
	}
	return stem + ".java"
}

func isStale(class bot.File) bool {
	const copying = 2 * time.Second // files that were copied together differ by less
	saved, noSource := os.Stat(sourceOf(class.Path))
	compiled, err := os.Stat(class.Path)
	return noSource == nil && err == nil && saved.ModTime().Sub(compiled.ModTime()) > copying
}

func unpackaged(folder, class, version string) []string {
	stem := filepath.Join(folder, filepath.FromSlash(strings.ReplaceAll(class, ".", "/")))
	properties, _ := os.ReadFile(stem + ".properties")
	if version != "" && version != property(properties, "robot.version") {
		return nil
	}
	for _, ending := range []string{".class", ".java", ".team"} {
		if _, err := os.Stat(stem + ending); err == nil {
			return []string{stem + ending}
		}
	}
	return nil
}

func packaged(folder, class, version string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has no robots
	for _, entry := range entries {
		stem, isJar := strings.CutSuffix(entry.Name(), ".jar")
		name := jarName(stem)
		if isJar && (stem == class+"_"+version || version == "" && (stem == class || strings.HasPrefix(name, class+" "))) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
