package experiment

import (
	"context"
	"iter"
	"slices"
	"sync"
)

// lookahead is how many jobs each worker may run ahead of the oldest unfinished one. It bounds memory, and
// keeps the workers busy where one gun is far slower than the rest.
const lookahead = 64

// inOrder works on jobs side by side, and returns what they emit as if one had run after another. A job
// that emits much waits for its turn. Leaving the loop ends the jobs' context, and waits for them.
func inOrder[J, R any](ctx context.Context, workers int, jobs iter.Seq[J], work func(ctx context.Context, job J, emit func(R))) iter.Seq[R] {
	return func(yield func(R) bool) {
		ctx, cancel := context.WithCancel(ctx)
		left := make(chan struct{})
		var running sync.WaitGroup
		defer running.Wait()
		defer close(left)
		defer cancel()

		outputs := make(chan chan R, workers*lookahead)
		var turn sync.Mutex
		var next func() (J, bool)
		take := func() (job J, output chan R, ok bool) {
			turn.Lock()
			defer turn.Unlock()
			job, ok = next()
			if !ok || ctx.Err() != nil {
				return job, nil, false
			}
			output = make(chan R, 4)
			return job, output, send(outputs, output, left)
		}
		running.Go(func() {
			// Only here, since the caller may be locked to its thread, as the window's library leaves main.
			var stop func()
			next, stop = iter.Pull(jobs)
			var working sync.WaitGroup
			for range workers {
				working.Go(func() {
					for job, output, ok := take(); ok; job, output, ok = take() {
						work(ctx, job, func(r R) { send(output, r, left) })
						close(output)
					}
				})
			}
			working.Wait()
			stop()
			close(outputs)
		})
		for output := range outputs {
			for r := range output {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// mapInOrder works on jobs side by side, and returns their results in order, or the first job's error that has one.
func mapInOrder[J, R any](ctx context.Context, workers int, jobs []J, work func(context.Context, J) (R, error)) (results []R, _ error) {
	type outcome struct {
		result R
		err    error
	}
	emitting := func(ctx context.Context, job J, emit func(outcome)) {
		result, err := work(ctx, job)
		emit(outcome{result, err})
	}
	for o := range inOrder(ctx, workers, slices.Values(jobs), emitting) {
		if o.err != nil {
			return nil, o.err
		}
		results = append(results, o.result)
	}
	return results, ctx.Err()
}

func send[T any](to chan<- T, value T, giveUp <-chan struct{}) bool {
	select {
	case to <- value:
		return true
	case <-giveUp:
		return false
	}
}
