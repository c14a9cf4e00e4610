// Package scenarios holds the shipped scenarios, the loader of scenario files, and the catalogue of
// built-in guns and movers. It turns what a user chose, a [Choice], into something to run.
package scenarios

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/internal/experiment"
	"deflection/internal/robocode/host"
	"deflection/internal/spec"
)

// MaxRounds is the limit on a battle's length.
const MaxRounds = 100_000

var defaultNames = [...]string{"shooter", "target"}

// Scenario is a duel, and the guns and movers to compare in it.
type Scenario struct {
	Name, Description string
	Setup             battle.Setup
	Tanks             [2]spec.Tank // the specs of the setup's bots; change both with SetTank
	// Guns stand in turn as the first bot's gun, and Movers as the second bot's mover. Either may be empty.
	Guns   []spec.Bound[bot.Gun]
	Movers []spec.Bound[bot.Mover]
	// Bots and Against stand in turn as the whole first and second bot, in place of those lists.
	Bots, Against []spec.Tank
	// Powers, if there are any, are each tried with each gun.
	Powers []spec.Bound[bot.PowerPolicy]
	Groups []string // of a test bed that has any: the name of that of each of Against, or nothing
	// Plan is how a batch compares them, unless its flags say otherwise. What the scenario leaves open is zero.
	Plan experiment.Plan
	// File is the scenario's own text. A shipped one has its name for a path.
	File bot.File

	compared []string            // the names of the kinds that the file compares, and of the gun and the mover that they stand in for
	written  map[string][]string // the lists of [compare] by their keys, as they are written
	caveat   string              // about how the file was read, for the results
}

// Parse reads a scenario. Errors name the file and line.
func Parse(c *spec.Catalogue, file bot.File) (*Scenario, error) {
	root, err := parseDocument(file, "description", "rounds", "seed", "arena", "bot", "compare")
	if err != nil {
		return nil, err
	}
	s := &Scenario{Name: file.Path, Description: root.text("description", ""), File: file}
	arena := root.table("arena", "width", "height", "gun_cooling", "inactivity_ticks", "turn_order")
	order, err := Pick("turn_order", arena.text("turn_order", ""), []string{"shuffled", "fixed"})
	arena.fail("turn_order", err)
	s.Setup = battle.Setup{
		Arena: readArena(arena), FixedOrder: order == "fixed", Host: host.Live{},
		Rounds: root.whole("rounds", 35, 1, MaxRounds),
		Seed:   uint64(root.whole("seed", 1, 0, math.MaxInt)),
	}
	dir := filepath.Dir(file.Path)
	bots := root.tables("bot", "name", "robot", "mover", "gun", "power", "x", "y", "heading")
	if len(bots) != len(s.Setup.Bots) {
		root.fail("bot", fmt.Errorf("a scenario needs exactly two [[bot]] tables, and this one has %d", len(bots)))
		return nil, root.err
	}
	for i, t := range bots {
		s.Setup.Bots[i].Name = defaultNames[i]
		s.Setup.Bots[i].Start = readStart(t, &s.Setup.Arena)
		s.Tanks[i] = readTank(t, c, dir)
	}
	if s.Setup.StartsOverlap() {
		bots[1].fail("x", errors.New("the two bots' starts overlap; they must be at least 36 apart in x or in y"))
	}
	s.readCompare(root, c, dir)
	s.compared = s.comparedKinds()
	if root.err != nil {
		return nil, root.err
	}
	for i, tank := range s.Tanks {
		s.SetTank(i, tank)
	}
	s.nameRobots()
	for i, t := range bots {
		s.Setup.Bots[i].Name = t.text("name", s.Setup.Bots[i].Name)
	}
	return s, root.err
}

// Entrant returns a tank with the name and the start of one of the scenario's bots.
func (s *Scenario) Entrant(side int, t spec.Tank) battle.Entrant {
	e := s.Setup.Bots[side]
	e.Gun, e.Mover = t.Gun.Recipe, t.Mover.Recipe
	e.Gunner, e.Driver = t.Gun.Robot, t.Mover.Robot
	e.Power, e.Policy = nil, t.Power.Recipe
	if len(t.Power.Files) == 0 { // a script always has memory
		policy := t.Power.New()
		if _, learns := policy.(bot.Learner); !learns {
			e.Power, e.Policy = policy, bot.Recipe[bot.PowerPolicy]{}
		}
	}
	return e
}

// SetTank puts a tank in the place of one of the scenario's bots.
func (s *Scenario) SetTank(side int, t spec.Tank) {
	s.Tanks[side], s.Setup.Bots[side] = t, s.Entrant(side, t)
}

// nameRobots names each bot that is a robot after its class, and numbers two of one name.
func (s *Scenario) nameRobots() {
	bots := &s.Setup.Bots
	for i := range bots {
		if s.Tanks[i].IsRobot() {
			class := s.Tanks[i].Gun.Robot.Class
			bots[i].Name = class[strings.LastIndex(class, ".")+1:]
		}
	}
	if bots[0].Name == bots[1].Name && s.Tanks[0].IsRobot() {
		bots[0].Name, bots[1].Name = bots[0].Name+" (1)", bots[1].Name+" (2)"
	}
}

func readArena(t table) engine.Arena {
	usual := engine.DefaultArena()
	return engine.Arena{
		Width:           t.number("width", usual.Width, engine.MinSide, engine.MaxSide),
		Height:          t.number("height", usual.Height, engine.MinSide, engine.MaxSide),
		GunCooling:      t.number("gun_cooling", usual.GunCooling, engine.MinGunCooling, engine.MaxGunCooling),
		InactivityTicks: t.whole("inactivity_ticks", usual.InactivityTicks, 0, engine.MaxInactivityTicks),
	}
}

func readTank(t table, c *spec.Catalogue, dir string) (tank spec.Tank) {
	var err error
	if t.values["robot"] != nil {
		return readRobot(t, c, dir)
	}
	tank.Mover, err = bindOne(c.Mover, t.text("mover", "still"), dir)
	t.fail("mover", err)
	tank.Gun, err = bindOne(c.Gun, t.text("gun", "none"), dir)
	t.fail("gun", err)
	power := "3"
	if given, ok := t.values["power"]; ok {
		power = fmt.Sprint(given) // a number or a text
	}
	tank.Power, err = bindOne(c.Power, power, dir)
	t.fail("power", err)
	if t.values["power"] != nil && tank.Gun.Robot != nil {
		t.fail("power", spec.ErrRobotPower)
	}
	return tank
}

func readRobot(t table, c *spec.Catalogue, dir string) spec.Tank {
	for _, key := range []string{"gun", "mover", "power"} {
		if t.values[key] != nil {
			t.fail(key, fmt.Errorf("robot is the whole bot, so it takes no %s; for a part of one, name the robot as the gun or the mover", key))
		}
	}
	tank, err := bindOne(c.Tank, t.text("robot", ""), dir)
	t.fail("robot", err)
	return tank
}

func readStart(t table, a *engine.Arena) battle.Start {
	start := battle.Start{
		X:       t.optional("x", engine.HalfBot, a.Width-engine.HalfBot),
		Y:       t.optional("y", engine.HalfBot, a.Height-engine.HalfBot),
		Heading: t.optional("heading", -360, 360),
	}
	if start.Heading != nil {
		*start.Heading = geom.Radians(*start.Heading)
	}
	return start
}
