package control

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"deflection/internal/robocode/robots"
	"deflection/internal/spec"
	"deflection/scenarios"
)

// fileKind is a kind of file that a menu offers from the working folder.
type fileKind struct {
	ending, help string
	holds        *regexp.Regexp // what such a file has in it, if its ending is not enough
}

var (
	gunScripts   = fileKind{".star", "A script in this folder", regexp.MustCompile(`(?m)^(def\s+aim\b|aim\s*=)`)}
	moverScripts = fileKind{".star", "A script in this folder", regexp.MustCompile(`(?m)^(def\s+move\b|move\s*=)`)}
	javaRobots   = fileKind{".java", "A robot in this folder", regexp.MustCompile(`(?s)\brobocode\b.*\bextends\b`)}
	jars         = fileKind{ending: ".jar", help: "A robot in this folder"}
	sourceFiles  = []fileKind{
		{".toml", "A scenario in this folder", regexp.MustCompile(`(?m)^\s*(\[\[\s*bot\s*]]|bot\s*=)`)},
		{ending: ".battle", help: "A Robocode battle in this folder"},
		{ending: ".rrc", help: "A RoboResearch challenge in this folder"},
	}
)

func localFiles(kinds ...fileKind) (offers []spec.Description) {
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		for _, kind := range kinds {
			if !entry.IsDir() && kind.matches(entry.Name()) {
				offers = append(offers, spec.Description{Name: entry.Name(), Help: kind.help})
			}
		}
	}
	return offers
}

func (k fileKind) matches(name string) bool {
	if !strings.EqualFold(filepath.Ext(name), k.ending) || strings.HasPrefix(name, ".") {
		return false
	}
	if k.holds == nil {
		return true
	}
	file, err := spec.ReadFile(name)
	return err == nil && k.holds.MatchString(file.Text)
}

// Guns returns the guns on offer: those in the working folder, and then the catalogue's.
func (s *Session) Guns() []spec.Description {
	guns, _ := s.Catalogue.Describe()
	return slices.Concat(localFiles(gunScripts, javaRobots, jars), guns, anyRobot())
}

// Movers does the same for movers.
func (s *Session) Movers() []spec.Description {
	_, movers := s.Catalogue.Describe()
	return slices.Concat(localFiles(moverScripts, javaRobots, jars), movers, anyRobot())
}

// Bots does the same for whole bots, and adds the robots that Robocode or the chosen folders have by name.
func (s *Session) Bots() []spec.Description {
	offers := append(localFiles(javaRobots, jars), spec.WholeBots()...)
	names, _ := robots.Names(s.Choice.Robots) // with no Robocode there are none
	for _, name := range names {
		offers = append(offers, spec.Description{Name: name, Help: "An installed robot"})
	}
	return offers
}

func anyRobot() []spec.Description {
	return slices.DeleteFunc(spec.WholeBots(), func(d spec.Description) bool { return d.Name != "robot" })
}

// GhostOffers returns the present ghosts, and then the guns that could be ghosts too.
func (s *Session) GhostOffers() (offers []spec.Description) {
	for _, ghost := range s.Ghosts() {
		offers = append(offers, spec.Description{Name: ghost, Help: "A ghost now. Pick it to remove it."})
	}
	guns, _ := s.Catalogue.Describe()
	for _, gun := range append(localFiles(gunScripts), guns...) {
		if gun.Name != "none" && !slices.ContainsFunc(s.Ghosts(), func(ghost string) bool { return ghost == gun.Name || NamesFile(ghost, gun.Name) }) {
			offers = append(offers, gun)
		}
	}
	return offers
}

// NamesFile reports whether a spec is the long form of a file's name, such as script("mine.star").
func NamesFile(text, name string) bool {
	v, err := spec.Parse(text)
	return err == nil && len(v.Args) > 0 && v.Args[0].Value.Text == name
}

// Powers returns the policies that choose a shot's power, beside a plain number.
func (s *Session) Powers() (offers []spec.Description) {
	for _, kind := range s.Catalogue.Powers {
		if kind.Name != "fixed" {
			offers = append(offers, spec.Description{Name: kind.Name, Help: kind.Help})
		}
	}
	return offers
}

// Seeds returns the seeds around the present one.
func (s *Session) Seeds() (offers []spec.Description) {
	for step := range uint64(8) {
		offers = append(offers, spec.Description{Name: fmt.Sprint(max(s.Stage.Seed, 3) - 2 + step)})
	}
	return offers
}

// Sources returns the scenarios on offer: the source that the session began with, those in the working folder,
// and the shipped ones.
func (s *Session) Sources() []spec.Description {
	sources := localFiles(sourceFiles...)
	for _, file := range scenarios.Shipped() {
		if scenario, err := scenarios.Parse(s.Catalogue, file); err == nil {
			sources = append(sources, spec.Description{Name: file.Path, Help: scenario.Description})
		}
	}
	if !slices.ContainsFunc(sources, func(d spec.Description) bool { return d.Name == s.opening.Source }) {
		sources = slices.Insert(sources, 0, spec.Description{Name: s.opening.Source, Help: "As opened from the command line"})
	}
	return sources
}
