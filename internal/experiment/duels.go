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
}

// Grid implements [Source].
func (d *Duels) Grid() Grid {
	return Grid{
		Bots: [2]string{d.Shooters[0].Name, d.Targets[0].Name}, Seed: d.Setup.Seed, Rounds: d.Setup.Rounds,
		Guns: labels(d.Shooters), Movers: labels(d.Targets),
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

func (d *Duels) task(job Job) task {
	return task{job, func(o battle.Observer) error {
		setup := d.Setup
		setup.Bots[0] = d.Shooters[job.Pair/len(d.Targets)].Entrant
		setup.Bots[1] = d.Targets[job.Pair%len(d.Targets)].Entrant
		return battle.Run(&setup, job.Battle, o)
	}}
}

// Files returns all that the bots were made from, each once. Results files store them in this order.
func (d *Duels) Files() (files []bot.File) {
	used := slices.Concat(d.Shooters[0].Mover.Files, d.Targets[0].Gun.Files)
	for _, e := range slices.Concat(d.Shooters, d.Targets) {
		used = append(used, slices.Concat(e.Gun.Files, e.Mover.Files, e.Policy.Files)...)
	}
	for _, file := range used {
		if !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files
}
