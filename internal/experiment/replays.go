package experiment

import (
	"context"
	"iter"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/record"
)

// Replays is the source that has guns aim the shots of recorded duels. Each round is a sample.
type Replays struct {
	Records []Record
	// Guns have only a gun. One that has none stands for the gun that really fired.
	Guns []Entry
	// Counts picks the rounds that are samples; nil picks all. Guns learn from the others too.
	Counts func(round int) bool
}

// Record is a recorded duel, and whose shots to aim in it.
type Record struct {
	Path    string `json:"record"`
	Shooter string `json:"shooter"`
	Target  string `json:"target"`
	Rounds  int    `json:"rounds"`

	Shots    int           `json:"-"`
	Ghosts   record.Ghosts `json:"-"` // with no guns
	totals   Totals
	distance float64 // summed over the shots
	open     func() (*record.Recording, error)
}

// SameBattle reports whether two records hold one battle, whatever their paths, their packing and their form.
func (r *Record) SameBattle(other Record) bool {
	const rounding = 0.01 // of a shot's distance, at the most, in the short form of a record
	return r.Shooter == other.Shooter && r.Target == other.Target && r.totals == other.totals &&
		math.Abs(r.distance-other.distance) <= rounding*float64(r.Shots)
}

// ReadRecords reads records side by side, and of several errors returns the first. It keeps up to maxTicks
// of them in memory. The others are read again whenever they are played.
func ReadRecords(paths []string, workers, maxTicks int, read func(path string) (*record.Recording, record.Ghosts, error)) ([]Record, error) {
	var ticks atomic.Int64
	work := func(ctx context.Context, path string) (Record, error) {
		recording, ghosts, err := read(path)
		if err != nil {
			return Record{}, err
		}
		r := Record{Path: path, Shooter: recording.Names[ghosts.Shooter], Target: recording.Names[1-ghosts.Shooter], Rounds: recording.Rounds(), Ghosts: ghosts}
		replay := task{play: func(o battle.Observer) error { return recording.Run(ghosts, o) }}
		samples, err := replay.sample(ctx, &Grid{Rounds: r.Rounds, Guns: []string{record.Recorded}, Movers: []string{path}}, func(_ *Sample, _ int, f *battle.Wave) { r.distance += f.Distance })
		if err != nil {
			return r, err
		}
		r.totals, r.Shots = samples[0].Totals, samples[0].Shots
		r.open = func() (*record.Recording, error) { return recording, nil }
		before := ticks.Add(int64(r.totals.Ticks)) - int64(r.totals.Ticks)
		if before > int64(maxTicks) {
			r.open = func() (*record.Recording, error) {
				again, _, err := read(path)
				return again, err
			}
		}
		return r, nil
	}
	return mapInOrder(context.Background(), workers, paths, work)
}

// Grid implements [Source].
func (p *Replays) Grid() Grid {
	g := Grid{Seed: p.Records[0].Ghosts.Seed, Guns: labels(p.Guns), Records: slices.Clone(p.Records)}
	for i, r := range p.Records {
		g.Rounds, g.Movers = max(g.Rounds, r.Rounds), append(g.Movers, r.Path)
		for round := range r.Rounds {
			if !p.counts(round + 1) {
				g.Records[i].Rounds--
			}
		}
	}
	return g
}

func (p *Replays) counts(round int) bool { return p.Counts == nil || p.Counts(round) }

// tasks goes record by record, so that few are in memory at a time.
func (p *Replays) tasks(*Summary) iter.Seq[task] {
	return func(yield func(task) bool) {
		for i, r := range p.Records {
			r.open = sync.OnceValues(r.open)
			for j, gun := range p.Guns {
				play := func(o battle.Observer) error { return p.play(&r, gun.Gun, o) }
				if !yield(task{Job: Job{Battle: 1, Pair: j*len(p.Records) + i}, play: play}) {
					return
				}
			}
		}
	}
}

func (p *Replays) play(r *Record, gun bot.Recipe[bot.Gun], o battle.Observer) error {
	recording, err := r.open()
	if err != nil {
		return err
	}
	ghosts := r.Ghosts
	if gun.New != nil {
		ghosts.Guns = []bot.Recipe[bot.Gun]{gun}
	}
	return recording.Run(ghosts, battle.Observer{
		Round: func(result battle.RoundResult) bool { return !p.counts(result.Round) || o.Round(result) },
		Shot: func(round int, f *battle.Wave) {
			if p.counts(round) {
				o.Shot(round, f)
			}
		},
	})
}
