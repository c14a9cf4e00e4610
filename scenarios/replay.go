package scenarios

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/record"
	"deflection/internal/robocode"
	"deflection/internal/spec"
)

// isRecording reports whether the source is a tape or a record. A pipe cannot be looked into and then
// read, so it is taken for one.
func (ch Choice) isRecording() bool {
	info, err := os.Stat(ch.Source)
	return err == nil && info.Mode()&os.ModeNamedPipe != 0 || robocode.Claims(ch.Source)
}

// Duel reads the chosen tape or record to try guns on, and returns it with the shooter, who has none yet.
func (ch Choice) Duel() (*record.Recording, record.Ghosts, error) {
	r, ghosts, err := ch.recording()
	if err == nil && !r.IsDuel() {
		return nil, ghosts, fmt.Errorf("%s: %w", ch.Source, record.ErrMelee)
	}
	return r, ghosts, err
}

// recording is Duel for any number of bots.
func (ch Choice) recording() (r *record.Recording, g record.Ghosts, err error) {
	if len(ch.Movers)+len(ch.Bots)+len(ch.Against) > 0 || ch.Power != "" {
		return nil, g, errors.New("--mover, --bot, --against and --power cannot change a tape or a record; only --gun can, which adds ghosts")
	}
	if r, err = robocode.Read(ch.Source); err != nil {
		return nil, g, err
	}
	if ch.Rounds != nil {
		if r, err = r.First(*ch.Rounds); err != nil {
			return nil, g, fmt.Errorf("%s: --%w", ch.Source, err)
		}
	}
	if g.Shooter, err = r.Shooter(ch.Shooter); err != nil {
		return nil, g, fmt.Errorf("%s: --shooter: %w", ch.Source, err)
	}
	g.Seed = 1
	if ch.Seed != nil {
		g.Seed = *ch.Seed
	}
	return r, g, nil
}

// replay stages a tape or a record, in which all the chosen guns are ghosts.
func (ch Choice) replay(c *spec.Catalogue, number int) (*Stage, error) {
	if number != 1 {
		return nil, errors.New("--battle: a tape or a record holds one battle")
	}
	if len(ch.Starts) > 0 {
		return nil, errors.New("--start cannot change a tape or a record")
	}
	guns, err := ch.Ghosts(c)
	if err != nil {
		return nil, err
	}
	read := ch.recording
	if len(guns) > 0 {
		read = ch.Duel
	}
	r, ghosts, err := read()
	if err != nil {
		return nil, err
	}
	ghosts.Guns = guns
	stage := &Stage{
		Title: filepath.Base(ch.Source), Arena: r.Arena, Rounds: r.Rounds(), Shooter: ghosts.Shooter,
		Start: func() (battle.Match, error) { return r.Replay(ghosts) },
	}
	for i, name := range r.Names {
		var crew battle.Crew
		if i == ghosts.Shooter {
			crew.Ghosts = guns
		}
		stage.add(name, crew, nil)
	}
	return stage, nil
}

// Ghosts binds the chosen guns, to be tried on a tape or a record.
func (ch Choice) Ghosts(c *spec.Catalogue) ([]bot.Recipe[bot.Gun], error) {
	guns, err := bindAll(nil, c.Gun, ch.Guns, "")
	if err != nil {
		return nil, fmt.Errorf("--gun: %w", err)
	}
	var ghosts []bot.Recipe[bot.Gun]
	for _, gun := range guns {
		if err := checkGhost(gun); err != nil {
			return nil, err
		}
		ghosts = append(ghosts, gun.Recipe)
	}
	return ghosts, nil
}

func checkGhost(gun spec.Bound[bot.Gun]) error {
	if gun.Robot != nil {
		return errRobotGhost
	}
	if gun.Unarmed {
		return fmt.Errorf("--gun: %s never fires, so it has no shots to try", gun.Name)
	}
	return nil
}
