package robocode

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/magiconair/properties"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/geom"
)

// parseBattle reads a .battle file, which is Java properties. What it leaves out is as in Robocode.
func (c *Contest) parseBattle(text string) error {
	all, err := (&properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}).LoadBytes([]byte(text))
	if err != nil {
		return err
	}
	get := func(key string) string { return strings.TrimSpace(all.GetString("robocode."+key, "")) }
	number := func(key string, byDefault float64, whole bool) float64 {
		x, bad := strconv.ParseFloat(cmp.Or(get(key), fmt.Sprint(byDefault)), 64)
		if bad != nil || whole && x != math.Trunc(x) || !(math.Abs(x) < 1e15) {
			err = cmp.Or(err, fmt.Errorf("robocode.%s must be a number such as %v, not %.40q", key, byDefault, get(key)))
		}
		return x
	}
	c.Arena = engine.Arena{
		Width:           number("battleField.width", c.Arena.Width, true),
		Height:          number("battleField.height", c.Arena.Height, true),
		GunCooling:      number("battle.gunCoolingRate", c.Arena.GunCooling, false),
		InactivityTicks: int(number("battle.rules.inactivityTime", float64(c.Arena.InactivityTicks), true)),
	}
	c.Rounds = int(number("battle.numRounds", 10, true))
	c.HideNames = strings.EqualFold(get("battle.hideEnemyNames"), "true")
	return cmp.Or(err, c.parseRobots(get("battle.selectedRobots")), c.parseStarts(get("battle.initialPositions")))
}

func (c *Contest) parseRobots(list string) error {
	names := robotNames(list)
	if len(names) > 2 {
		return meleeError(len(names))
	}
	if len(names) < 2 {
		return errors.New("robocode.battle.selectedRobots must name two robots, with a comma between them")
	}
	c.First, c.Opponents = names[0], []Opponent{{Name: names[1]}}
	return nil
}

var startList = regexp.MustCompile(`\(([^()]*)\)`)

// parseStarts reads a list such as (50,50,90),(?,?,?). A start off the field is moved in, as on Robocode's first tick.
func (c *Contest) parseStarts(list string) error {
	bad := fmt.Errorf("robocode.battle.initialPositions must be like (50,50,90),(?,?,?), not %.60q", list)
	if strings.Trim(startList.ReplaceAllString(list, ""), ", \t") != "" {
		return bad
	}
	for i, start := range startList.FindAllStringSubmatch(list, len(c.Starts)) {
		var given [3]*float64
		for j, word := range strings.Split(start[1], ",") {
			word = strings.TrimSpace(word)
			x, err := strconv.ParseFloat(word, 64)
			switch {
			case j < len(given) && (word == "?" || word == ""):
			case j >= len(given) || err != nil || math.IsNaN(x*0):
				return bad
			default:
				given[j] = new([...]float64{
					geom.Clamp(x, engine.HalfBot, c.Arena.Width-engine.HalfBot),
					geom.Clamp(x, engine.HalfBot, c.Arena.Height-engine.HalfBot),
					geom.Radians(x),
				}[j])
			}
		}
		c.Starts[i] = battle.Start{X: given[0], Y: given[1], Heading: given[2]}
	}
	return nil
}
