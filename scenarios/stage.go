package scenarios

import (
	"errors"
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/robocode/host"
	"deflection/internal/spec"
)

// Stage is one match, ready to be watched, traced or drawn, as often as need be.
type Stage struct {
	Title string
	// Question is the description of a scenario with a [compare] table, if the match is one that it compares.
	Question string
	Seed     uint64
	Arena    engine.Arena
	Rounds   int
	Cast     []Bot
	// Shooter is the bot whose gun is under study, and whom the ghosts ride with.
	Shooter int
	// Tanks has the specs of both bots, and is empty in a replay.
	Tanks []spec.Tank
	// Files lists the paths of the scenario and the scripts that the match was made from.
	Files []string
	// Start returns the match at round 1, tick 0. It plays the same every time, whatever has become of the files.
	Start func() (battle.Match, error)

	robots host.Recorder
}

// Close ends the stage's robots, if it has any. No match of theirs can be played afterwards.
func (s *Stage) Close() { s.robots.Close() }

var errRobotGhost = errors.New("--gun: a robot picks its own shots, so it cannot aim those of another gun")

// Bot describes a bot. Only a live one has a gun and a mover.
type Bot struct {
	Name, Gun, Mover string
	Ghosts           []string
	Unarmed          bool
	Robot            bool // one aims its shots
	Prints           bool // it runs code of the user's, whose printed lines belong in a log
}

// Stage returns one battle of the choice; battles count from 1. Of the chosen guns the first fires, and
// the rest ride along as ghosts. In a tape or a record, and beside a whole first bot, every chosen gun is a ghost.
func (ch Choice) Stage(c *spec.Catalogue, number int) (*Stage, error) {
	if ch.isRecording() {
		return ch.replay(c, number)
	}
	s, err := ch.Scenario(c)
	switch {
	case err != nil:
		return nil, err
	case ch.Shooter != "":
		return nil, errors.New("--shooter is for a tape or a record; in a scenario, the first bot is the shooter")
	case number < 1:
		return nil, fmt.Errorf("--battle counts from 1, so it cannot be %d", number)
	case len(ch.Movers) > 0 && len(s.Movers) > 1:
		return nil, errors.New("--mover: one match has one mover; sim batch compares several")
	case ch.Power != "" && len(s.Powers) > 1:
		return nil, errors.New("--power: one match has one power; sim batch compares several")
	case len(ch.Bots) > 0 && len(s.Bots) > 1 || len(ch.Against) > 0 && len(s.Against) > 1:
		return nil, errors.New("one match has one --bot and one --against; sim batch compares several")
	}
	if err := ch.cast(s); err != nil {
		return nil, err
	}
	setup := &s.Setup
	if err := place(setup, ch.Starts); err != nil {
		return nil, fmt.Errorf("--start: %w", err)
	}
	stage := &Stage{
		Title: s.Name, Seed: setup.Seed, Arena: setup.Arena, Rounds: setup.Rounds, Tanks: s.Tanks[:],
		Start: func() (battle.Match, error) { return battle.New(setup, number) },
	}
	setup.Host = &stage.robots
	if s.asks(s.Tanks[0].Gun.Spec, s.Tanks[1].Mover.Spec) && len(ch.Bots)+len(ch.Against) == 0 {
		stage.Question = s.Description
	}
	if !ch.isShipped() {
		stage.Files = []string{s.File.Path}
	}
	for i, tank := range s.Tanks {
		stage.add(setup.Bots[i].Name, setup.Bots[i].Crew, tank.Files())
		stage.Cast[i].Robot = tank.Gun.Robot != nil
	}
	return stage, nil
}

// cast puts the chosen bots, gun, mover and ghosts into a scenario's own duel.
func (ch Choice) cast(s *Scenario) error {
	var ghosts []spec.Bound[bot.Gun]
	if len(ch.Guns) > 0 {
		ghosts = s.Guns
	}
	switch {
	case len(ch.Bots) > 0:
		s.Tanks[0] = s.Bots[0]
	case len(ghosts) > 0:
		s.Tanks[0].Gun, ghosts = ghosts[0], ghosts[1:]
	case ch.Compare && len(ch.Against) == 0:
		ghosts = s.otherGuns()
	}
	if len(ch.Against) > 0 {
		s.Tanks[1] = s.Against[0]
	} else if len(ch.Movers) > 0 {
		s.Tanks[1].Mover = s.Movers[0]
	}
	if ch.Power != "" && s.Tanks[0].Gun.Robot != nil {
		return fmt.Errorf("--power: %w", spec.ErrRobotPower)
	}
	for _, ghost := range ghosts {
		if ghost.Robot != nil {
			return errRobotGhost
		}
		ghost.Name = ghost.Spec.String() // with its paths as a command line takes them
		s.Setup.Bots[0].Ghosts = append(s.Setup.Bots[0].Ghosts, ghost.Recipe)
	}
	for i, tank := range s.Tanks {
		s.SetTank(i, tank)
	}
	if len(ch.Bots)+len(ch.Against) > 0 {
		s.nameRobots()
	}
	return nil
}

// add puts a bot in the cast, with the files that its tank was made from.
func (s *Stage) add(name string, crew battle.Crew, files []bot.File) {
	b := Bot{Name: name, Gun: crew.Gun.Name, Mover: crew.Mover.Name, Unarmed: crew.Gun.Unarmed}
	for _, ghost := range crew.Ghosts {
		b.Ghosts = append(b.Ghosts, ghost.Name)
		files = append(files, ghost.Files...)
	}
	b.Prints = len(files) > 0
	s.Cast = append(s.Cast, b)
	for _, file := range files {
		if !slices.Contains(s.Files, file.Path) {
			s.Files = append(s.Files, file.Path)
		}
	}
}
