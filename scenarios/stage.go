package scenarios

import (
	"errors"
	"fmt"
	"slices"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/spec"
)

// Stage is one match, ready to be watched, traced or drawn, as often as need be.
type Stage struct {
	Title  string
	Arena  engine.Arena
	Rounds int
	Cast   []Bot
	// Shooter is the bot whose gun is under study, and whom the ghosts ride with.
	Shooter int
	// Tanks has the specs of both bots, and is empty in a replay.
	Tanks []spec.Tank
	// Files lists the paths of the scenario and the scripts that the match was made from.
	Files []string
	// Start returns the match at round 1, tick 0. It plays the same every time, whatever has become of the files.
	Start func() (battle.Match, error)
}

// Bot describes a bot. Only a live one has a gun and a mover.
type Bot struct {
	Name, Gun, Mover string
	Ghosts           []string
	Unarmed          bool
	Prints           bool // it runs code of the user's, whose printed lines belong in a log
}

// Stage returns one battle of the choice; battles count from 1. Of the chosen guns the first fires, and
// the rest ride along as ghosts. The scenario's [compare] lists are for batches, and play no part. In a
// tape or a record, every chosen gun is a ghost.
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
	}
	setup := &s.Setup
	if len(ch.Guns) > 0 {
		s.Tanks[0].Gun = s.Guns[0]
		for _, ghost := range s.Guns[1:] {
			setup.Bots[0].Ghosts = append(setup.Bots[0].Ghosts, ghost.Recipe)
		}
	}
	if len(ch.Movers) > 0 {
		s.Tanks[1].Mover = s.Movers[0]
	}
	stage := &Stage{
		Title: s.Name, Arena: setup.Arena, Rounds: setup.Rounds, Tanks: s.Tanks[:],
		Start: func() (battle.Match, error) { return battle.New(setup, number) },
	}
	if !ch.isShipped() {
		stage.Files = []string{s.File.Path}
	}
	for i, tank := range s.Tanks {
		s.SetTank(i, tank)
		stage.add(setup.Bots[i].Name, setup.Bots[i].Crew, tank.Files())
	}
	return stage, nil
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
