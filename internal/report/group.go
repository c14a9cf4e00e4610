package report

import (
	"fmt"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// group is how each judged strategy did against one opponent, or against all.
type group struct {
	opponent string
	title    string // says more than the opponent's label
	names    []string
	results  []*experiment.Result
}

// groups returns one group for each opponent and, if there are several, one for each of a test bed's groups and
// last the overall one.
func groups(r *experiment.Results) (all []group) {
	judged, opponents := r.Sides(r.Judge)
	for j, opponent := range opponents {
		g := group{opponent: opponent, title: "against " + opponent, names: judged}
		for i := range judged {
			g.results = append(g.results, &r.Pairs[r.Pair(r.Judge, i, j)])
		}
		if r.IsRecorded() {
			played := r.Records[j]
			g.title = fmt.Sprintf("%s: %s at %s, %s in %s", played.Path, played.Shooter, played.Target,
				table.Count(played.Shots, "shot"), table.Count(played.Rounds, "round"))
		}
		all = append(all, g)
	}
	mean := func(label string, results []experiment.Result) group {
		g := group{opponent: label, title: "against " + label, names: judged}
		for i := range results {
			g.results = append(g.results, &results[i])
		}
		return g
	}
	if len(r.Overall) == 0 {
		return all
	}
	for _, set := range r.Groups {
		all = append(all, mean(set.Name, set.Results))
	}
	_, opponent := nouns(r, r.Judge)
	return append(all, mean("all "+table.Count(len(opponents), opponent), r.Overall))
}

// baseline returns the result that the group's others are compared with.
func (g group) baseline() *experiment.Result {
	return g.results[slices.IndexFunc(g.results, func(r *experiment.Result) bool { return r.Difference == nil })]
}

// nouns returns what one strategy of a role is called, and one of its opponents.
func nouns(r *experiment.Results, role experiment.Role) (own, opponent string) {
	first, second := r.Nouns()
	if role == experiment.Movers {
		return second, first
	}
	return first, second
}
