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
	// Gun is the first bot's and Mover the second's, as specs for a command line. A replay has neither.
	Gun, Mover string
	// Files lists the paths of the scenario and the scripts that the match was made from.
	Files []string
	// Start returns the match at round 1, tick 0. It plays the same every time, whatever has become of the files.
	Start func() (battle.Match, error)
}

// Bot describes a bot. Only a live one has a gun and a mover.
type Bot struct {
	Name, Gun, Mover string
	Ghosts           []string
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
		setup.Bots[0].Gun, setup.Bots[0].Ghosts = s.Guns[0], s.Guns[1:]
	}
	if len(ch.Movers) > 0 {
		setup.Bots[1].Mover = s.Movers[0]
	}
	stage := &Stage{
		Title: s.Name, Arena: setup.Arena, Rounds: setup.Rounds,
		Gun: commandSpec(s, setup.Bots[0].Gun), Mover: commandSpec(s, setup.Bots[1].Mover),
		Start: func() (battle.Match, error) { return battle.New(setup, number) },
	}
	if !ch.isShipped() {
		stage.Files = []string{s.File.Path}
	}
	for _, e := range setup.Bots {
		stage.cast(e.Name, e.Crew)
	}
	return stage, nil
}

func (s *Stage) cast(name string, crew battle.Crew) {
	player := Bot{Name: name, Gun: crew.Gun.Name, Mover: crew.Mover.Name}
	s.watch(crew.Gun.Files)
	s.watch(crew.Mover.Files)
	for _, ghost := range crew.Ghosts {
		player.Ghosts = append(player.Ghosts, ghost.Name)
		s.watch(ghost.Files)
	}
	s.Cast = append(s.Cast, player)
}

func (s *Stage) watch(files []bot.File) {
	for _, file := range files {
		if !slices.Contains(s.Files, file.Path) {
			s.Files = append(s.Files, file.Path)
		}
	}
}
