package report

import (
	"cmp"
	"slices"

	"deflection/internal/experiment"
	"deflection/internal/stats"
)

// totalMerits returns the merit of each strategy of a role, summed over its opponents.
func totalMerits(r *experiment.Results, role experiment.Role) []float64 {
	own, opponents := r.Sides(role)
	totals := make([]float64, len(own))
	for i := range own {
		for j := range opponents {
			totals[i] += role.Merit(r.Pairs[r.Pair(role, i, j)].Figure(r.Metric))
		}
	}
	return totals
}

// leaders returns, in order, the indexes of the first merit and of the highest others: as many as have a colour.
func leaders(merits []float64) []int {
	indexes := make([]int, len(merits))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes[1:], func(a, b int) int { return cmp.Compare(merits[b], merits[a]) })
	return slices.Sorted(slices.Values(indexes[:min(len(indexes), maxCurves)]))
}

// drawnCandidates returns the judged strategies that get a curve, and a note if that leaves any out.
func drawnCandidates(r *experiment.Results) (indexes []int, note string) {
	merits := totalMerits(r, r.Judge)
	own, _ := nouns(r, r.Judge)
	return leaders(merits), shortened(maxCurves, len(merits), own+"s, the first and the best,")
}

func learningCurves(r *experiment.Results) (set charts) {
	if r.Rounds == 1 {
		return set
	}
	judged, opponents := r.Sides(r.Judge)
	_, opponentRole := nouns(r, r.Judge)
	shown, note := drawnCandidates(r)
	set.Note = note + shortened(maxPanels, len(opponents), opponentRole+"s")
	var stretches []string
	for _, span := range r.Pairs[0].ByStretch {
		stretches = append(stretches, spanName(span))
	}
	for j, opponent := range opponents[:min(len(opponents), maxPanels)] {
		var curves []curve
		for n, i := range shown {
			c := curve{name: judged[i], class: colour(n)}
			for x, span := range r.Pairs[r.Pair(r.Judge, i, j)].ByStretch {
				if span.Shots > 0 {
					c.points = append(c.points, point{float64(x), measures[experiment.HitRate].scaled(span.HitRate)})
				}
			}
			curves = append(curves, c)
		}
		set.Panels = append(set.Panels, lineChart("against "+opponent, "rounds", stretches, curves))
	}
	return set
}

// profiles returns a set for each opponent, with a panel for each judged strategy.
func profiles(r *experiment.Results) (sets []charts) {
	judged, opponents := r.Sides(r.Judge)
	shown, note := drawnCandidates(r)
	for j, opponent := range opponents[:min(len(opponents), maxPanels)] {
		set := charts{Title: opponent, Note: note}
		for _, i := range shown {
			if result := &r.Pairs[r.Pair(r.Judge, i, j)]; result.Profile != (experiment.Profile{}) {
				set.Panels = append(set.Panels, profileChart(judged[i], result))
			}
		}
		if len(set.Panels) > 0 {
			sets = append(sets, set)
		}
	}
	return sets
}

func profileChart(title string, r *experiment.Result) chart {
	c := chart{Title: title, Note: "hit % " + figure(r, experiment.HitRate), Width: 150, Height: 90, Left: 6, Right: 144, Top: 6, Bottom: 70}
	target, aim := curve{name: "where the target went", class: "area"}, curve{name: "where the gun aimed", class: colour(0)}
	share := func(bins []int, i int) float64 { return float64(bins[i]) / float64(max(slices.Max(bins), 1)) }
	for i := range experiment.ProfileBins {
		went, aimed := share(r.Profile.Target[:], i), share(r.Profile.Aim[:], i)
		for _, edge := range [...]int{i, i + 1} {
			factor := float64(2*edge)/experiment.ProfileBins - 1
			target.points = append(target.points, point{factor, stats.Estimate{High: went}})
			aim.points = append(aim.points, point{factor, stats.Estimate{Mean: aimed, Low: aimed, High: aimed}})
		}
	}
	c.draw(newScale(-1, 1, c.Left, c.Right), newScale(0, 1, c.Bottom, c.Top), []curve{target, aim})
	return c
}
