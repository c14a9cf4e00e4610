package cli

import "deflection/scenarios"

// choiceFlags are the changes that a command makes to its source.
type choiceFlags struct {
	Gun    []string `sep:"none" placeholder:"SPEC" help:"The first bot's gun. May repeat."`
	Mover  []string `sep:"none" placeholder:"SPEC" help:"The second bot's mover. May repeat in a batch."`
	Power  string   `placeholder:"P" help:"The first bot's bullet power: 0.1 to 3, or auto."`
	Seed   *uint64  `placeholder:"N" help:"Use this seed instead of the scenario's."`
	Rounds *int     `placeholder:"N" help:"Rounds in a battle, instead of the scenario's."`
}

func (f *choiceFlags) choice(source string) scenarios.Choice {
	return scenarios.Choice{Source: source, Guns: f.Gun, Movers: f.Mover, Power: f.Power, Seed: f.Seed, Rounds: f.Rounds}
}

// stageFlags pick one match.
type stageFlags struct {
	choiceFlags
	Battle int `default:"1" placeholder:"N" help:"Which battle of the seed, from 1, as a batch numbers them."`
	shooterFlag
}

type shooterFlag struct {
	Shooter string `placeholder:"BOT" help:"In a tape or a record, whose shots the guns aim: a name, or an index from 0. The default is the first bot that fires."`
}

func (f *stageFlags) choice(source string) scenarios.Choice {
	choice := f.choiceFlags.choice(source)
	choice.Shooter = f.Shooter
	return choice
}

func (f *stageFlags) stage(e *env, source string) (*scenarios.Stage, error) {
	stage, err := f.choice(source).Stage(e.catalogue, f.Battle)
	return stage, badInput(err)
}
