package guns

import (
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/scan"
)

// A stretch is a target's movement up to some tick: its mean turn and velocity over each of these spans.
// So the latest ticks are compared one by one and older ones coarsely, at a fixed cost.
var spans = [...]int{1, 2, 4, 8, 16, 32, 64}

type stretch struct{ turns, velocities [len(spans)]float32 }

// turnScale makes the fastest turn count like the top speed.
const turnScale = engine.MaxSpeed / engine.MaxBodyTurn

func stretchOf(target scan.History) (s stretch) {
	for i, span := range spans {
		turn, velocity := target.Mean(span)
		s.turns[i], s.velocities[i] = float32(turn*turnScale), float32(velocity)
	}
	return s
}

// lastMove returns what the target did in the stretch's last tick.
func (s *stretch) lastMove() (turn, velocity float64) {
	return float64(s.turns[0]) / turnScale, float64(s.velocities[0])
}

// distance returns how unlike two stretches are.
func (s *stretch) distance(to *stretch) (sum float32) {
	for i := range spans {
		sum += squared(s.velocities[i]-to.velocities[i]) + squared(s.turns[i]-to.turns[i])
	}
	return sum
}

// lowerBound sums a few terms of the distance. That rules most stretches out, at a fraction of the cost.
func (s *stretch) lowerBound(to *stretch) float32 {
	return squared(s.velocities[1]-to.velocities[1]) + squared(s.velocities[4]-to.velocities[4]) + squared(s.velocities[5]-to.velocities[5])
}

func squared(x float32) float32 { return float32(x * x) }

// moveLog keeps the stretch that ends on each of a target's latest ticks, over several rounds.
type moveLog struct {
	limit     int
	stretches []stretch
	starts    []int // where each round begins
	tick      int   // of the latest stretch
	total     int   // ticks ever logged
}

func (l *moveLog) startRound() { l.starts, l.tick = append(l.starts, len(l.stretches)), 0 }

// catchUp logs the ticks since the last call, and forgets the oldest.
func (l *moveLog) catchUp(target scan.History) {
	for l.tick < target.Tick() {
		l.tick++
		l.total++
		l.stretches = append(l.stretches, stretchOf(target.Until(l.tick)))
	}
	if excess := len(l.stretches) - l.limit; excess > l.limit/8 {
		l.stretches = slices.Delete(l.stretches, 0, excess)
		for i := range l.starts {
			l.starts[i] = max(l.starts[i]-excess, 0)
		}
	}
	l.starts = slices.Compact(l.starts)
}

// following finds the logged stretch most like the target's latest, and returns the rest of its round, which
// is at least flight ticks long. Of equals it takes the newest. With none it returns nil.
func (l *moveLog) following(target scan.History, flight int) (best []stretch) {
	latest, least := stretchOf(target), float32(math.Inf(1))
	end := len(l.stretches)
	for _, start := range slices.Backward(l.starts) {
		round := l.stretches[start:end]
		for i := len(round) - flight - 1; i >= 0; i-- {
			if latest.lowerBound(&round[i]) >= least {
				continue
			}
			if d := latest.distance(&round[i]); d < least {
				least, best = d, round[i+1:]
			}
		}
		end = start
	}
	return best
}
