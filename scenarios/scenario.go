// Package scenarios holds the shipped scenarios, the loader of scenario files, and the catalogue of
// built-in guns and movers. It turns what a user chose, a [Choice], into something to run.
package scenarios

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strconv"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/guns"
	"deflection/internal/experiment"
	"deflection/internal/spec"
)

// MaxRounds is the limit on a battle's length.
const MaxRounds = 100_000

// Scenario is a duel, and the guns and movers to compare in it.
type Scenario struct {
	Name, Description string
	Setup             battle.Setup
	// Guns stand in turn as the first bot's gun, and Movers as the second bot's mover. Either may be empty.
	Guns   []bot.Recipe[bot.Gun]
	Movers []bot.Recipe[bot.Mover]
	// Plan is how a batch compares them, unless its flags say otherwise.
	Plan experiment.Plan
	// File is the scenario's own text. A shipped one has its name for a path.
	File bot.File
}

// Parse reads a scenario. Errors name the file and line.
func Parse(c *spec.Catalogue, file bot.File) (*Scenario, error) {
	root, err := parseDocument(file, "description", "rounds", "seed", "arena", "bot", "compare")
	if err != nil {
		return nil, err
	}
	s := &Scenario{Name: file.Path, Description: root.text("description", ""), File: file}
	s.Setup = battle.Setup{
		Arena:  readArena(root.table("arena", "width", "height", "gun_cooling", "inactivity_ticks")),
		Rounds: root.whole("rounds", 35, 1, MaxRounds),
		Seed:   uint64(root.whole("seed", 1, 0, math.MaxInt)),
	}
	dir := filepath.Dir(file.Path)
	bots := root.tables("bot", "name", "mover", "gun", "power", "x", "y", "heading")
	if len(bots) != len(s.Setup.Bots) {
		root.fail("bot", fmt.Errorf("a scenario needs exactly two [[bot]] tables, and this one has %d", len(bots)))
		return nil, root.err
	}
	for i, t := range bots {
		s.Setup.Bots[i] = readBot(t, c, dir, &s.Setup.Arena)
		s.Setup.Bots[i].Name = t.text("name", [...]string{"shooter", "target"}[i])
	}
	if s.Setup.StartsOverlap() {
		bots[1].fail("x", errors.New("the two bots' starts overlap; they must be at least 36 apart in x or in y"))
	}
	s.readCompare(root, c, dir)
	if root.err != nil {
		return nil, root.err
	}
	return s, nil
}

func readArena(t table) engine.Arena {
	standard := engine.DefaultArena()
	return engine.Arena{
		Width:           t.number("width", standard.Width, engine.MinSide, engine.MaxSide),
		Height:          t.number("height", standard.Height, engine.MinSide, engine.MaxSide),
		GunCooling:      t.number("gun_cooling", standard.GunCooling, engine.MinGunCooling, engine.MaxGunCooling),
		InactivityTicks: t.whole("inactivity_ticks", standard.InactivityTicks, 0, engine.MaxInactivityTicks),
	}
}

func readBot(t table, c *spec.Catalogue, dir string, a *engine.Arena) (e battle.Entrant) {
	var err error
	e.Mover, err = bindOne(c.Mover, t.text("mover", "still"), dir)
	t.fail("mover", err)
	e.Gun, err = bindOne(c.Gun, t.text("gun", "none"), dir)
	t.fail("gun", err)
	e.Power = guns.FixedPower(engine.MaxPower)
	if power, given := t.values["power"]; given {
		e.Power, err = parsePower(fmt.Sprint(power))
		t.fail("power", err)
	}
	e.Start = battle.Start{
		X:       t.optional("x", engine.HalfBot, a.Width-engine.HalfBot),
		Y:       t.optional("y", engine.HalfBot, a.Height-engine.HalfBot),
		Heading: t.optional("heading", -360, 360),
	}
	if heading := e.Start.Heading; heading != nil {
		*heading = geom.Radians(*heading)
	}
	return e
}

func parsePower(text string) (bot.PowerPolicy, error) {
	if spec.Fold(text) == "auto" {
		return guns.AutoPower{}, nil
	}
	power, err := strconv.ParseFloat(text, 64)
	if err != nil || !(power >= engine.MinPower && power <= engine.MaxPower) {
		return nil, fmt.Errorf(`power must be a number from 0.1 to 3, or "auto", not %.40s`, text)
	}
	return guns.FixedPower(power), nil
}
