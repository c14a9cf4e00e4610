package cli

import (
	"fmt"
	"slices"
	"strings"

	"deflection/internal/spec"
	"deflection/scenarios"
)

// choiceFlags are the changes that a command makes to its source.
type choiceFlags struct {
	Gun     []string `sep:"none" placeholder:"SPEC" help:"The first bot's gun. May repeat."`
	Mover   []string `sep:"none" placeholder:"SPEC" help:"The second bot's mover. May repeat in a batch."`
	Bot     []string `sep:"none" placeholder:"SPEC" help:"The whole first bot: champion, a Java robot, or a tank(...). May repeat in a batch."`
	Against []string `sep:"none" placeholder:"SPEC" help:"The whole second bot, likewise."`
	robotsFlag
	Power  []string `sep:"none" placeholder:"P" help:"The first bot's bullet power: 0.1 to 3, auto, or a script. May repeat in a batch."`
	Seed   *uint64  `placeholder:"N" help:"Use this seed instead of the scenario's."`
	Rounds *int     `placeholder:"N" help:"Rounds in a battle, instead of the scenario's."`
}

func (f *choiceFlags) choice(source string) scenarios.Choice {
	return scenarios.Choice{
		Source: source, Guns: f.Gun, Movers: f.Mover, Bots: f.Bot, Against: f.Against, Robots: f.Robots,
		Power: f.power(), Seed: f.Seed, Rounds: f.Rounds,
	}
}

// power returns all the given powers as one spec.
func (f *choiceFlags) power() string {
	if len(f.Power) < 2 {
		return strings.Join(f.Power, "")
	}
	powers := slices.Clone(f.Power)
	for i, power := range powers {
		if spec.IsScriptPath(power) {
			powers[i] = spec.Value{Form: spec.Text, Text: power}.String()
		}
	}
	return "each(" + strings.Join(powers, ", ") + ")"
}

type robotsFlag struct {
	Robots []string `sep:"none" placeholder:"DIR" help:"A folder to look for robots in by name, before Robocode's own. May repeat."`
}

// stageFlags pick one match.
type stageFlags struct {
	choiceFlags
	Battle int      `default:"1" placeholder:"N" help:"Which battle of the seed, from 1, as a batch numbers them."`
	Start  []string `sep:"none" placeholder:"BOT=X,Y,HEADING" help:"Start a bot here in every round. BOT is its name, or an index from 0. May repeat."`
	shooterFlag
}

type shooterFlag struct {
	Shooter string `placeholder:"BOT" help:"In a tape or a record, whose shots the guns aim: a name, or an index from 0. The default is the first bot that fires."`
}

func (f *stageFlags) choice(source string) scenarios.Choice {
	choice := f.choiceFlags.choice(source)
	choice.Shooter, choice.Starts = f.Shooter, f.Start
	return choice
}

// checkMoment refuses a --round that the stage does not have, and a --tick that no round has.
func checkMoment(stage *scenarios.Stage, round, tick int) error {
	switch {
	case round < 1 || round > stage.Rounds:
		return fmt.Errorf("--round must be from 1 to %d, not %d", stage.Rounds, round)
	case tick < 0:
		return fmt.Errorf("--tick counts from 0, so it cannot be %d", tick)
	default:
		return nil
	}
}
