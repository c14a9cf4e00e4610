package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The limits of a batch.
const (
	MaxBattles = 100_000_000
	maxShards  = 1_000
	MaxWorkers = 1_024
)

// precisionBlock is the number of battles between two looks at the precision.
const precisionBlock = 25

// Plan says how long an experiment runs, and what it compares.
type Plan struct {
	Battles int `json:"battles"` // for each pair; with a precision, the most
	// Precision, if above 0, ends the run after the first block at which no interval of the metric, or of
	// a difference in it, reaches further than this from its mean.
	Precision float64 `json:"precision,omitempty"`
	Metric    Metric  `json:"metric"`
	Judge     Role    `json:"judge"`
	Baseline  int     `json:"-"` // the index of the judged strategy that the others are compared with
}

// DefaultPlan returns what holds where neither flags nor the scenario say otherwise.
func DefaultPlan() Plan { return Plan{Battles: 20, Metric: HitRate, Judge: Guns} }

// Or fills in the battles, the metric and the judge that a plan leaves open from another.
func (p Plan) Or(other Plan) Plan {
	p.Battles = cmp.Or(p.Battles, other.Battles)
	p.Metric = cmp.Or(p.Metric, other.Metric)
	p.Judge = cmp.Or(p.Judge, other.Judge)
	return p
}

func (p Plan) isValid() bool {
	return p.Battles >= 1 && p.Battles <= MaxBattles && slices.Contains(AllMetrics, p.Metric) && slices.Contains(Roles[:], p.Judge)
}

// Shard is part Index, from 1, of Count: every Count-th battle of each pair. The zero value is the whole.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// ParseShard reads a shard in the form 2/8.
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	var s Shard
	s.Index, _ = strconv.Atoi(strings.TrimSpace(index)) // what is no number gives 0, or one past any limit
	s.Count, _ = strconv.Atoi(strings.TrimSpace(count))
	if s == (Shard{}) || !s.isValid() {
		return s, fmt.Errorf("want I/N, such as 2/8, with I from 1 to N and N at most %d, not %.40q", maxShards, text)
	}
	return s, nil
}

func (s Shard) isValid() bool {
	return s == Shard{} || s.Index >= 1 && s.Index <= s.Count && s.Count <= maxShards
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", max(s.Index, 1), max(s.Count, 1)) }

// Battles returns how many of the first n battles are the shard's.
func (s Shard) Battles(n int) int { return (n - max(s.Index, 1) + max(s.Count, 1)) / max(s.Count, 1) }

// job returns the shard's job at a position in its order, from 0.
func (s Shard) job(position, pairs int) Job {
	return Job{Battle: max(s.Index, 1) + position/pairs*max(s.Count, 1), Pair: position % pairs}
}
