package jvm

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Files is the contents of files, by paths with slashes.
type Files map[string][]byte

// Write puts the files under a folder.
func (f Files) Write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// CompileError is what the compiler printed. Its paths are those of the sources.
type CompileError string

func (e CompileError) Error() string { return string(e) }

// classes names each folder of classes in the cache. Robocode's own class loader takes only such a name.
const classes = "robocode.deflection"

// Compile returns the folder of classes for the main sources, and as many of the others as they need. Its name plus
// ".jar" is the same as a jar. The sources are UTF-8, in the folders of their packages, and are compiled only once.
func (in *Install) Compile(sources Files, main ...string) (dir string, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("robots need a cache folder: %w", err)
	}
	cache = filepath.Join(cache, "deflection")
	entry := filepath.Join(cache, in.digest(sources, main))
	dir = filepath.Join(entry, classes)
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return "", fmt.Errorf("robots need a cache folder: %w", err)
	}
	work, err := os.MkdirTemp(cache, "compiling-")
	if err != nil {
		return "", fmt.Errorf("robots need a cache folder: %w", err)
	}
	defer os.RemoveAll(work)
	if err := in.javac(work, sources, main); err != nil {
		return "", err
	}
	if err := pack(filepath.Join(work, "out", classes)); err != nil {
		return "", err
	}
	_ = os.Rename(filepath.Join(work, "out"), entry) // it fails if another process was first, which serves as well
	_, err = os.Stat(dir)
	return dir, err
}

// pack writes a jar of a folder beside it.
func pack(dir string) error {
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	if err := errors.Join(w.AddFS(os.DirFS(dir)), w.Close()); err != nil {
		return err
	}
	return os.WriteFile(dir+".jar", jar.Bytes(), 0o600)
}

func (in *Install) digest(sources Files, main []string) string {
	h := sha256.New()
	fmt.Fprintln(h, in.Javac, in.Version, in.ClassPath, main)
	if jar, err := os.Stat(in.ClassPath[0]); err == nil {
		fmt.Fprintln(h, jar.Size(), jar.ModTime().UnixNano())
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		fmt.Fprintf(h, "%q %q", name, sources[name])
	}
	return fmt.Sprintf("%.12x", h.Sum(nil))
}

func (in *Install) javac(work string, sources Files, main []string) error {
	out := filepath.Join(work, "out", classes)
	if err := os.MkdirAll(out, 0o700); err != nil {
		return err
	}
	if err := sources.Write(filepath.Join(work, "src")); err != nil {
		return err
	}
	javac := exec.Command(in.Javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en", // a quick start
		"-g", "-nowarn", "-proc:none", "-Xmaxerrs", "3", "-encoding", "UTF-8", "-XDstringConcat=inline",
		"-cp", JoinPaths(in.ClassPath), "-sourcepath", ".", "-d", out)
	for _, name := range main {
		javac.Args = append(javac.Args, "./"+name)
	}
	javac.Dir = filepath.Join(work, "src")
	text, err := javac.CombinedOutput()
	if err != nil && strings.Contains(string(text), "class file has wrong version") {
		return fmt.Errorf("the Robocode at %s was built for a newer Java than %d; set JAVA_HOME to the JDK that runs it", in.Home, in.Version)
	}
	if err != nil && len(text) > 0 {
		return CompileError(strings.TrimSpace(string(text)))
	}
	return err
}

// JoinPaths returns a class path as Java takes it.
func JoinPaths(paths []string) string { return strings.Join(paths, string(os.PathListSeparator)) }
