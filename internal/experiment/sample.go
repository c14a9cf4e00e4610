package experiment

import (
	"context"

	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/stats"
)

// Job names one battle of one pair.
type Job struct {
	Battle int `json:"battle"` // from 1
	Pair   int `json:"pair"`
}

// Sample is what one battle leaves behind.
type Sample struct {
	Job
	Totals
	// The first bot's shots and hits in each span of rounds.
	SpanShots []int    `json:"round_shots"`
	SpanHits  []int    `json:"round_hits"`
	Profile   *Profile `json:"profile,omitempty"`
}

// Totals are sums over rounds, from the first bot's side.
type Totals struct {
	Rounds     int     `json:"rounds"`
	Ticks      int     `json:"ticks"`
	Shots      int     `json:"shots"`
	Hits       int     `json:"hits"`
	Wins       int     `json:"wins"`
	Damage     float64 `json:"damage"` // by bullets
	Score      float64 `json:"score"`
	EnemyScore float64 `json:"enemy_score"`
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

// play runs one battle, unless the context ends first. shot hears of each counted shot.
func (x *Experiment) play(ctx context.Context, job Job, shot func(round int, f *battle.Wave)) (*Sample, error) {
	count, length := spans(x.Setup.Rounds)
	s := &Sample{Job: job, SpanShots: make([]int, count), SpanHits: make([]int, count)}
	err := battle.Run(x.setup(job.Pair), job.Battle, battle.Observer{Shot: shot, Round: func(r battle.RoundResult) bool {
		s.addRound(&r, (r.Round-1)/length)
		return ctx.Err() == nil
	}})
	if err == nil && s.Rounds < x.Setup.Rounds {
		err = ctx.Err()
	}
	return s, err
}

func (s *Sample) addRound(r *battle.RoundResult, span int) {
	first := &r.Bots[0]
	s.Rounds++
	s.Ticks += r.Ticks
	s.Shots += first.Shots
	s.Hits += first.Hits
	s.SpanShots[span] += first.Shots
	s.SpanHits[span] += first.Hits
	s.Damage += first.Score.BulletDamage
	s.Score += first.Score.Total()
	s.EnemyScore += r.Bots[1].Score.Total()
	if first.Won {
		s.Wins++
	}
}

// hitsIn returns the hits and shots in a range of spans.
func (s *Sample) hitsIn(from, to int) (p stats.Part) {
	for i := from; i < to; i++ {
		p = stats.Part{Of: p.Of + float64(s.SpanHits[i]), Per: p.Per + float64(s.SpanShots[i])}
	}
	return p
}

// ProfileBins is the number of bins from guess factor −1 to 1.
const ProfileBins = 31

// Profile counts real waves by guess factor, under the classic escape angle. The end bins take what lies beyond.
type Profile struct {
	Target [ProfileBins]int `json:"target"` // the middle of the hit interval
	Aim    [ProfileBins]int `json:"aim"`
}

func (p *Profile) addShot(f *battle.Wave) {
	if !f.Reached() {
		return
	}
	cone := f.Cone(wave.Classic)
	bin := func(lead float64) int {
		return int(geom.Clamp((cone.Factor(lead)+1)/2*ProfileBins, 0, ProfileBins-1))
	}
	p.Target[bin(f.Interval().Middle())]++
	p.Aim[bin(f.Lead(f.Heading))]++
}

func (p *Profile) add(other *Profile) {
	for i := range ProfileBins {
		p.Target[i] += other.Target[i]
		p.Aim[i] += other.Aim[i]
	}
}
