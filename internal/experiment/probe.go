package experiment

import (
	"context"
	"fmt"
)

// No digest of a program can tell whether its strategies are the same as another's: one source gives other
// bytes for each processor, and users add strategies in Go. So programs are compared by how they play.

// maxProbes is the most pairs of which all are probed.
const maxProbes = 100

// isProbed picks the pairs that show how a program plays: all of a small grid, and else some that hold
// each gun and each mover. A pair with a robot shows nothing, because its battles need not repeat.
func (d *Duels) isProbed(pair int) bool {
	if bots := d.bots(pair); bots[0].hasRobot() || bots[1].hasRobot() {
		return false
	}
	guns, movers := len(d.Shooters), len(d.Targets)
	gun, mover := pair/movers, pair%movers
	return guns*movers <= maxProbes || gun%movers == mover || mover%guns == gun
}

func (d *Duels) probe(ctx context.Context, workers int, jobs []Job) ([]*Sample, error) {
	grid := d.Grid()
	return mapInOrder(ctx, workers, jobs, func(ctx context.Context, job Job) (*Sample, error) {
		samples, err := d.task(job).sample(ctx, &grid, nil)
		if err != nil {
			return nil, err
		}
		return samples[0], nil
	})
}

// fingerprint plays battle 1 of the probed pairs, and returns a digest of every shot in them.
func (d *Duels) fingerprint(ctx context.Context, workers int) (string, error) {
	var jobs []Job
	for pair := range len(d.Shooters) * len(d.Targets) {
		if d.isProbed(pair) {
			jobs = append(jobs, Job{Battle: 1, Pair: pair})
		}
	}
	samples, err := d.probe(ctx, workers, jobs)
	var text []byte
	for _, sample := range samples {
		text = fmt.Appendln(text, sample.Ticks, sample.Score, sample.EnemyScore, sample.Digest)
	}
	return digest(string(text)), err
}

// verify plays the first stored battle of the probed pairs again, and refuses the file if any goes otherwise.
func (j *Journal) verify(ctx context.Context, d *Duels, workers int) error {
	var jobs []Job
	var kept []*Sample
	next := j.reader()
	for pair := range min(j.samples, j.want.Pairs()) {
		sample, err := next()
		if err != nil {
			return err
		}
		if d.isProbed(pair) {
			jobs, kept = append(jobs, sample.Job), append(kept, sample)
		}
	}
	again, err := d.probe(ctx, workers, jobs)
	for i, sample := range again {
		if !sample.playedAs(kept[i]) {
			return j.refuse(fmt.Errorf("%s plays differently now", j.want.Label(sample.Pair)))
		}
	}
	return err
}
