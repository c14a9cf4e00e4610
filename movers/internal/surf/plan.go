package surf

import (
	"cmp"
	"math"
	"slices"

	"deflection/engine"
	"deflection/engine/wave"
)

const (
	// planned is the most waves that a plan meets.
	planned = 3
	// horizon is the most ticks to a wave that is planned for, which is time enough to get anywhere on it.
	horizon = 100
	// crossingTicks is the longest that a wave takes to cross a box that stands still.
	crossingTicks = 6
)

// The search, for each wave of a plan.
var (
	// discounts allow for the time that there is to choose again.
	discounts = [planned]float64{1, 0.75, 0.5}
	// changes is how many ticks to stop or reverse on are tried, in each direction.
	changes = [planned]int{7, 4, 3}
	// followed is how many of the best legs are followed up. For the last wave it is always alternatives.
	followed = [planned]int{6, 3}
)

const (
	// A plan that costs less than slack times the best is kept, since a new shadow may make it the best.
	alternatives, slack = 4, 1.3
	// laterRisk is a chance of a hit that is added to every stage, so that distance counts even where a wave is safe.
	laterRisk = 0.04
)

// stage is a leg, and what comes of it.
type stage struct {
	leg
	threat *threat
	end    int           // the tick after which the wave can no longer hit
	last   engine.Body   // then
	leads  wave.Interval // that would hit
	weight float64       // of the danger there
	cost   float64
}

// plan is a stage for each of the next waves.
type plan struct {
	stages [planned]stage
	cost   float64
}

// planner searches the legs, wave after wave, with the engine's own movement.
type planner struct {
	driver
	threats []*threat
	plans   []plan  // the best few, of which the first is in use
	least   float64 // of their costs

	first   int           // the tick of path[0]
	path    []engine.Body // the last few ticks, and then the plan being tried
	settled bool          // the leg being tried has stopped and turned, and moves the bot no more
	options [planned][]stage
	wave    wave.Wave // scratch
}

// replan finds the best plans for its threats. What is left of the plan in use is one of those tried.
func (p *planner) replan() {
	v := p.view
	p.first, p.path = v.Tick-v.Self.Span(crossingTicks), p.path[:0]
	for tick := p.first; tick <= v.Tick; tick++ {
		p.path = append(p.path, v.Self.Ago(v.Tick-tick).Body)
	}
	var old plan
	if len(p.plans) > 0 {
		old = p.plans[0]
	}
	p.plans, p.least = p.plans[:0], math.Inf(1)
	if len(p.threats) > 0 {
		p.search(plan{}, 0, v.Tick, &old)
		slices.SortStableFunc(p.plans, func(a, b plan) int { return cmp.Compare(a.cost, b.cost) })
	}
}

// search completes a plan that has met so many waves by a tick. old is nil once it has left the plan in use.
func (p *planner) search(so plan, depth, tick int, old *plan) {
	options := p.list(depth, tick, old)
	next := cheapest(options)
	if _, ok := old.legFor(p.threats[depth]); ok && depth+1 < len(p.threats) {
		next = options[0]
	} else {
		old = nil
	}
	last, count := depth+1 == len(p.threats), followed[depth]
	if last {
		count = alternatives
	}
	for range count {
		longer := so
		longer.stages[depth], longer.cost = next, so.cost+next.cost
		if last && longer.cost < slack*p.least {
			p.plans, p.least = append(p.plans, longer), min(p.least, longer.cost)
		} else if !last && longer.cost < p.least {
			p.try(depth, tick, next.leg) // for its path
			p.search(longer, depth+1, next.end, old)
		}
		options, old = slices.DeleteFunc(options, next.outdoes), nil
		if len(options) == 0 {
			return
		}
		next = cheapest(options)
	}
}

func cheapest(options []stage) stage {
	best := &options[0]
	for i := range options {
		if options[i].cost < best.cost {
			best = &options[i]
		}
	}
	return *best
}

func (pl *plan) legFor(t *threat) (leg, bool) {
	for i := 0; pl != nil && i < planned; i++ {
		if pl.stages[i].threat == t {
			return pl.stages[i].leg, true
		}
	}
	return leg{}, false
}

// outdoes reports whether another stage costs no less, and leaves the bot with much the same choices.
func (s *stage) outdoes(other stage) bool {
	return s.cost <= other.cost && s.last.Pos.Within(12, other.last.Pos) && math.Abs(s.last.Velocity-other.last.Velocity) < 4
}

// list returns the stages for a wave from a tick on. That of the old plan, if there is one, is the first.
func (p *planner) list(depth, tick int, old *plan) []stage {
	options := p.options[depth][:0]
	if kept, ok := old.legFor(p.threats[depth]); ok {
		options = append(options, p.try(depth, tick, kept))
	}
	for _, direction := range [2]float64{1, -1} {
		straight := p.try(depth, tick, leg{direction: direction, change: never})
		options = append(options, straight)
		// The latest change comes first, so that the path up to each is still that of the straight leg.
		stride := max((straight.end-tick+changes[depth]-1)/changes[depth], 1)
		for change := tick + (straight.end-tick-1)/stride*stride; change >= tick; change -= stride {
			options = append(options, p.try(depth, change, leg{direction, change, false}))
			if change > tick {
				options = append(options, p.try(depth, change, leg{direction, change, true}))
			}
		}
	}
	p.options[depth] = options
	return options
}
