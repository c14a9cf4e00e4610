package scenarios

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"deflection/engine/bot"
	"deflection/internal/robocode"
	"deflection/internal/robocode/robots"
	"deflection/internal/spec"
)

// Choice is what a user asked for: a source, and what to change in it.
type Choice struct {
	Source        string   // a shipped scenario's name, or the path of a scenario, tape or record
	Guns          []string // specs that stand in for the scenario's [compare] lists
	Movers        []string
	Bots, Against []string // specs of whole bots, which stand in for them too
	Robots        []string // folders to look for robots in
	Power         string   // of the first bot
	Seed          *uint64
	Rounds        *int

	// The rest is for a [Stage].

	Shooter string   // of a tape or a record: an index or a name
	Starts  []string // each BOT=X,Y,HEADING, with the bot's index or name and the heading in degrees
	Compare bool     // unless there are Guns, the scenario's other [compare] guns are ghosts
}

// Scenario loads the chosen scenario and applies the changes.
func (ch Choice) Scenario(c *spec.Catalogue) (*Scenario, error) {
	file, err := ch.scenarioFile()
	if err != nil {
		return nil, err
	}
	if c, err = ch.Catalogue(c); err != nil {
		return nil, err
	}
	parse := Parse
	if robocode.IsContest(file.Path) {
		parse = ch.contest
	}
	s, err := parse(c, file)
	if err != nil {
		return nil, err
	}
	if len(ch.Guns) > 0 {
		if s.Guns, err = bindAll(nil, c.Gun, ch.Guns, ""); err != nil {
			return nil, fmt.Errorf("--gun: %w", err)
		}
	}
	if len(ch.Movers) > 0 {
		if s.Movers, err = bindAll(nil, c.Mover, ch.Movers, ""); err != nil {
			return nil, fmt.Errorf("--mover: %w", err)
		}
	}
	if err := ch.bindWholeBots(s, c); err != nil {
		return nil, err
	}
	if ch.Power != "" {
		if s.Powers, err = bindAll(nil, c.Power, []string{ch.Power}, ""); err != nil {
			return nil, fmt.Errorf("--power: %w", err)
		}
		s.Tanks[0].Power = s.Powers[0]
		s.SetTank(0, s.Tanks[0])
	}
	if ch.Seed != nil {
		s.Setup.Seed = *ch.Seed
	}
	if ch.Rounds != nil {
		s.Setup.Rounds = *ch.Rounds
		if s.Setup.Rounds < 1 || s.Setup.Rounds > MaxRounds {
			return nil, fmt.Errorf("--rounds must be from 1 to %d, not %d", MaxRounds, s.Setup.Rounds)
		}
	}
	return s, nil
}

// isShipped reports whether the source names a shipped scenario, and no file.
func (ch Choice) isShipped() bool {
	info, err := os.Stat(ch.Source)
	_, unknown := shippedFile(ch.Source)
	return unknown == nil && (err != nil || info.IsDir())
}

func (ch Choice) scenarioFile() (bot.File, error) {
	if ch.isShipped() {
		return shippedFile(ch.Source)
	}
	if robocode.Claims(ch.Source) {
		if _, _, err := (Choice{Source: ch.Source}).Duel(); err != nil {
			return bot.File{}, err
		}
		return bot.File{}, fmt.Errorf("%s is a tape or a record, not a scenario; to try guns on it, run: %s",
			ch.Source, Choice{Source: ch.Source, Guns: ch.Guns}.Command("score"))
	}
	if spec.IsScriptPath(ch.Source) {
		return bot.File{}, fmt.Errorf("%s is a script, not a scenario; give it with --gun or --mover", ch.Source)
	}
	if robots.IsPath(ch.Source) {
		return bot.File{}, fmt.Errorf("%s is a robot, not a scenario; give it with --bot or --against", ch.Source)
	}
	file, err := spec.ReadFile(ch.Source)
	if !errors.Is(err, fs.ErrNotExist) || filepath.Ext(ch.Source) != "" {
		return file, err
	}
	if _, missing := os.Stat(ch.Source + ".toml"); missing == nil {
		err = spec.Unknown("scenario", ch.Source, []string{ch.Source + ".toml"})
	} else if filepath.Base(ch.Source) == ch.Source {
		_, err = shippedFile(ch.Source)
	}
	return file, err
}
