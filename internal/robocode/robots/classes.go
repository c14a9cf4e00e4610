package robots

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"deflection/engine/bot"
	"deflection/internal/robocode/classfile"
)

// maxSize is the limit on all of a robot's files, unpacked.
const maxSize = 64 << 20

var errTooLarge = errors.New("it is larger than the limit of 64 MiB for a robot's files")

// read returns a file of the user's, and notes it as an input.
func (r *Robot) read(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSize {
		return nil, errTooLarge
	}
	content, err := os.ReadFile(path)
	if err == nil {
		r.Inputs = append(r.Inputs, bot.File{Path: path, Text: string(content)})
	}
	return content, err
}

// readClasses reads a robot from a tree of class files, given that of its own class.
func (r *Robot) readClasses(file string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	class, err := classfile.Parse(content)
	if err != nil {
		return err
	}
	r.Class = strings.ReplaceAll(class.Name, "/", ".")
	root, inTree := packageRoot(file, path.Dir(class.Name))
	if !inTree {
		return fmt.Errorf("the class %s must be in a folder %s", r.Class, path.Dir(class.Name))
	}
	if err := r.gather(func(name string) ([]byte, error) { return r.read(filepath.Join(root, filepath.FromSlash(name))) }); err != nil {
		return err
	}
	return r.readBeside(file)
}

// packageRoot returns the top of the tree that a file of a package lies in. If its folder is not named
// after the package, that is the folder itself.
func packageRoot(file, pkg string) (root string, inTree bool) {
	dir := filepath.Dir(file)
	if pkg == "." {
		return dir, true
	}
	absolute, _ := filepath.Abs(dir)
	if !strings.HasSuffix(filepath.ToSlash(absolute), "/"+pkg) {
		return dir, false
	}
	return filepath.Join(dir, strings.Repeat("../", strings.Count(pkg, "/")+1)), true
}

// typeName matches a class's name, alone or in a signature.
var typeName = regexp.MustCompile(`^[\pL\pN_$./]+$|L([\pL\pN_$/]+)[;<]`)

// gather takes the robot's class, and every class of the same tree that it names, directly or not.
func (r *Robot) gather(read func(name string) ([]byte, error)) error {
	queue, seen := []string{r.base()}, map[string]bool{r.base(): true}
	for ; len(queue) > 0; queue = queue[1:] {
		file := queue[0] + ".class"
		content, err := read(file)
		if err != nil && len(r.classes) == 0 {
			return fmt.Errorf("it has no class %s", r.Class)
		} else if err != nil {
			continue // it is Java's or Robocode's, or no class at all
		}
		class, err := classfile.Parse(content)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		if class.Name != queue[0] && len(r.classes) > 0 {
			continue // a file system that ignores letter case took a variable's name for a class's
		}
		r.Files[file], r.classes = content, append(r.classes, class)
		for _, text := range class.Texts {
			for _, match := range typeName.FindAllStringSubmatch(text, -1) {
				for _, name := range match {
					name = strings.ReplaceAll(name, ".", "/")
					if !seen[name] && fs.ValidPath(name) {
						queue, seen[name] = append(queue, name), true
					}
				}
			}
		}
	}
	return nil
}

// readBeside takes the properties and the data folder that may lie beside the robot's class or source.
func (r *Robot) readBeside(file string) error {
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	if content, err := r.read(stem + ".properties"); err == nil {
		r.Files[r.base()+".properties"] = content
	}
	r.name(false)
	entries, _ := os.ReadDir(stem + ".data") // most robots have none
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		content, err := r.read(filepath.Join(stem+".data", entry.Name()))
		if err != nil {
			return err
		}
		r.Files[r.base()+".data/"+entry.Name()] = content
	}
	return nil
}
