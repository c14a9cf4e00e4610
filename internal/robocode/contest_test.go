package robocode

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
)

const bed = `My bed
ENERGY_CONSERVED
20 Rounds
1000
900
# easy ones first
Simple guns {
  sample.Walls
  a.B  1.0 
}
c.D 2
`

const battleFile = `#Battle Properties
robocode.battleField.width=1000
robocode.battle.gunCoolingRate = 0.2
robocode.battle.hideEnemyNames=true
robocode.battle.selectedRobots=me.Bot*,\
   kc.mega.BeepBoop\ 2.0
robocode.battle.initialPositions=(0,50,90), (?,?,?)
`

func TestATestBedIsReadWithItsGroups(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		c, err := ParseContest(bot.File{Path: "a.RRC", Text: strings.ReplaceAll(bed, "\n", newline)})
		require.NoError(t, err)
		assert.Equal(t, &Contest{
			Title: "My bed", Scoring: MovementChallenge, Rounds: 20,
			Arena:     engine.Arena{Width: 1000, Height: 900, GunCooling: 0.1, InactivityTicks: 450},
			Opponents: []Opponent{{"sample.Walls", "Simple guns"}, {"a.B 1.0", "Simple guns"}, {"c.D 2", ""}},
		}, c)
	}
}

func TestABattleFileIsReadWithRobocodesDefaults(t *testing.T) {
	c, err := ParseContest(bot.File{Path: "a.battle", Text: battleFile})
	require.NoError(t, err)
	assert.Equal(t, &Contest{
		Scoring: PercentScore, Rounds: 10, HideNames: true, First: "me.Bot*", Opponents: []Opponent{{Name: "kc.mega.BeepBoop 2.0"}},
		Arena:  engine.Arena{Width: 1000, Height: 600, GunCooling: 0.2, InactivityTicks: 450},
		Starts: [2]battle.Start{{X: new(18.0), Y: new(50.0), Heading: new(math.Pi / 2)}},
	}, c)
}

func TestAMistakeInAContestIsNamed(t *testing.T) {
	for _, c := range []struct{ path, from, to, want string }{
		{"a.rrc", "ENERGY_CONSERVED", "APS", "a.rrc: line 2: want one of the scorings"},
		{"a.rrc", "20 Rounds", "", "line 3: want the rounds"},
		{"a.rrc", "c.D 2", "c.D 2, e.F 3", "line 11: this is a melee of 3 robots"},
		{"a.rrc", "900", "90", "height must be from 200"},
		{"a.rrc", "guns {", "guns { a.A 1 }", "line 7: a group's name"},
		{"a.battle", "0.2", "0,2", `gunCoolingRate must be a number such as 0.1, not "0,2"`},
		{"a.battle", "me.Bot*,", "a.A,b.B,", "melee of 3 robots"},
		{"a.battle", "me.Bot*,", "", "must name two robots"},
		{"a.battle", "(0,50,90)", "(0;50;90)", "initialPositions must be like"},
	} {
		text := map[string]string{"a.rrc": bed, "a.battle": battleFile}[c.path]
		_, err := ParseContest(bot.File{Path: c.path, Text: strings.Replace(text, c.from, c.to, 1)})
		assert.ErrorContains(t, err, c.want)
	}
}
