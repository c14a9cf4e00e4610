package robocode

import (
	"fmt"
	"path/filepath"
	"strings"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
)

// Contest is the duels that one of Robocode's battle files, or of RoboRunner's test beds, asks for.
type Contest struct {
	Title     string
	Arena     engine.Arena
	Rounds    int
	HideNames bool
	Starts    [2]battle.Start
	Scoring   Scoring

	First     string // the robot under test; a test bed has none
	Opponents []Opponent
	Caveat    string // about lines that count for less than they seem to
}

// Opponent is a robot, by its name in Robocode.
type Opponent struct {
	Name  string
	Group string // empty for one that is in none
}

// Scoring is how a test bed scores a battle, by RoboRunner's name for it.
type Scoring string

// The scorings. RoboRunner also calls the last one ENERGY_CONSERVED.
const (
	PercentScore      Scoring = "PERCENT_SCORE"
	SurvivalFirsts    Scoring = "SURVIVAL_FIRSTS"
	SurvivalScore     Scoring = "SURVIVAL_SCORE"
	BulletDamage      Scoring = "BULLET_DAMAGE"
	MovementChallenge Scoring = "MOVEMENT_CHALLENGE"
)

// IsContest reports whether a path ends as that of a battle file or a test bed does.
func IsContest(path string) bool {
	return IsTestBed(path) || strings.EqualFold(filepath.Ext(path), ".battle")
}

// IsTestBed reports whether a path ends as that of a test bed does.
func IsTestBed(path string) bool { return strings.EqualFold(filepath.Ext(path), ".rrc") }

// RobotFolder returns where the robots of such a file usually are: RoboRunner's bots, or Robocode's robots.
func RobotFolder(path string) string {
	if IsTestBed(path) {
		return filepath.Join(filepath.Dir(path), "bots")
	}
	return filepath.Join(filepath.Dir(path), "..", "robots")
}

// ParseContest reads a battle file or a test bed. Errors name the file.
func ParseContest(file bot.File) (*Contest, error) {
	c := &Contest{Arena: engine.DefaultArena(), Scoring: PercentScore}
	parse := c.parseBattle
	if IsTestBed(file.Path) {
		parse = c.parseTestBed
	}
	err := parse(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(file.Text))
	if err == nil {
		err = c.Arena.Check()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Path, err)
	}
	return c, nil
}

// robotNames returns those in a list with commas.
func robotNames(list string) (names []string) {
	for name := range strings.SplitSeq(list, ",") {
		if words := strings.Fields(name); len(words) > 0 {
			names = append(names, strings.Join(words, " "))
		}
	}
	return names
}

func meleeError(robots int) error {
	return fmt.Errorf("this is a melee of %d robots, and only duels can be played", robots)
}
