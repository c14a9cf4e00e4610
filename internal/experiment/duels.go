package experiment

import (
	"iter"
	"slices"

	"deflection/engine/battle"
	"deflection/engine/bot"
)

// Duels is the source of live battles. Every pair plays the same numbered battles.
type Duels struct {
	Setup battle.Setup
	// Shooters stand in turn as the setup's first bot, and Targets as its second. Neither is empty.
	Shooters, Targets []Entry
	WholeBots         bool // as in a [Grid]
}

// Grid implements [Source].
func (d *Duels) Grid() Grid {
	return Grid{
		Bots: [2]string{d.Setup.Bots[0].Name, d.Setup.Bots[1].Name}, Seed: d.Setup.Seed, Rounds: d.Setup.Rounds,
		Guns: labels(d.Shooters), Movers: labels(d.Targets), WholeBots: d.WholeBots,
	}
}

func (d *Duels) tasks(s *Summary) iter.Seq[task] {
	from, to := s.samples, s.planned()
	return func(yield func(task) bool) {
		for position := from; position < to; position++ {
			if !yield(d.task(s.shard.job(position, s.grid.Pairs()))) {
				return
			}
		}
	}
}

func (d *Duels) bots(pair int) [2]*Entry {
	return [2]*Entry{&d.Shooters[pair/len(d.Targets)], &d.Targets[pair%len(d.Targets)]}
}

func (d *Duels) task(job Job) task {
	bots := d.bots(job.Pair)
	return task{Job: job, bots: bots, play: func(o battle.Observer) error {
		setup := d.Setup
		setup.Bots = [2]battle.Entrant{bots[0].Entrant, bots[1].Entrant}
		return battle.Run(&setup, job.Battle, o)
	}}
}

// HasRobots reports whether a Java robot plays in any pair.
func (d *Duels) HasRobots() bool {
	return slices.ContainsFunc(slices.Concat(d.Shooters, d.Targets), func(e Entry) bool { return e.hasRobot() })
}

// Files returns all that the bots were made from, each once. Results files store them in this order.
func (d *Duels) Files() []bot.File {
	files := slices.Concat(d.Shooters[0].Mover.Files, d.Targets[0].Gun.Files)
	for _, e := range slices.Concat(d.Shooters, d.Targets) {
		files = append(files, e.files()...)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(file bot.File) bool {
		again := seen[file.Path]
		seen[file.Path] = true
		return again
	})
}
