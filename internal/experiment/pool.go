package experiment

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sync/atomic"
)

// lookahead is how many jobs each worker may run ahead of the oldest unfinished one. It bounds memory, and
// keeps the workers busy where one gun is far slower than the rest.
const lookahead = 64

// inOrder works on jobs side by side, and hands what they emit to use as if one had run after another. A job
// that emits much waits for its turn. The first error in that order, of a job or of use, ends them all.
func inOrder[J, R any](ctx context.Context, workers int, jobs iter.Seq[J], work func(ctx context.Context, job J, emit func(R)) error, use func(R) error) (err error) {
	type run struct {
		job    J
		number int64
		output chan R
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	waiting, ordered := make(chan *run), make(chan *run, workers*lookahead)
	go func() {
		defer close(ordered)
		defer close(waiting)
		var number int64
		for job := range jobs {
			if ctx.Err() != nil {
				return
			}
			number++
			r := &run{job: job, number: number, output: make(chan R, 4)}
			ordered <- r
			waiting <- r
		}
	}()
	var failed atomic.Int64 // the number of a job that failed; a later one would only keep the error waiting
	failed.Store(math.MaxInt64)
	for range workers {
		go func() {
			for r := range waiting {
				if r.number < failed.Load() {
					r.err = work(ctx, r.job, func(result R) { r.output <- result })
				}
				if r.err != nil {
					failed.Store(r.number)
				}
				close(r.output)
			}
		}()
	}
	for r := range ordered {
		for result := range r.output {
			if err == nil {
				err = use(result)
			}
		}
		err = cmp.Or(err, r.err)
		if err != nil {
			cancel()
		}
	}
	return cmp.Or(err, ctx.Err())
}

// mapInOrder is inOrder for jobs that have one result each.
func mapInOrder[J, R any](ctx context.Context, workers int, jobs []J, work func(context.Context, J) (R, error)) (results []R, err error) {
	emitting := func(ctx context.Context, job J, emit func(R)) error {
		result, err := work(ctx, job)
		if err == nil {
			emit(result)
		}
		return err
	}
	err = inOrder(ctx, workers, slices.Values(jobs), emitting, func(result R) error {
		results = append(results, result)
		return nil
	})
	return results, err
}
