package scenarios

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"deflection/internal/robocode"
	"deflection/internal/spec"
)

// Catalogue returns c with the chosen folders of robots, and the one beside a battle file or a test bed.
func (ch Choice) Catalogue(c *spec.Catalogue) (*spec.Catalogue, error) {
	for _, folder := range ch.Robots {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("--robots: there is no folder %s", folder)
		}
	}
	wider := *c
	wider.RobotFolders = slices.Concat(ch.Robots, c.RobotFolders)
	usual := robocode.RobotFolder(ch.Source)
	if _, err := os.Stat(usual); err == nil && robocode.IsContest(ch.Source) {
		wider.RobotFolders = append(wider.RobotFolders, usual)
	}
	return &wider, nil
}

// bindWholeBots applies --bot and --against. Each side keeps the list that was chosen for it: of whole bots, or of parts.
func (ch Choice) bindWholeBots(s *Scenario, c *spec.Catalogue) (err error) {
	if len(ch.Against) > 0 && len(ch.Movers) > 0 {
		return errors.New("--against is the whole second bot, so it cannot go with --mover; tank(mover=...) makes a whole bot of a mover")
	}
	if len(ch.Bots) > 0 && ch.Power != "" {
		return errors.New("--bot is the whole first bot, so it cannot go with --power; a tank(...) takes power=")
	}
	if len(ch.Guns)+len(ch.Bots) > 0 {
		if s.Bots, err = bindAll(nil, c.Tank, ch.Bots, ""); err != nil {
			return fmt.Errorf("--bot: %w", err)
		}
	}
	if len(ch.Movers)+len(ch.Against) > 0 {
		if s.Against, err = bindAll(nil, c.Tank, ch.Against, ""); err != nil {
			return fmt.Errorf("--against: %w", err)
		}
	}
	return nil
}
