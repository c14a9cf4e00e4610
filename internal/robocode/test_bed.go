package robocode

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// parseTestBed reads an .rrc file: its name, its scoring and its rounds, each on a line, and then its opponents.
func (c *Contest) parseTestBed(text string) error {
	lines := append(strings.Split(text, "\n"), "", "")
	c.Title = strings.TrimSpace(lines[0])
	var err error
	if c.Scoring, err = parseScoring(lines[1]); err != nil {
		return fmt.Errorf("line 2: %w", err)
	}
	rounds := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(lines[2])), "rounds")
	if c.Rounds, err = strconv.Atoi(strings.TrimSpace(rounds)); err != nil {
		return fmt.Errorf("line 3: want the rounds of a battle, such as 35, not %.40q", lines[2])
	}
	group, sides := "", []*float64{&c.Arena.Width, &c.Arena.Height}
	var commented []string
	for i, line := range lines[3:] {
		line = strings.TrimSpace(line)
		size, notNumber := strconv.Atoi(line)
		names := robotNames(line)
		switch {
		case len(names) == 0 || strings.HasPrefix(line, "#"):
		case strings.Contains(line, "#"):
			commented = append(commented, strconv.Itoa(i+4))
		case notNumber == nil && len(sides) == 0:
			return fmt.Errorf("line %d: the field has its width and its height already, so %d means nothing", i+4, size)
		case notNumber == nil:
			*sides[0], sides = float64(size), sides[1:]
		case strings.HasSuffix(line, "{"):
			group = strings.TrimSpace(strings.TrimSuffix(line, "{"))
		case line == "}":
			group = ""
		case strings.ContainsAny(line, "{}"):
			return fmt.Errorf("line %d: a group's name with its {, each of its robots, and its } need a line each", i+4)
		case len(names) > 1:
			return fmt.Errorf("line %d: %w", i+4, meleeError(1+len(names)))
		default:
			c.Opponents = append(c.Opponents, Opponent{names[0], group})
		}
	}
	if len(commented) > 0 {
		c.Caveat = "As in RoboRunner, a # anywhere in a line of the test bed leaves out that whole line: " + strings.Join(commented, ", ") + "."
	}
	if len(c.Opponents) == 0 {
		return errors.New("it names no opponents; they follow its third line, one on each, with no #")
	}
	return nil
}

func parseScoring(line string) (Scoring, error) {
	words := strings.ReplaceAll(strings.ToUpper(line), "ENERGY_CONSERVED", string(MovementChallenge))
	scorings := []Scoring{PercentScore, BulletDamage, SurvivalFirsts, SurvivalScore, MovementChallenge}
	for _, scoring := range scorings {
		if strings.Contains(words, string(scoring)) {
			return scoring, nil
		}
	}
	return "", fmt.Errorf("want one of the scorings %v, not %.40q", scorings, line)
}
