// Package experiment plays many battles on many cores, and says what they show.
//
// A [Source] is a grid of pairs, and yields a [Sample] of each pair for each independent unit: a battle of
// [Duels], or a round of [Replays]. A [Runner] plays a source, and a [Summary] turns its samples into
// [Results]. Samples always reach the summary in one order, so results are the same to the bit whether they
// come from one worker or many, from a file, or from shards.
package experiment

import (
	"iter"
	"slices"

	"deflection/engine/battle"
	"deflection/engine/bot"
)

// Source is what an experiment plays.
type Source interface {
	Grid() Grid
	// tasks returns the battles that a summary still lacks, in the order in which they are counted.
	tasks(s *Summary) iter.Seq[task]
}

// Job names one battle of one pair.
type Job struct {
	Battle int `json:"battle"` // from 1
	Pair   int `json:"pair"`
}

// task is a job, and the function that plays it.
type task struct {
	Job
	play func(o battle.Observer) error
	bots [2]*Entry // nil for a record
}

// Entry is a bot on one axis of a grid. Its label says what sets it apart from the others there.
type Entry struct {
	Label string
	battle.Entrant
}

func (e *Entry) files() []bot.File { return slices.Concat(e.Gun.Files, e.Mover.Files, e.Policy.Files) }

func (e *Entry) hasRobot() bool { return e.Gunner != nil || e.Driver != nil }

func labels(entries []Entry) (all []string) {
	for _, e := range entries {
		all = append(all, e.Label)
	}
	return all
}
