package robots

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"deflection/internal/robocode/jvm"
)

var (
	notCode     = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`)
	packageLine = regexp.MustCompile(`\bpackage\s+([\pL\pN_$.]+)`)
	starImport  = regexp.MustCompile(`\bimport\s+([\pL\pN_$.]+)\.\*`)
	dottedName  = regexp.MustCompile(`[\pL_$][\pL\pN_$.]*`)
	// place matches the start of a compiler's message.
	place = regexp.MustCompile(`(?m)^(?:\.[/\\])?(.+\.java):`)
)

// sourceTree gathers the sources that a robot may need. Paths within it have slashes.
type sourceTree struct {
	*Robot
	root, pkg, dir string // its top, and the robot's own package and folder
	sources        jvm.Files
	origins        map[string]string // the user's path of each name that has been tried
}

// readSource compiles a robot with the sources of its package tree.
func (r *Robot) readSource(install *jvm.Install, file string) error {
	text, err := r.readText(file)
	if err != nil {
		return err
	}
	t := &sourceTree{Robot: r, pkg: packageOf(text), dir: filepath.Dir(file), sources: jvm.Files{}, origins: map[string]string{}}
	t.root, _ = packageRoot(file, t.pkg)
	base := path.Join(t.pkg, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	t.add(base+".java", file, text)
	classes, err := install.Compile(t.sources, base+".java")
	if complaint := jvm.CompileError(""); errors.As(err, &complaint) {
		return t.located(complaint)
	} else if err != nil {
		return err
	}
	r.Class = strings.ReplaceAll(base, "/", ".")
	if err := r.gather(func(name string) ([]byte, error) { return fs.ReadFile(os.DirFS(classes), name) }); err != nil {
		return err
	}
	return r.readBeside(file)
}

// readText returns a source as UTF-8, without a byte-order mark. Old ones have Latin-1 in their comments.
func (r *Robot) readText(file string) ([]byte, error) {
	content, err := r.read(file)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	return bytes.ToValidUTF8(text, []byte("?")), err
}

func packageOf(source []byte) string {
	if match := packageLine.FindSubmatch(notCode.ReplaceAll(source, nil)); match != nil {
		return strings.ReplaceAll(string(match[1]), ".", "/")
	}
	return "."
}

// add takes a source, and each one that a name in it may stand for.
func (t *sourceTree) add(name, origin string, text []byte) {
	t.sources[name], t.origins[name] = text, origin
	code := notCode.ReplaceAllString(string(text), " ")
	packages := []string{path.Dir(name)}
	for _, match := range starImport.FindAllStringSubmatch(code, -1) {
		packages = append(packages, strings.ReplaceAll(match[1], ".", "/"))
	}
	for _, dotted := range dottedName.FindAllString(code, -1) {
		parts := strings.Split(dotted, ".")
		for _, pkg := range packages {
			t.try(path.Join(pkg, parts[0]) + ".java")
		}
		for i := 2; i <= len(parts); i++ {
			t.try(path.Join(parts[:i]...) + ".java")
		}
	}
}

func (t *sourceTree) try(name string) {
	if _, tried := t.origins[name]; tried {
		return
	}
	origin := filepath.Join(t.root, filepath.FromSlash(name))
	if path.Dir(name) == t.pkg {
		origin = filepath.Join(t.dir, path.Base(name))
	}
	t.origins[name] = origin
	if text, err := t.readText(origin); err == nil {
		t.add(name, origin, text)
	}
}

// located returns a compiler's messages with the user's own paths.
func (t *sourceTree) located(complaint jvm.CompileError) error {
	return jvm.CompileError(place.ReplaceAllStringFunc(string(complaint), func(match string) string {
		return t.origins[filepath.ToSlash(place.FindStringSubmatch(match)[1])] + ":"
	}))
}
