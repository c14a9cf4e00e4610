package experiment

import (
	"context"
	"fmt"
	"math"
	"math/bits"

	"deflection/engine/battle"
	"deflection/internal/stats"
)

// Sample is what one independent unit leaves behind: a live battle, or a round of a record.
type Sample struct {
	Job
	Round int `json:"-"` // of a record
	Totals
	// The first bot's shots and hits in each span of rounds.
	SpanShots []int      `json:"round_shots"`
	SpanHits  []int      `json:"round_hits"`
	Profile   *Profile   `json:"profile,omitempty"`
	Misses    *Misses    `json:"misses,omitempty"` // none in files of 0.1.0
	Robots    []RobotRun `json:"robots,omitempty"`
	// Digest changes with any shot's heading or target. Version 0.1.0 wrote none.
	Digest uint64 `json:"digest,omitempty,string"`
}

// Totals are sums over rounds, from the first bot's side.
type Totals struct {
	Rounds     int           `json:"rounds"`
	Ticks      int           `json:"ticks"`
	Shots      int           `json:"shots"`
	Hits       int           `json:"hits"`
	Wins       int           `json:"wins"`
	Damage     float64       `json:"damage"` // by bullets
	Score      float64       `json:"score"`
	EnemyScore float64       `json:"enemy_score"`
	TestBed    TestBedTotals `json:"test_bed,omitzero"`
}

// TestBedTotals are what the metrics of test beds need besides. Version 0.1.0 wrote none.
type TestBedTotals struct {
	EnemyWins     int     `json:"enemy_wins"`
	Survival      float64 `json:"survival"`
	EnemySurvival float64 `json:"enemy_survival"`
	EnemyDamage   float64 `json:"enemy_damage"`
}

// maxSpans bounds the split by round: a longer battle is split into equal spans of several rounds.
const maxSpans = 100

// spans returns the number of spans in a battle, and the rounds in each but the last.
func spans(rounds int) (count, length int) {
	length = (rounds + maxSpans - 1) / maxSpans
	return (rounds + length - 1) / length, length
}

// stretches returns where each stretch of spans starts, and last their count. Stretches double in length,
// because learning is fastest at first.
func stretches(spans int) []int {
	starts := []int{0}
	for next := 1; next*5/4 < spans && len(starts) < 7; next *= 2 {
		starts = append(starts, next)
	}
	return append(starts, spans)
}

// sample plays the task, unless the context ends first. shot, if not nil, hears of each counted shot.
func (t task) sample(ctx context.Context, grid *Grid, shot func(s *Sample, round int, f *battle.Wave)) (samples []*Sample, err error) {
	count, length := spans(grid.Rounds)
	begin := func() *Sample {
		return &Sample{Job: t.Job, SpanShots: make([]int, count), SpanHits: make([]int, count)}
	}
	s := begin()
	err = t.play(battle.Observer{
		Shot: func(round int, f *battle.Wave) {
			s.digestShot(f)
			if shot != nil {
				shot(s, round, f)
			}
		},
		Round: func(r battle.RoundResult) bool {
			s.addRound(&r, (r.Round-1)/length)
			s.addRobots(&r, t.bots)
			if grid.IsRecorded() {
				s.Round = r.Round
				samples, s = append(samples, s), begin()
			} else if r.Round == grid.Rounds {
				samples = append(samples, s)
			}
			return ctx.Err() == nil
		},
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", grid.Label(t.Pair), err)
	}
	if len(samples) == 0 || grid.IsRecorded() { // a live battle that has ended is kept
		err = ctx.Err()
	}
	return samples, err
}

func (s *Sample) digestShot(f *battle.Wave) {
	const prime = 1099511628211 // as in the FNV hash
	for _, x := range [...]float64{f.Heading, f.Bearing, f.Distance} {
		s.Digest = bits.RotateLeft64((s.Digest^math.Float64bits(x))*prime, 29)
	}
}

func (s *Sample) addRound(r *battle.RoundResult, span int) {
	first, enemy := &r.Bots[0], &r.Bots[1]
	s.Rounds++
	s.Ticks += r.Ticks
	s.Shots += first.Shots
	s.Hits += first.Hits
	s.SpanShots[span] += first.Shots
	s.SpanHits[span] += first.Hits
	s.Damage += first.Score.BulletDamage
	s.Score += first.Score.Total()
	s.EnemyScore += enemy.Score.Total()
	s.TestBed.Survival += first.Score.Survival
	s.TestBed.EnemySurvival += enemy.Score.Survival
	s.TestBed.EnemyDamage += enemy.Score.BulletDamage
	if enemy.Won {
		s.TestBed.EnemyWins++
	}
	if first.Won {
		s.Wins++
	}
}

// fits reports whether a stored sample can be of a grid.
func (s *Sample) fits(g *Grid) bool {
	count, _ := spans(g.Rounds)
	return len(s.SpanShots) == count && len(s.SpanHits) == count
}

// playedAs reports whether the battle went as an earlier one, as far as that was stored.
func (s *Sample) playedAs(earlier *Sample) bool {
	totals := s.Totals
	if earlier.TestBed == (TestBedTotals{}) {
		totals.TestBed = earlier.TestBed
	}
	return totals == earlier.Totals && (earlier.Digest == 0 || s.Digest == earlier.Digest)
}

// hitsIn returns the hits and shots in a range of spans.
func (s *Sample) hitsIn(from, to int) (p stats.Part) {
	for i := from; i < to; i++ {
		p.Of += float64(s.SpanHits[i])
		p.Per += float64(s.SpanShots[i])
	}
	return p
}
