// Package robots reads Robocode's robots into memory: from a jar, from source, or by name from a folder.
//
// Battles play that copy, so they never touch the user's files, and never see a later change to them.
package robots

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/magiconair/properties"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/robocode/classfile"
	"deflection/internal/robocode/jvm"
)

// Robot is a robot as it was read.
type Robot struct {
	battle.Robot
	Inputs []bot.File // the files that it was read from

	classes []*classfile.Class // those that it uses, with its own first
}

var errTeam = errors.New("it is a team, and only duels of single robots can be played")

// IsPath reports whether a text ends as the path of a robot does.
func IsPath(text string) bool {
	return slices.Contains([]string{".jar", ".java", ".class", ".team"}, strings.ToLower(filepath.Ext(text)))
}

// Read reads the robot at a path for which [IsPath] holds.
func Read(path string) (*Robot, error) {
	install, err := jvm.Find()
	if err != nil {
		return nil, err
	}
	r := &Robot{Robot: battle.Robot{Files: jvm.Files{}}}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".jar":
		err = r.readJar(path)
	case ".java":
		err = r.readSource(install, path)
	case ".class":
		err = r.readClasses(path)
	default:
		err = errTeam
	}
	if err == nil {
		err = r.check(install)
	}
	if err != nil && !strings.Contains(err.Error(), path) && !errors.As(err, new(jvm.CompileError)) {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return r, err
}

// base returns the path of the robot's class among its files, without an ending.
func (r *Robot) base() string { return strings.ReplaceAll(r.Class, ".", "/") }

// property returns one from a robot's .properties file, or nothing.
func property(file []byte, key string) string {
	all, err := (&properties.Loader{Encoding: properties.ISO_8859_1, DisableExpansion: true}).LoadBytes(file)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(all.GetString(key, ""))
}

// name gives the robot its name in Robocode, which marks one that is not packaged, but for the samples, with a star.
func (r *Robot) name(packaged bool) {
	r.Name = strings.TrimSpace(r.Class + " " + property(r.Files[r.base()+".properties"], "robot.version"))
	if !packaged && !strings.HasPrefix(r.Class, "sample") {
		r.Name += "*"
	}
}

// check refuses a class that is no robot, or that cannot play here.
func (r *Robot) check(install *jvm.Install) error {
	ancestors := r.ancestors()
	switch newest := slices.MaxFunc(r.classes, func(a, b *classfile.Class) int { return a.Java - b.Java }).Java; {
	case ancestors["robocode/BorderSentry"]:
		return fmt.Errorf("%s is a sentry, and only duels of ordinary robots can be played", r.Class)
	case r.classes[0].Abstract || !slices.ContainsFunc(slices.Collect(maps.Keys(ancestors)), isRobotType):
		return fmt.Errorf("%s is not a robot; name the class that extends Robot, AdvancedRobot or their like, and is not abstract", r.Class)
	case newest > install.Version:
		return fmt.Errorf("%s was compiled for Java %d, and %s is Java %d; set JAVA_HOME to a newer JDK", r.Class, newest, install.Java, install.Version)
	default:
		return nil
	}
}

func isRobotType(name string) bool {
	return strings.HasPrefix(name, "robocode/") && strings.HasSuffix(name, "Robot")
}

// ancestors returns all that the robot's class extends or implements, as far as its own classes tell.
func (r *Robot) ancestors() map[string]bool {
	found := map[string]bool{r.classes[0].Name: true}
	for known := 0; known < len(found); {
		known = len(found)
		for _, class := range r.classes {
			for _, name := range class.Supertypes {
				if found[class.Name] {
					found[name] = true
				}
			}
		}
	}
	return found
}
